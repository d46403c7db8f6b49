/* The service menu's page for coins. */
#include "../coins.h"
#include "menu.h"

static const struct menu_row ROWS[] = {
    {.setting = &SETTINGS[SETTING_COINS]},
    {N_("Service credit"), .act = coins_give_credit},
};

const struct menu_page PAGE_COINS = {N_("Coins"), ROWS, COUNT_OF(ROWS)};

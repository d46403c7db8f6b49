#include "snake/records/credits.h"

void credits_add_credit(struct credits *credits)
{
    credits->credits = min_int(credits->credits + 1, MAX_CREDITS);
}

void credits_add_coin(struct credits *credits, int coins_per_credit)
{
    /* More than one credit is due if the price has come down since the last coin. */
    for (credits->coins++; credits->coins >= coins_per_credit; credits->coins -= coins_per_credit)
        credits_add_credit(credits);
}

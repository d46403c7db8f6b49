#include "coin_tour.h"

#include "arcade/flow.h"
#include "rig.h"

enum { MECHANISM = 6 };

static void take(struct records *records, int coins)
{
    struct sum paid = records_value_of(records, coins);
    takings_add(&records->takings, &paid);
}

void tour_insert_coin(struct arcade *arcade)
{
    rig_set(arcade, SETTING_COINS, "2");
    rig_set(arcade, SETTING_NAME, "The Serpent's Arms");
    rig_type(arcade, "o...");
}

void tour_run_a_bar(struct arcade *arcade)
{
    static const int WEEKS[] = {131, 208, 187};
    struct records *records = &arcade->records;
    take(records, 9);
    takings_collect(&records->takings, NO_DAY);
    rig_set(arcade, SETTING_COINS, "2");
    rig_set(arcade, SETTING_CURRENCY, "€");
    rig_set(arcade, SETTING_COIN_VALUE, "0.50");
    for (int week = 0; week < COUNT_OF(WEEKS); week++) {
        take(records, WEEKS[week]);
        takings_collect(&records->takings, 20270110 + 7 * week);
    }
    take(records, 43);
    rig_plug_keyboard(arcade, MECHANISM, "usb-7");
    coin_switches_choose(&records->coin_switches, 0,
                         (struct coin_switch){records->seats.plugged[MECHANISM].identity,
                                              rig_press_of(MECHANISM, ACTION_COIN, true).control,
                                              1});
}

void tour_find_coin_switch(struct arcade *arcade)
{
    tour_run_a_bar(arcade);
    rig_service(arcade, "Coins > Coin switch");
    rig_tap(arcade, MECHANISM, ACTION_COIN);
}

void tour_lose_coin_switch(struct arcade *arcade)
{
    tour_run_a_bar(arcade);
    arcade_unplug(arcade, MECHANISM);
}

static void show_prices(struct arcade *arcade, void (*look)(struct arcade *arcade))
{
    static const char *const CURRENCIES[] = {"none", "tokens", "CHF", "₩", "R$", "£", "¥"};
    for (int i = 0; i < COUNT_OF(CURRENCIES); i++) {
        rig_set(arcade, SETTING_CURRENCY, CURRENCIES[i]);
        for (int dear = 0; dear < 2; dear++) {
            rig_set(arcade, SETTING_COINS, dear ? "20" : "1");
            rig_set(arcade, SETTING_COIN_VALUE, dear ? "1000" : "1");
            look(arcade);
        }
    }
}

void tour_coin_texts(struct arcade *arcade, void (*look)(struct arcade *arcade))
{
    tour_run_a_bar(arcade);
    show_prices(arcade, look);
    arcade_unplug(arcade, MECHANISM);
    flow_enter(arcade, &SCENE_TITLE);
    look(arcade);
    rig_type(arcade, "FDcUU");
    look(arcade);
    rig_type(arcade, "c");
    look(arcade);
    rig_type(arcade, "cU");
    look(arcade);
    rig_type(arcade, "cbR");
    look(arcade);
}

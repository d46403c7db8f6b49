#include "coins.h"

#include "service/service.h"

enum { SHOW_CREDITS = SECONDS(2), QUIET_BEFORE_PAYING = 45 };

bool coins_are_needed(const struct arcade *arcade)
{
    return !arcade->host.keyboard && arcade_setting(arcade, SETTING_COINS) > 0;
}

bool coins_are_lacking(const struct arcade *arcade)
{
    return coins_are_needed(arcade) && arcade->records.credits.credits == 0;
}

bool coins_are_out_of_order(const struct arcade *arcade)
{
    const struct coin_switches *switches = &arcade->records.coin_switches;
    for (int slot = 0; slot < COIN_SLOTS; slot++)
        if (coin_switch_is_plugged(&switches->slots[slot], &arcade->records.seats))
            return false;
    return coins_are_needed(arcade) && coin_switches_are_chosen(switches);
}

bool coins_press_is_meant(const struct arcade *arcade)
{
    return !coins_are_needed(arcade) || arcade->controls.since_button >= QUIET_BEFORE_PAYING;
}

static void acknowledge(struct arcade *arcade)
{
    arcade_cue(arcade, CUE_COIN);
    arcade_save(arcade, RECORD_AUDITS);
    arcade->current.idle = 0; /* whoever has paid is about to press a button */
    arcade->notice = (struct notice){.ticks = SHOW_CREDITS};
    if (arcade->current.scene->on_coin)
        arcade->current.scene->on_coin(arcade);
}

void coins_give_credit(struct arcade *arcade)
{
    if (!coins_are_needed(arcade)) {
        arcade_refuse(arcade, N_("Free play needs no credit"));
        return;
    }
    credits_add_credit(&arcade->records.credits);
    arcade->records.audits.service_credits = add_capped(arcade->records.audits.service_credits, 1);
    acknowledge(arcade);
}

static bool has_coin_switch(const struct records *records, int id)
{
    const struct plugged *plugged = &records->seats.plugged[id];
    for (const struct mapping *mapping = records->mappings.entries;
         mapping < records->mappings.entries + records->mappings.count; mapping++)
        if (identity_equal(&mapping->identity, &plugged->identity) &&
            mapping->controls[ACTION_COIN] != CONTROL_NONE)
            return true;
    return plugged->controller.has_coin;
}

static void count_coins(struct arcade *arcade, int coins)
{
    struct records *records = &arcade->records;
    struct sum paid = records_value_of(records, coins);
    takings_add(&records->takings, &paid);
    for (int i = 0; i < coins && coins_are_needed(arcade); i++)
        credits_add_coin(&records->credits, arcade_setting(arcade, SETTING_COINS));
    acknowledge(arcade);
}

void coins_take(struct arcade *arcade, struct input *input)
{
    struct records *records = &arcade->records;
    bool chosen = coin_switches_are_chosen(&records->coin_switches);
    if (input->action == ACTION_SELECT && coins_are_needed(arcade) && !chosen &&
        !has_coin_switch(records, input->raw.controller))
        input->action = ACTION_COIN;
    if (!input->down || arcade->host.keyboard)
        return;
    if (input->action == ACTION_CREDIT && !chosen && !service_has_code(arcade))
        coins_give_credit(arcade);
    if (input->action == ACTION_COIN) {
        const struct coin_switch *slot =
            coin_switches_find(&records->coin_switches, &records->seats, &input->raw);
        count_coins(arcade, slot ? slot->coins : 1);
    }
}

bool coins_charge(struct arcade *arcade, int players)
{
    struct credits *credits = &arcade->records.credits;
    if (!coins_are_needed(arcade))
        return true;
    if (credits->credits < players) {
        arcade_refuse(arcade, players > 1 ? N_("Each player needs a credit") : N_("Insert coin"));
        return false;
    }
    credits->credits -= players;
    arcade_save(arcade, RECORD_AUDITS);
    return true;
}

void coins_refund(struct arcade *arcade, int players)
{
    for (int i = 0; i < players && coins_are_needed(arcade); i++) {
        credits_add_credit(&arcade->records.credits);
        arcade_save(arcade, RECORD_AUDITS);
    }
}

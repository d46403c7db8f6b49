/* The service menu's page for coins. All of it is guarded. */
#include "../coins.h"
#include "../view/price.h"
#include "menu.h"

static struct phrase uncollected(const struct arcade *arcade)
{
    const struct cash *cash = &arcade->records.takings.uncollected;
    struct sum parts[MAX_CURRENCIES + 1];
    if (!arcade->service.trusted)
        return (struct phrase){0};
    if (cash_parts(cash, parts) > 1) /* there is room for one */
        parts[0] = (struct sum){.coins = cash->coins};
    return sum_in_words(arcade_language(arcade), &parts[0]);
}

static void collect(struct arcade *arcade)
{
    takings_collect(&arcade->records.takings, arcade->today);
    arcade_save(arcade, RECORD_AUDITS);
    flow_enter(arcade, &SCENE_TAKINGS);
}

static void ask_to_collect(struct arcade *arcade)
{
    enum language language = arcade_language(arcade);
    service_ask(arcade,
                FORMAT(translate(language, "The cash box should hold %s. Have you emptied it?"),
                       cash_in_words(language, &arcade->records.takings.uncollected).text),
                collect);
}

static struct phrase credits_left(const struct arcade *arcade)
{
    return phrase_of("%d", arcade->records.credits.credits);
}

static void clear_credits(struct arcade *arcade)
{
    arcade->records.credits = (struct credits){0};
    arcade_save(arcade, RECORD_AUDITS);
}

static struct phrase state_of_switch(const struct arcade *arcade, int slot)
{
    const struct coin_switch *chosen = &arcade->records.coin_switches.slots[slot];
    const char *state = chosen->control == CONTROL_NONE                          ? N_("none")
                        : coin_switch_is_plugged(chosen, &arcade->records.seats) ? N_("OK")
                                                                                 : N_("missing");
    return phrase_of("%s", translate(arcade_language(arcade), state));
}

static struct phrase first_switch(const struct arcade *arcade)
{
    return state_of_switch(arcade, 0);
}

static struct phrase second_switch(const struct arcade *arcade)
{
    return state_of_switch(arcade, 1);
}

static bool has_switch(const struct arcade *arcade)
{
    return coin_switches_are_chosen(&arcade->records.coin_switches);
}

static void forget_switches(struct arcade *arcade)
{
    arcade->records.coin_switches = (struct coin_switches){0};
    arcade_save(arcade, RECORD_COIN_SWITCHES);
}

static const struct menu_row ROWS[] = {
    {N_("Takings"), N_("The cash box, the total, and the last twelve collections."),
     .scene = &SCENE_TAKINGS, .value = uncollected, .guarded = true},
    {N_("Collect"), N_("Choose this when you empty the cash box."), .act = ask_to_collect,
     .guarded = true},
    {N_("Service credit"), N_("Gives a credit that is not counted as a coin."),
     .act = coins_give_credit, .guarded = true},
    {N_("Clear credits"), .act = clear_credits,
     .question = N_("Take away the credits that are left?"), .value = credits_left,
     .guarded = true},
    {.setting = &SETTINGS[SETTING_COINS]},
    {.setting = &SETTINGS[SETTING_CURRENCY]},
    {.setting = &SETTINGS[SETTING_COIN_VALUE]},
    {.setting = &SETTINGS[SETTING_PRICE_TEXT]},
    {N_("Coin switch"), N_("Until you choose one, any pad's Select gives credits."),
     .scene = &SCENE_COIN_SWITCH, .value = first_switch, .guarded = true},
    {N_("Second switch"), N_("For a second coin slot."), .scene = &SCENE_SECOND_COIN_SWITCH,
     .value = second_switch, .shown_if = has_switch, .guarded = true},
    {N_("Forget the switches"), .act = forget_switches,
     .question = N_("Let any pad's Select give credits again?"), .shown_if = has_switch,
     .guarded = true},
};

const struct menu_page PAGE_COINS = {N_("Coins"), ROWS, COUNT_OF(ROWS)};

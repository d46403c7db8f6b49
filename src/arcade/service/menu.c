/* The service menu's first page. */
#include "../coins.h"
#include "../view/widgets.h"
#include "service.h"
#include "snake/base/version.h"

static void show_settings_from(struct arcade *arcade, enum setting_id first)
{
    arcade->service.setting = first;
    flow_send(arcade, FLOW_SETTINGS);
}

static void show_settings(struct arcade *arcade)
{
    show_settings_from(arcade, 0);
}

static void show_modes(struct arcade *arcade)
{
    show_settings_from(arcade, SETTING_OFFER_CLASSIC);
}

static void begin_event(struct arcade *arcade)
{
    arcade->requests.event = EVENT_BEGIN;
}

static void end_event(struct arcade *arcade)
{
    arcade->requests.event = EVENT_END;
}

static void erase_scores(struct arcade *arcade)
{
    arcade->records.scores.count = 0;
    arcade_save(arcade, RECORD_SCORES);
}

static void leave_for_login(struct arcade *arcade)
{
    arcade->requests.power = arcade->host.can_power ? POWER_LOGIN : POWER_STAY;
    arcade->requests.quit = !arcade->host.can_power;
}

static void restart(struct arcade *arcade)
{
    arcade->requests.power = POWER_RESTART;
}

static void power_off(struct arcade *arcade)
{
    arcade->requests.power = POWER_OFF;
}

static const struct entry {
    const char *label;
    enum flow_event event;
    void (*act)(struct arcade *arcade);
    const char *question; /* asked before `act` */
    bool guarded, needs_power;
} ITEMS[] = {
    {"SETTINGS", .act = show_settings},
    {"MODES ON OFFER", .act = show_modes},
    {"INPUT TEST", .event = FLOW_INPUT_TEST},
    {"SEATS AND REMAPPING", .event = FLOW_SEATS},
    {"TEST CARD AND MARGINS", .event = FLOW_TEST_PATTERN},
    {"SOUND TEST", .event = FLOW_SOUND_TEST},
    {"BOOKS", .event = FLOW_AUDITS},
    {"SERVICE CREDIT", .act = coins_give_credit},
    {"NEW EVENT", .act = begin_event,
     .question = "Start a fresh table beside the all-time one? The last event's results are kept "
                 "in a file.",
     .guarded = true},
    {"END EVENT", .act = end_event, .question = "End the event? Its results are kept in a file.",
     .guarded = true},
    {"REMOVE ONE SCORE", .event = FLOW_REMOVE_SCORE, .guarded = true},
    {"REMOVE ALL SCORES", .act = erase_scores, .question = "Remove every score and its replay?",
     .guarded = true},
    {"EXIT TO LOGIN", .act = leave_for_login,
     .question = "Stop the game and show the login prompt?", .guarded = true},
    {"RESTART", .act = restart, .question = "Restart the cabinet?", .guarded = true,
     .needs_power = true},
    {"POWER OFF", .act = power_off, .question = "Power the cabinet off?", .guarded = true,
     .needs_power = true},
    {"BACK TO THE GAME", .event = FLOW_BACK},
};

static void enter(struct arcade *arcade)
{
    arcade->service.tune = TUNE_NONE;
}

static void choose(struct arcade *arcade, const struct entry *item)
{
    if (item->guarded && !service_may(arcade))
        return;
    if (item->needs_power && !arcade->host.can_power)
        arcade_refuse(arcade, "ONLY THE SERVICE CAN DO THIS");
    else if (item->question)
        service_ask(arcade, item->question, item->act);
    else if (item->act)
        item->act(arcade);
    else
        flow_send(arcade, item->event);
}

static void press(struct arcade *arcade, const struct input *input)
{
    arcade->service.menu_cursor =
        wrap_int(arcade->service.menu_cursor + input_dy(input), COUNT_OF(ITEMS));
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (input_accepts(input))
        choose(arcade, &ITEMS[arcade->service.menu_cursor]);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    draw_page(screen, "SERVICE", HUE_ORANGE);
    for (int i = 0; i < COUNT_OF(ITEMS); i++) {
        draw_option(screen, 5 + i, 26, "", i == arcade->service.menu_cursor);
        screen_text(screen, 4, 5 + i, ALIGN_LEFT,
                    i == arcade->service.menu_cursor ? HUE_WHITE : HUE_GREY, ITEMS[i].label);
        if (ITEMS[i].guarded && !arcade->service.trusted)
            screen_put(screen, 27, 5 + i, cell_of(TILE_LOCK, HUE_ORANGE));
    }
    draw_prompt(arcade, screen, 21, "TO CHOOSE");
    draw_hint(screen, "SNAKE-KIOSK " SNAKE_VERSION);
}

const struct scene SCENE_SERVICE_MENU = {
    .name = "service",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};

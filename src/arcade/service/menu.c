/* The service menu's first page. */
#include "../coins.h"
#include "../view/page.h"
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
    show_settings_from(arcade, SETTING_FIRST_MODE);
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

static void erase_stars(struct arcade *arcade)
{
    arcade->records.stars = (struct stars){0};
    arcade_save(arcade, RECORD_STARS);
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
    {N_("Mistakes in your files"), .event = FLOW_MISTAKES},
    {N_("Settings"), .act = show_settings},
    {N_("Modes on offer"), .act = show_modes},
    {N_("Input test"), .event = FLOW_INPUT_TEST},
    {N_("Seats and remapping"), .event = FLOW_SEATS},
    {N_("Test card and margins"), .event = FLOW_TEST_PATTERN},
    {N_("Sound test"), .event = FLOW_SOUND_TEST},
    {N_("Books"), .event = FLOW_AUDITS},
    {N_("Service credit"), .act = coins_give_credit},
    {N_("Bluetooth pads"), .event = FLOW_BLUETOOTH, .guarded = true, .needs_power = true},
    {N_("USB stick"), .event = FLOW_USB, .guarded = true, .needs_power = true},
    {N_("New event"), .act = begin_event,
     .question =
         N_("Start a fresh table beside the all-time one? The last event's results are kept "
            "in a file."),
     .guarded = true},
    {N_("End event"), .act = end_event,
     .question = N_("End the event? Its results are kept in a file."), .guarded = true},
    {N_("Remove one score"), .event = FLOW_REMOVE_SCORE, .guarded = true},
    {N_("Remove all scores"), .act = erase_scores,
     .question = N_("Remove every score and its replay?"), .guarded = true},
    {N_("Remove all stars"), .act = erase_stars,
     .question = N_("Remove every stage's stars, and close all worlds but the first?"),
     .guarded = true},
    {N_("Exit to login"), .act = leave_for_login,
     .question = N_("Stop the game and show the login prompt?"), .guarded = true},
    {N_("Restart"), .act = restart, .question = N_("Restart the cabinet?"), .guarded = true,
     .needs_power = true},
    {N_("Power off"), .act = power_off, .question = N_("Power the cabinet off?"), .guarded = true,
     .needs_power = true},
    {N_("Back to the game"), .event = FLOW_BACK},
};

/* The first item is there only while it has something to show. */
static int hidden_items(const struct arcade *arcade)
{
    return arcade->mistakes.count == 0;
}

static void enter(struct arcade *arcade)
{
    arcade->service.tune = TUNE_NONE;
}

static void choose(struct arcade *arcade, const struct entry *item)
{
    if (item->guarded && !service_may(arcade))
        return;
    if (item->needs_power && !arcade->host.can_power)
        arcade_refuse(arcade, N_("Only the service can do this"));
    else if (item->question)
        service_ask(arcade, translate(arcade_language(arcade), item->question), item->act);
    else if (item->act)
        item->act(arcade);
    else
        flow_send(arcade, item->event);
}

static void press(struct arcade *arcade, const struct input *input)
{
    int hidden = hidden_items(arcade);
    arcade->service.menu_cursor =
        wrap_int(arcade->service.menu_cursor + input_dy(input), COUNT_OF(ITEMS) - hidden);
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (input_accepts(input))
        choose(arcade, &ITEMS[hidden + arcade->service.menu_cursor]);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    int cursor = arcade->service.menu_cursor, hidden = hidden_items(arcade);
    struct page page = page_open(screen, tr(screen, "Service"), HUE_ORANGE);
    page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to choose"));
    page_hint(&page, "snake-kiosk " SNAKE_VERSION);
    struct list list = page_list(&page, COUNT_OF(ITEMS) - hidden, cursor);
    for (int i = list.first; i < list.end; i++) {
        const struct entry *item = &ITEMS[hidden + i];
        struct rect room = draw_row(screen, list_row(&list, i), i == cursor);
        if (item->guarded && !arcade->service.trusted)
            screen_sprite(screen,
                          icon_box(screen, rect_cut_right(&room, screen_across(screen, page.line))),
                          SPRITE_LOCK, 0, HUE_ORANGE);
        draw_label(screen, room, ALIGN_LEFT, i == cursor ? HUE_WHITE : HUE_GREY,
                   tr(screen, item->label));
    }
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

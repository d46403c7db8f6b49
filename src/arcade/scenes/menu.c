/* Mode and speed: up and down pick the one, left and right the other, and a button starts. */
#include "../coins.h"
#include "../match_control.h"
#include "../view/score_browser.h"
#include "../view/widgets.h"
#include "scene.h"

enum { ROW_SCORES = MODE_COUNT, ROW_QUIT, ROW_COUNT, FIRST_Y = 5 };

_Static_assert(SETTING_OFFER_CUSTOM - SETTING_OFFER_CLASSIC == MODE_COUNT - 1,
               "a setting offers each mode");

struct menu {
    int cursor;
};
SCENE_STATE_FITS(struct menu);

static bool is_allowed(const struct arcade *arcade, int mode)
{
    return arcade_setting(arcade, (enum setting_id)(SETTING_OFFER_CLASSIC + mode)) &&
           (MODES[mode].progression != PROGRESSION_CUSTOM || arcade->custom_levels.count > 0);
}

static bool is_offered(const struct arcade *arcade, int row)
{
    if (row >= MODE_COUNT)
        return row == ROW_SCORES || arcade->host.launcher;
    int allowed = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++)
        allowed += is_allowed(arcade, mode);
    return allowed ? is_allowed(arcade, row) : row == MODE_CLASSIC;
}

static void settle_cursor(struct arcade *arcade, int step)
{
    struct menu *state = scene_state(arcade);
    while (!is_offered(arcade, state->cursor))
        state->cursor = wrap_int(state->cursor + step, ROW_COUNT);
    if (state->cursor < MODE_COUNT)
        arcade->choice.mode = (enum mode_id)state->cursor;
}

static void enter(struct arcade *arcade)
{
    struct menu *state = scene_state(arcade);
    state->cursor = (int)arcade->choice.mode;
    settle_cursor(arcade, 1);
}

static void show_scores(struct arcade *arcade)
{
    browser_open(arcade, MODE_CLASSIC, arcade->choice.speed, false);
    flow_send(arcade, FLOW_SCORES);
}

static void choose_mode(struct arcade *arcade, int seat)
{
    const struct mode *mode = &MODES[arcade->choice.mode];
    arcade->choice.host_seat = seat;
    arcade->choice.level = 0;
    if (mode->most_players > 1 || mode->progression == PROGRESSION_REMIX ||
        mode->progression == PROGRESSION_CUSTOM)
        flow_send(arcade, FLOW_SET_UP);
    else
        arcade_start_match(arcade, seat);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct menu *state = scene_state(arcade);
    struct choice *choice = &arcade->choice;
    state->cursor = wrap_int(state->cursor + input_dy(input), ROW_COUNT);
    settle_cursor(arcade, input_dy(input) < 0 ? -1 : 1);
    choice->speed =
        (enum speed_id)clamp_int((int)choice->speed + input_dx(input), 0, SPEED_COUNT - 1);
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (action_is_button(input->action) && state->cursor == ROW_SCORES)
        show_scores(arcade);
    else if (action_is_button(input->action) && state->cursor == ROW_QUIT)
        arcade->requests.quit = true;
    else if (action_is_button(input->action))
        choose_mode(arcade, input->seat);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct menu *state = scene_state_const(arcade);
    static const struct mode OTHERS[] = {
        {.label = "HIGH SCORES", .about = {"EVERY TOP TEN, AND ITS", "GAMES TO WATCH."}},
        {.label = "QUIT", .about = {"BACK TO THE LAUNCHER.", "SELECT WITH START QUITS TOO."}},
    };
    static const struct {
        enum tile tile;
        enum hue hue;
    } ICONS[ROW_COUNT] = {
        [MODE_CLASSIC] = {TILE_APPLE, HUE_RED},        [MODE_STAGES] = {TILE_GATE, HUE_CYAN},
        [MODE_TIME_ATTACK] = {TILE_CLOCK, HUE_ORANGE}, [MODE_REMIX] = {TILE_BANANA, HUE_YELLOW},
        [MODE_VERSUS] = {TILE_BURST, HUE_YELLOW},      [MODE_COOP] = {TILE_HEART, HUE_PINK},
        [MODE_STRICT] = {TILE_POISON, HUE_PURPLE},     [MODE_CUSTOM] = {TILE_WALL, HUE_BROWN},
        [ROW_SCORES] = {TILE_CROWN, HUE_YELLOW},
    };
    bool on_mode = state->cursor < MODE_COUNT;
    draw_page(screen, "CHOOSE", HUE_GREEN);
    for (int row = 0, y = FIRST_Y + (arcade->custom_levels.count == 0); row < ROW_COUNT; row++) {
        if (!is_offered(arcade, row))
            continue;
        bool chosen = row == state->cursor;
        draw_option(screen, y, 20, "", chosen);
        screen_put(screen, 7, y, cell_of(ICONS[row].tile, ICONS[row].hue));
        screen_text(screen, 9, y++, ALIGN_LEFT, chosen ? HUE_WHITE : HUE_GREY,
                    row < MODE_COUNT ? MODES[row].label : OTHERS[row - MODE_COUNT].label);
    }
    draw_rule(screen, 15);
    for (int i = 0; i < 2; i++)
        screen_centre(screen, 16 + i, HUE_CYAN,
                      on_mode ? MODES[state->cursor].about[i]
                              : OTHERS[state->cursor - MODE_COUNT].about[i]);
    draw_spinner(screen, 19, 20, SPEEDS[arcade->choice.speed].name, true);
    if (on_mode && coins_are_lacking(arcade))
        draw_invitation(arcade, screen, 21);
    else
        draw_prompt(arcade, screen, 21, on_mode ? "TO PLAY" : "TO CHOOSE");
    draw_hint(screen, "LEFT/RIGHT: SPEED");
}

const struct scene SCENE_MENU = {
    .name = "menu",
    .idle_timeout = SECONDS(30),
    .repeats = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};

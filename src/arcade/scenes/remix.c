/* Picking twists, in two columns under "surprise me" and "play". */
#include "snake/game/remix.h"

#include "../match_control.h"
#include "../view/widgets.h"
#include "scene.h"

/* The cursor is a twist from 0, or one of the two entries in the row above them. */
enum { SURPRISE = -2, PLAY = -1, COLUMNS = 2, COLUMN_WIDTH = 13, FIRST_Y = 8, RULE_Y = 17 };

_Static_assert(TWIST_COUNT <= COLUMNS * (RULE_Y - FIRST_Y), "this menu must learn to scroll");

struct remix_menu {
    int cursor;
};
SCENE_STATE_FITS(struct remix_menu);

static void enter(struct arcade *arcade)
{
    struct remix_menu *state = scene_state(arcade);
    state->cursor = arcade->choice.twists ? PLAY : SURPRISE;
}

static void choose(struct arcade *arcade, const struct input *input)
{
    struct remix_menu *state = scene_state(arcade);
    struct choice *choice = &arcade->choice;
    if (state->cursor >= 0 && input->action != ACTION_START) {
        choice->twists ^= 1U << state->cursor;
        return;
    }
    if (state->cursor == SURPRISE)
        choice->twists = remix_surprise(&arcade->random);
    arcade_start_match(arcade, input->seat);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct remix_menu *state = scene_state(arcade);
    int rows = 1 + (TWIST_COUNT + COLUMNS - 1) / COLUMNS, entry = state->cursor - SURPRISE;
    int row = wrap_int(entry / COLUMNS + input_dy(input), rows);
    int column = wrap_int(entry + input_dx(input), COLUMNS);
    state->cursor = min_int(SURPRISE + row * COLUMNS + column, TWIST_COUNT - 1);
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (action_is_button(input->action))
        choose(arcade, input);
}

static void draw_entry(const struct arcade *arcade, struct screen *screen, int entry)
{
    const struct remix_menu *state = scene_state_const(arcade);
    int x = 2 + wrap_int(entry, COLUMNS) * COLUMN_WIDTH;
    int y = entry < 0 ? FIRST_Y - 2 : FIRST_Y + entry / COLUMNS;
    bool on = entry >= 0 && arcade->choice.twists & 1U << entry, chosen = entry == state->cursor;
    if (chosen)
        screen_fill(screen, (struct area){x, y, COLUMN_WIDTH, 1}, COLOUR_CHOSEN);
    if (entry >= 0)
        screen_put(screen, x, y, cell_of(on ? TILE_CHECK : TILE_BOX, on ? HUE_GREEN : HUE_GREY));
    else if (chosen)
        screen_put(screen, x, y, cell_of(TILE_ARROW, HUE_YELLOW));
    const char *label = entry == SURPRISE ? "SURPRISE ME"
                        : entry == PLAY   ? "PLAY MY MIX"
                                          : TWISTS[entry].name;
    screen_text(screen, x + 1 + (entry >= 0), y, ALIGN_LEFT,
                chosen ? HUE_WHITE
                : on   ? HUE_GREEN
                       : HUE_GREY,
                label);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct remix_menu *state = scene_state_const(arcade);
    int cursor = state->cursor;
    draw_page(screen, "REMIX", HUE_PINK);
    for (int entry = SURPRISE; entry < TWIST_COUNT; entry++)
        draw_entry(arcade, screen, entry);
    draw_rule(screen, RULE_Y);
    screen_centre(screen, RULE_Y + 1, HUE_CYAN,
                  cursor == SURPRISE ? "A FEW TWISTS AT RANDOM"
                  : cursor == PLAY   ? "MORE TWISTS, MORE POINTS"
                                     : TWISTS[cursor].about);
    draw_prompt(arcade, screen, 20, cursor < 0 ? "TO PLAY" : "TO SWITCH");
}

const struct scene SCENE_REMIX = {
    .name = "remix",
    .idle_timeout = SECONDS(45),
    .repeats = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};

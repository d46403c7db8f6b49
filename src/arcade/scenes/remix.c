/* Picking twists, in two columns under "surprise me" and "play". */
#include "snake/game/remix.h"

#include "../match_control.h"
#include "../view/page.h"
#include "scene.h"

/* The cursor is a twist from 0, or one of the two entries in the row above them. */
enum { SURPRISE = -2, PLAY = -1, COLUMNS = 2 };

enum { ROWS = 1 + (TWIST_COUNT + COLUMNS - 1) / COLUMNS };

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
    int entry = state->cursor - SURPRISE;
    int row = wrap_int(entry / COLUMNS + input_dy(input), ROWS);
    int column = wrap_int(entry + input_dx(input), COLUMNS);
    state->cursor = min_int(SURPRISE + row * COLUMNS + column, TWIST_COUNT - 1);
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (action_is_button(input->action))
        choose(arcade, input);
}

static void draw_entry(const struct arcade *arcade, struct screen *screen, struct rect box,
                       int entry)
{
    const struct remix_menu *state = scene_state_const(arcade);
    bool on = entry >= 0 && arcade->choice.twists & 1U << entry, chosen = entry == state->cursor;
    int to = entry - SURPRISE, from = state->cursor - SURPRISE;
    screen_add_target(screen, (struct target){box, to / COLUMNS - from / COLUMNS,
                                              to % COLUMNS - from % COLUMNS, true});
    if (chosen)
        draw_pill(screen, box, COLOUR_CHOSEN);
    struct rect icon = cut_icon(screen, &box);
    if (entry >= 0)
        screen_sprite(screen, icon, on ? SPRITE_CHECK : SPRITE_CHECKBOX, 0,
                      on ? HUE_GREEN : HUE_GREY);
    else if (chosen)
        screen_sprite(screen, icon, SPRITE_ARROW, RIGHT, HUE_YELLOW);
    const char *label = entry >= 0      ? TWISTS[entry].label
                        : entry == PLAY ? N_("Play my mix")
                                        : N_("Surprise me");
    enum hue hue = entry < 0 ? HUE_YELLOW : on ? HUE_GREEN : HUE_GREY;
    draw_label(screen, box, ALIGN_LEFT, chosen ? HUE_WHITE : hue, tr(screen, label));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct remix_menu *state = scene_state_const(arcade);
    int cursor = state->cursor;
    struct page page = page_open(screen, tr(screen, MODES[MODE_REMIX].label), HUE_PINK);
    page_prompt(&page, arcade,
                PROMPT(arcade, screen, cursor < 0 ? "Press %s to play" : "Press %s to switch"));
    page_bottom_text(&page, 2, HUE_CYAN,
                     tr(screen, cursor == SURPRISE ? "A few twists at random"
                                : cursor == PLAY   ? "More twists, more points"
                                                   : TWISTS[cursor].about));
    /* A small screen shows the cursor's column alone. */
    int index = cursor - SURPRISE, columns = page.small ? 1 : COLUMNS;
    struct list list = page_rows(&page, ROWS, index / COLUMNS);
    for (int i = list.first * COLUMNS; i < min_int(list.end * COLUMNS, TWIST_COUNT - SURPRISE); i++)
        if (!page.small || i % COLUMNS == index % COLUMNS)
            draw_entry(arcade, screen,
                       rect_columns(list_row(&list, i / COLUMNS), i % columns * 100 / columns,
                                    (i % columns + 1) * 100 / columns),
                       i + SURPRISE);
    preload_backdrop(screen, remix_world(arcade->choice.twists), arcade->current.idle);
}

const struct scene SCENE_REMIX = {
    .name = "remix",
    .idle_timeout = SECONDS(45),
    .repeats = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};

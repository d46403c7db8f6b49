/* Picking one of the owner's levels. */
#include "../match_control.h"
#include "../view/widgets.h"
#include "scene.h"

enum { ROWS_SHOWN = 13 };

struct level_select {
    int cursor;
};
SCENE_STATE_FITS(struct level_select);

static void press(struct arcade *arcade, const struct input *input)
{
    struct level_select *state = scene_state(arcade);
    state->cursor =
        wrap_int(state->cursor + input_dy(input), max_int(arcade->custom_levels.count, 1));
    arcade->choice.level = state->cursor;
    if (input->action == ACTION_BACK || input->action == ACTION_LEFT)
        flow_send(arcade, FLOW_BACK);
    else if (action_is_button(input->action))
        arcade_start_match(arcade, input->seat);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct level_select *state = scene_state_const(arcade);
    const struct custom_levels *custom_levels = &arcade->custom_levels;
    int first = first_shown(state->cursor, custom_levels->count, ROWS_SHOWN);
    draw_page(screen, "HOUSE LEVELS", HUE_ORANGE);
    for (int i = first; i < min_int(first + ROWS_SHOWN, custom_levels->count); i++) {
        char name[LEVEL_NAME_SIZE];
        span_copy(span_first(span_of(custom_levels->levels[i].name), 24), name, sizeof name);
        draw_option(screen, 6 + i - first, 28, name, i == state->cursor);
    }
    draw_prompt(arcade, screen, 20, "TO PLAY");
    draw_hint(screen, "LEFT: MENU");
}

const struct scene SCENE_LEVEL_SELECT = {
    .name = "levels",
    .idle_timeout = SECONDS(30),
    .repeats = true,
    .press = press,
    .draw = draw,
};

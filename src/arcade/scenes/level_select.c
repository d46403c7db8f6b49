/* Picking one of the owner's levels. */
#include "../match_control.h"
#include "../offer.h"
#include "../view/page.h"
#include "scene.h"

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

/* With its best score at this speed, if it has one. */
static void draw_level(const struct arcade *arcade, struct screen *screen, struct rect row,
                       int index)
{
    const struct level_select *state = scene_state_const(arcade);
    struct table table = scores_table(
        &arcade->records.scores, offer_table_id(arcade, MODE_CUSTOM, arcade->choice.speed, index));
    struct rect room = draw_row(screen, row, index == state->cursor);
    if (table.count > 0)
        draw_label(screen, rect_cut_right(&room, room.width / 4), ALIGN_RIGHT, HUE_YELLOW,
                   FORMAT("%d", table_best(&table)));
    draw_label(screen, room, ALIGN_LEFT, index == state->cursor ? HUE_WHITE : HUE_GREY,
               arcade->custom_levels.levels[index].name);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct level_select *state = scene_state_const(arcade);
    const struct custom_levels *custom_levels = &arcade->custom_levels;
    struct page page = page_open(screen, tr(screen, MODES[MODE_CUSTOM].label), HUE_ORANGE);
    page_prompt(&page, arcade, PROMPT(arcade, screen, "Press %s to play"));
    page_hint(&page, tr(screen, "Left: menu"));
    struct list list = page_list(&page, custom_levels->count, state->cursor);
    for (int i = list.first; i < list.end; i++)
        draw_level(arcade, screen, list_row(&list, i), i);
}

const struct scene SCENE_LEVEL_SELECT = {
    .name = "levels",
    .idle_timeout = SECONDS(30),
    .repeats = true,
    .press = press,
    .draw = draw,
};

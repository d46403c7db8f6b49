/* Picking one of the worlds that have been reached, beside the stars of its stages. */
#include "../match_control.h"
#include "../view/page.h"
#include "scene.h"

enum { GRID_COLUMNS = 4, GRID_ROWS = STAGES_PER_WORLD / GRID_COLUMNS };

static const enum hue HUES[WORLD_COUNT] = {HUE_GREEN, HUE_YELLOW, HUE_CYAN, HUE_ORANGE, HUE_PINK};

static int chosen_world(const struct arcade *arcade)
{
    return arcade->choice.level / STAGES_PER_WORLD;
}

static void press(struct arcade *arcade, const struct input *input)
{
    int reached = stars_worlds_reached(&arcade->records.stars);
    arcade->choice.level =
        STAGES_PER_WORLD * wrap_int(chosen_world(arcade) + input_dy(input), reached);
    if (input->action == ACTION_BACK || input->action == ACTION_LEFT)
        flow_send(arcade, FLOW_BACK);
    else if (action_is_button(input->action) && MODES[arcade->choice.mode].most_players > 1)
        flow_send(arcade, FLOW_CHOOSE);
    else if (action_is_button(input->action))
        arcade_start_match(arcade, input->seat);
}

static void draw_world(const struct arcade *arcade, struct screen *screen, struct rect row,
                       int world)
{
    const struct stars *stars = &arcade->records.stars;
    bool open = world < stars_worlds_reached(stars), chosen = world == chosen_world(arcade);
    struct rect room = draw_row(screen, row, chosen);
    struct rect tally = rect_cut_right(&room, room.width * 2 / 5);
    draw_label(screen, room, ALIGN_LEFT, open ? HUES[world] : HUE_SLATE,
               tr(screen, world_label((enum world)world)));
    screen_sprite(screen, cut_icon(screen, &tally), open ? SPRITE_GOLD_STAR : SPRITE_LOCK, 0,
                  open ? HUE_YELLOW : HUE_SLATE);
    if (open)
        draw_label(screen, tally, ALIGN_RIGHT, chosen ? HUE_WHITE : HUE_GREY,
                   FORMAT("%d/%d", stars_in_world(stars, world), STAGES_PER_WORLD * STARS_A_STAGE));
}

static void draw_stage(const struct arcade *arcade, struct screen *screen, struct rect tile,
                       int stage)
{
    unsigned stars = arcade->records.stars.stages[stage];
    int line = line_height(screen), world = stage / STAGES_PER_WORLD;
    if (!is_terminal(screen)) {
        tile = rect_inset(tile, line / 8, line / 8);
        screen_rectangle(screen, tile, line / 3, COLOUR_OUTLINE);
        tile = rect_inset(tile, line / 8, line / 12);
    }
    draw_label(screen, rect_cut_top(&tile, tile.height / 2), ALIGN_CENTRE,
               stars ? HUES[world] : HUE_SLATE,
               FORMAT("%d-%d", world + 1, stage % STAGES_PER_WORLD + 1));
    int size = max_int(min_int(tile.height, screen_down(screen, tile.width / STARS_A_STAGE)), 1);
    int width = screen_across(screen, size);
    struct rect row = rect_centred(tile, STARS_A_STAGE * width, size);
    for (int star = 0; star < STARS_A_STAGE; star++)
        draw_star(screen, rect_cut_left(&row, width), stars & 1U << star);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    int world = chosen_world(arcade);
    struct page page = page_open_in(screen, (enum world)world,
                                    tr(screen, MODES[arcade->choice.mode].label), HUES[world]);
    page_prompt(&page, arcade, PROMPT(arcade, screen, "Press %s to play"));
    page_hint(&page, tr(screen, "Left: menu"));
    page_bottom_gap(&page);
    int height = page.small || is_terminal(screen) ? 2 * page.line : page.line * 5 / 2;
    struct rect grid = rect_cut_bottom(&page.room, GRID_ROWS * height);
    int width = grid.width / GRID_COLUMNS;
    for (int i = 0; i < STAGES_PER_WORLD; i++)
        draw_stage(arcade, screen,
                   (struct rect){grid.x + i % GRID_COLUMNS * width,
                                 grid.y + i / GRID_COLUMNS * height, width, height},
                   world * STAGES_PER_WORLD + i);
    struct list list = page_rows(&page, WORLD_COUNT, world);
    list_add_targets(&list, screen, stars_worlds_reached(&arcade->records.stars), world);
    for (int i = list.first; i < list.end; i++)
        draw_world(arcade, screen, page_narrow(&page, list_row(&list, i)), i);
}

const struct scene SCENE_WORLD_SELECT = {
    .name = "worlds",
    .idle_timeout = SECONDS(30),
    .repeats = true,
    .press = press,
    .draw = draw,
};

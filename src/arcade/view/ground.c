#include "ground.h"

#include "scenery.h"

enum { MOST_HINTED = 4, VENT_PICTURES = 4, ICE_PICTURES = 16 };

static void draw_on(const struct field *field, struct point at, enum sprite sprite, int variant,
                    enum hue hue)
{
    screen_sprite(field->screen, field_cell(field, at), sprite, variant, hue);
}

static int icy_sides(const struct board *board, struct point at)
{
    int sides = 0;
    for (enum direction side = UP; side < DIRECTION_COUNT; side++)
        sides |= (board_ground(board, point_step(at, side)) == GROUND_ICE) << side;
    return sides;
}

static int mines_around(const struct board *board, struct point at)
{
    int count = 0;
    for (int row = at.row - 1; row <= at.row + 1; row++)
        for (int column = at.column - 1; column <= at.column + 1; column++)
            count += board_ground(board, point_at(row, column)) == GROUND_MINE;
    return count;
}

/* It shows what the next step will find. Vents change and flicker in turns, within half a step. */
static void draw_vent(const struct field *field, struct point at, enum ground ground)
{
    const struct game *game = field->game;
    bool is_due =
        game->progress * 8 >= (at.row + 2 * at.column) % 5 * game_period(game) || game->ticks == 0;
    enum vent_state state = ground_vent_state(ground, add_capped(game->steps, is_due));
    int flicker = state == VENT_ERUPTING && !field->screen->plain &&
                  (game->ticks + 5 * (at.row + at.column)) / 24 % 2;
    draw_on(field, at, SPRITE_VENT, (int)state + flicker, state ? HUE_RED : HUE_GREY);
}

static void draw_square(const struct field *field, struct point at)
{
    const struct game *game = field->game;
    const struct board *board = &game->board;
    enum ground ground = board_ground(board, at);
    if (ground == GROUND_ICE) {
        draw_on(field, at, SPRITE_ICE, icy_sides(board, at), HUE_CYAN);
    } else if (ground_arrow(ground) >= 0) {
        draw_on(field, at, SPRITE_ONE_WAY, ground_arrow(ground), HUE_YELLOW);
    } else if (ground == GROUND_VENT || ground == GROUND_LATE_VENT) {
        draw_vent(field, at, ground);
    } else if (ground == GROUND_RISING_WALL) {
        draw_on(field, at, SPRITE_HAZARD, 0, HUE_RED);
    } else if (ground == GROUND_MINE) {
        if (game->outcome != OUTCOME_PLAYING)
            draw_on(field, at, SPRITE_MINE, 0, HUE_RED);
    } else if (board->ground_count[GROUND_MINE] > 0 && mines_around(board, at) > 0) {
        draw_on(field, at, SPRITE_MINE_HINT, min_int(mines_around(board, at), MOST_HINTED),
                HUE_ORANGE);
    }
}

void draw_ground(const struct field *field)
{
    const struct board *board = &field->game->board;
    bool hints = board->ground_count[GROUND_MINE] > 0;
    if (board_is_all_plain(board))
        return;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            struct point at = point_at(row, column);
            if ((hints || board->ground[row][column] != GROUND_PLAIN) &&
                !square_is_solid(board_kind(board, at)) && is_lit(field, at))
                draw_square(field, at);
        }
    }
}

void draw_ground_pictures(const struct field *field, int part, int of)
{
    const struct game *game = field->game;
    const struct rules *rules = &game->rules;
    const int *count = game->board.ground_count;
    const struct {
        bool needed;
        enum sprite sprite;
        int first, count;
    } sets[] = {
        {rules->ice || (rules->mazes && field->world == WORLD_GLACIER), SPRITE_ICE, 0,
         ICE_PICTURES},
        {rules->arrows || rules->mazes, SPRITE_ONE_WAY, 0, DIRECTION_COUNT},
        {rules->vents || rules->mazes || count[GROUND_VENT] + count[GROUND_LATE_VENT] > 0,
         SPRITE_VENT, 0, VENT_PICTURES},
        {rules->mines || count[GROUND_MINE] > 0, SPRITE_MINE_HINT, 1, MOST_HINTED},
    };
    for (int set = 0, number = 0; set < COUNT_OF(sets); set++)
        for (int i = 0; sets[set].needed && i < sets[set].count; i++)
            if (number++ % of == part)
                draw_on(field, point_at(1, 1), sets[set].sprite, sets[set].first + i, HUE_WHITE);
}

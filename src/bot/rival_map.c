#include "rival_map.h"

#include <string.h>

/* In instructions, rounded up from callgrind's counts. */
enum { COST_SQUARE = 28, COST_GROUND = 300, COST_PART = 40, COST_HEAD = 600 };

enum { VENT_NOTICE = 4 /* steps */ };

void map_begin(struct map *map, const struct game *game)
{
    map->stride = game->board.columns + 2;
    map->size = (game->board.rows + 2) * map->stride;
    map->rows_drawn = map->snakes_drawn = map->parts_drawn = map->opponent_count = 0;
    map->wins_ties = false;
    memset(map->opens, 0xff, (size_t)map->size * sizeof *map->opens); /* MAP_LEADS_ON */
    memset(map->wanted, 0, (size_t)map->size * sizeof *map->wanted);
    memset(map->steers, 0, (size_t)map->size * sizeof *map->steers);
}

/* What was there at the start has been in view all through the countdown. */
static bool notice(struct map *map, const struct game *game, int index)
{
    if (game->steps == 0 || map->unseen[index] >= map->lag) {
        map->unseen[index] = UINT8_MAX;
        return true;
    }
    map->unseen[index]++;
    return false;
}

static uint8_t want_of(const struct map *map, enum square_kind kind)
{
    if (square_has(kind, TRAIT_POWER_UP))
        return MAP_MOST_WANTED;
    if (kind == SQUARE_BERRY)
        return MAP_LEAST_WANTED;
    return map->wants_growth || kind != SQUARE_APPLE ? MAP_WANTED : 0;
}

static uint16_t draw_item(struct map *map, enum square_kind kind, int index)
{
    if (kind != SQUARE_POISON) {
        map->wanted[index] = want_of(map, kind);
        return 0;
    }
    map->wanted[index] = map->wants_poison ? MAP_WANTED : 0;
    return map->wants_poison || map->dares_poison ? 0 : MAP_NEVER;
}

static uint16_t draw_square(struct map *map, const struct game *game, enum square_kind kind,
                            int index)
{
    if (kind == SQUARE_FLOOR ||
        (!square_is_open(kind) && kind != SQUARE_GATE && kind != SQUARE_BRIDGE)) {
        map->unseen[index] = 0;
        return kind == SQUARE_FLOOR ? 0 : MAP_NEVER;
    }
    bool noticed = notice(map, game, index);
    if (square_is_open(kind))
        return noticed ? draw_item(map, kind, index) : 0;
    return noticed ? MAP_LEADS_ON : MAP_NEVER;
}

/* A vent that is about to erupt is shut until it has done so. Mines are hidden. */
static void draw_ground(struct map *map, const struct game *game, enum ground ground, int index)
{
    int opens = 0;
    map->steers[index] = ground == GROUND_ICE || ground_arrow(ground) >= 0;
    if (ground != GROUND_VENT && ground != GROUND_LATE_VENT)
        return;
    for (int step = 1; step <= max_int(opens, VENT_NOTICE); step++)
        if (ground_vent_state(ground, add_capped(game->steps, step)) == VENT_ERUPTING)
            opens = step + 1;
    map->opens[index] = (uint16_t)max_int(map->opens[index], opens);
}

static void draw_row(struct map *map, const struct game *game, int row, int *budget)
{
    const uint8_t *ground = game->board.ground[row];
    const struct square *squares = game->board.squares[row];
    int first = map_index(map, point_at(row, 0)), columns = game->board.columns;
    *budget -= COST_SQUARE * columns;
    for (int i = 0; i < columns; i++) {
        map->opens[first + i] = draw_square(map, game, squares[i].kind, first + i);
        if (ground[i] != GROUND_PLAIN) {
            *budget -= COST_GROUND;
            draw_ground(map, game, ground[i], first + i);
        }
    }
}

/* Another snake's last few steps have not been seen. It is taken to have gone straight on, unless
 * that would have killed it: anybody expects a turn before a wall. */
static struct start guess_head(struct map *map, const struct game *game, const struct snake *snake)
{
    int unseen = min_int(map->lag, snake->length - 1);
    struct point seen = snake_part(snake, unseen);
    struct start guess = {seen, unseen ? board_square(&game->board, seen).in : snake->heading};
    for (int i = 0; i < unseen; i++)
        map->opens[map_index(map, snake_part(snake, i))] = 0;
    for (int i = unseen - 1; i >= 0; i--) {
        struct move move = game_move_from(game, guess.head, guess.heading);
        if (map->opens[map_index(map, move.to)] != 0) {
            move.to = snake_part(snake, i);
            move.heading = board_square(&game->board, move.to).in;
        }
        guess = (struct start){move.to, move.heading};
        map->opens[map_index(map, move.to)] = (uint16_t)(snake->length - i + 1);
    }
    return guess;
}

/* A tail's square is free for the step after the one in which it leaves. */
static bool draw_snake(struct map *map, const struct game *game, int player, int *budget)
{
    const struct snake *snake = &game->snakes[player];
    if (snake->fate != FATE_ALIVE)
        return true;
    for (; map->parts_drawn < snake->length; map->parts_drawn++) {
        if (*budget <= 0)
            return false;
        *budget -= COST_PART;
        int index = map_index(map, snake_part(snake, map->parts_drawn));
        map->opens[index] = (uint16_t)(snake->length - map->parts_drawn + 1);
    }
    if (!(game_side_of(game, map->player) & 1U << player)) {
        *budget -= COST_HEAD;
        struct start guess = guess_head(map, game, snake);
        map->opponents[map->opponent_count++] =
            (struct opponent){player, guess.head, guess.heading};
    }
    return true;
}

bool map_draw(struct map *map, const struct game *game, int *budget)
{
    for (; map->rows_drawn < game->board.rows; map->rows_drawn++) {
        if (*budget <= 0)
            return false;
        draw_row(map, game, map->rows_drawn, budget);
    }
    for (; map->snakes_drawn < game->snake_count; map->snakes_drawn++) {
        if (!draw_snake(map, game, map->snakes_drawn, budget))
            return false;
        map->parts_drawn = 0;
    }
    return true;
}

#include "reach.h"

#include <string.h>

struct flood {
    struct reach *reach;
    const struct game *game;
    struct point queue[BOARD_MAX_SQUARES]; /* `reach->room` long */
    int spread;                            /* of those, the ones whose neighbours are in */
    bool touches_wall;                     /* in which a gate may open */
};

static void add(struct flood *flood, struct point at)
{
    struct reach *reach = flood->reach;
    enum square_kind kind = board_kind(&flood->game->board, at);
    flood->touches_wall |= kind == SQUARE_WALL;
    if (square_is_solid(kind) || reach->squares[at.row][at.column])
        return;
    reach->squares[at.row][at.column] = true;
    reach->count[kind]++;
    flood->queue[reach->room++] = at;
}

static void spread(struct flood *flood)
{
    while (flood->spread < flood->reach->room) {
        struct point from = flood->queue[flood->spread++];
        for (enum direction direction = UP; direction < DIRECTION_COUNT; direction++) {
            struct move move = game_move_from(flood->game, from, direction);
            flood->reach->gates |= move.through_gate;
            add(flood, move.to);
        }
    }
}

/* Sooner or later a gate that moves opens in every square of this kind. */
static void add_all_beside(struct flood *flood, enum square_kind site)
{
    const struct board *board = &flood->game->board;
    flood->reach->gates = board->count[site] >= 2;
    for (int i = 0; flood->reach->gates && i < board->rows * board->columns; i++) {
        struct point at = point_at(i / board->columns, i % board->columns);
        for (enum direction side = UP; board_kind(board, at) == site && side < DIRECTION_COUNT;
             side++)
            add(flood, point_step(at, side));
    }
    spread(flood);
}

void reach_find(struct reach *reach, const struct game *game, const struct rules *rules)
{
    struct flood flood = {.reach = reach, .game = game};
    memset(reach, 0, sizeof *reach);
    for (int i = 0; i < game->snake_count; i++)
        add(&flood, snake_head(&game->snakes[i]));
    spread(&flood);
    if (rules->spawn && rules->gate_life && !game->gates_drawn &&
        (rules->portals || flood.touches_wall))
        add_all_beside(&flood, rules->portals ? SQUARE_FLOOR : SQUARE_WALL);
}

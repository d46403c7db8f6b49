#include "reach.h"

#include <string.h>

#include "eat.h"

enum { ANY_WAY = (1 << DIRECTION_COUNT) - 1 };

struct flood {
    struct reach *reach;
    const struct game *game;
    bool steers_freely, drills;
    uint8_t ways[BOARD_MAX][BOARD_MAX]; /* in which a head can leave a square, a bit for each */
    struct point queue[BOARD_MAX_SQUARES * DIRECTION_COUNT]; /* once for each new way */
    int queued, spread;
    bool touches_wall; /* in which a gate may open */
};

static void add(struct flood *flood, struct point at, unsigned ways)
{
    struct reach *reach = flood->reach;
    enum square_kind kind = board_kind(&flood->game->board, at);
    flood->touches_wall |= kind == SQUARE_WALL;
    if (square_is_solid(kind) || !(ways & ~(unsigned)flood->ways[at.row][at.column]))
        return;
    flood->ways[at.row][at.column] |= (uint8_t)ways;
    flood->queue[flood->queued++] = at;
    if (reach->squares[at.row][at.column])
        return;
    reach->squares[at.row][at.column] = true;
    reach->count[kind]++;
    reach->room++;
}

static void follow(struct flood *flood, struct move move)
{
    int forced = game_forced_direction(flood->game, move.to, move.heading);
    bool against_arrow =
        game_is_blocked(flood->game, move) && board_ground(&flood->game->board, move.to);
    flood->reach->gates |= move.through_gate;
    if (!against_arrow)
        add(flood, move.to, forced < 0 || flood->steers_freely ? ANY_WAY : 1U << forced);
}

static void spread(struct flood *flood)
{
    while (flood->spread < flood->queued) {
        struct point from = flood->queue[flood->spread++];
        for (enum direction direction = UP; direction < DIRECTION_COUNT; direction++) {
            if (!(flood->ways[from.row][from.column] & 1U << direction))
                continue;
            follow(flood, game_move_from(flood->game, from, direction));
            if (flood->drills)
                follow(flood, game_drill_from(flood->game, from, direction));
        }
    }
}

/* Sooner or later a gate that moves opens in every square of this kind. */
static void add_all_beside(struct flood *flood, enum square_kind site)
{
    const struct board *board = &flood->game->board;
    flood->reach->gates = board->count[site] >= 2;
    for (int i = 0; flood->reach->gates && i < board->rows * board->columns; i++) {
        struct point at = board_point(board, i);
        for (enum direction side = UP; board_kind(board, at) == site && side < DIRECTION_COUNT;
             side++)
            add(flood, point_step(at, side), ANY_WAY);
    }
    spread(flood);
}

/* A magnet pulls through walls. */
static void pull_towards(struct reach *reach, const struct board *board, struct point head)
{
    for (int row = head.row - MAGNET_REACH; row <= head.row + MAGNET_REACH; row++) {
        for (int column = head.column - MAGNET_REACH; column <= head.column + MAGNET_REACH;
             column++) {
            struct point at = point_at(row, column);
            enum square_kind kind = board_kind(board, at);
            if ((kind != SQUARE_FLOOR && !square_has(kind, TRAIT_FRUIT)) ||
                point_distance(at, head) > MAGNET_REACH + 1 || reach->squares[row][column] ||
                reach->pulled[row][column])
                continue;
            reach->pulled[row][column] = true;
            reach->count[kind]++;
        }
    }
}

/* Enemies go over any ground, and some go diagonally. This spoils the flood. */
static void count_enemies(struct flood *flood)
{
    const struct game *game = flood->game;
    bool wrap = game->rules.edges == EDGES_WRAP;
    for (int i = 0; i < flood->queued * 2 * DIRECTION_COUNT; i++) {
        enum direction way = (enum direction)(i % DIRECTION_COUNT);
        struct point at =
            board_neighbour(&game->board, flood->queue[i / DIRECTION_COUNT / 2], way, wrap);
        if (i / DIRECTION_COUNT % 2)
            at = board_neighbour(&game->board, at, direction_turn(way, 1), wrap);
        if (square_is_solid(board_kind(&game->board, at)) || flood->ways[at.row][at.column])
            continue;
        flood->ways[at.row][at.column] = ANY_WAY;
        flood->queue[flood->queued++] = at;
    }
    for (const struct entity *enemy = game->entities; enemy < game->entities + game->entity_count;
         enemy++)
        if (flood->ways[enemy->at.row][enemy->at.column])
            ++*(enemy->boss ? &flood->reach->bosses : &flood->reach->enemies);
}

void reach_find(struct reach *reach, const struct game *game, const struct rules *rules)
{
    /* A head that passes beneath its own body misses the ground there. */
    struct flood flood = {.reach = reach,
                          .game = game,
                          .drills = rules_offer(rules, POWER_UPS_DRILL),
                          .steers_freely = rules_forgive(rules) || rules->swap || rules->gaps};
    memset(reach, 0, sizeof *reach);
    for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
         snake++)
        for (int i = 0; i < (flood.steers_freely ? snake->length : 1); i++)
            add(&flood, snake_part(snake, i), ANY_WAY);
    spread(&flood);
    if (rules->spawn && rules->gate_life && !game->gates_drawn &&
        (rules->portals || flood.touches_wall))
        add_all_beside(&flood, rules->portals ? SQUARE_FLOOR : SQUARE_WALL);
    for (int i = 0; i < flood.queued && rules_have_magnet(rules); i++)
        pull_towards(reach, &game->board, flood.queue[i]);
    count_enemies(&flood);
}

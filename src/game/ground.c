#include "ground.h"

#include "spawn.h"
#include "step.h"

enum vent_state ground_vent_state(enum ground ground, int step)
{
    if (ground != GROUND_VENT && ground != GROUND_LATE_VENT)
        return VENT_QUIET;
    int phase = (step % VENT_CYCLE + (ground == GROUND_VENT) * VENT_CYCLE / 2) % VENT_CYCLE;
    int left = VENT_CYCLE - phase;
    return left <= VENT_ERUPTION_STEPS                        ? VENT_ERUPTING
           : left <= VENT_ERUPTION_STEPS + VENT_WARNING_STEPS ? VENT_WARNING
                                                              : VENT_QUIET;
}

enum fate ground_threat(const struct game *game, struct point to)
{
    enum ground ground = board_ground(&game->board, to);
    if (ground == GROUND_MINE)
        return FATE_MINE;
    return ground_vent_state(ground, add_capped(game->steps, 1)) == VENT_ERUPTING ? FATE_BURNT
                                                                                  : FATE_ALIVE;
}

/* Two squares by two, with room to slide off on every side. */
static void lay_ice(struct game *game, struct point corner)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 4; i++) {
            struct point at = point_at(corner.row + i / 2, corner.column + i % 2);
            if (pass == 1)
                board_put_ground(&game->board, at, GROUND_ICE);
            else if (!spawn_is_open_space(game, at))
                return;
        }
    }
}

static void begin_statues(struct game *game)
{
    game->statue_life = STATUE_STEPS;
    for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
         snake++)
        for (int i = 1; i < min_int(snake->length, 1 + STATUE_SQUARES); i++)
            if (board_ground(&game->board, snake_part(snake, i)) == GROUND_PLAIN)
                board_put_ground(&game->board, snake_part(snake, i), GROUND_RISING_STATUE);
}

void ground_after_apple(struct game *game)
{
    const struct rules *rules = &game->rules;
    struct board *board = &game->board;
    struct point at;
    if (rules->statues && game->statue_life == 0)
        begin_statues(game);
    if (rules->bridges && board->count[SQUARE_BRIDGE] < MOST_BRIDGES &&
        spawn_find_open_space(game, &at))
        board_put(board, at, SQUARE_BRIDGE);
    if (board->ground_count[GROUND_PLAIN] * 100 <= board->rows * board->columns * PLAIN_SHARE)
        return;
    if (rules->arrows && spawn_find_open_space(game, &at))
        board_put_ground(board, at, GROUND_ARROW + random_below(&game->random, DIRECTION_COUNT));
    if (rules->mines && board->ground_count[GROUND_MINE] < MOST_MINES &&
        spawn_find_open_space(game, &at))
        board_put_ground(board, at, GROUND_MINE);
    if (rules->vents && spawn_find_open_space(game, &at))
        board_put_ground(board, at, GROUND_VENT + random_below(&game->random, 2));
    if (rules->ice && spawn_find_open_space(game, &at))
        lay_ice(game, at);
}

/* A wall waits for its turn, so that few rise at once, and never rises in a head's face. */
static bool may_rise(const struct game *game, struct point at)
{
    return game_distance_to_heads(game, at) >= RISE_ROOM &&
           game->wave_age >= RISE_AFTER + (at.row + at.column) % RISE_STAGGER;
}

static void change_square(struct game *game, struct point at, bool crumbles)
{
    struct board *board = &game->board;
    enum ground ground = board_ground(board, at);
    enum square_kind kind = board_kind(board, at);
    if (crumbles && kind == SQUARE_STATUE) {
        board_put(board, at, SQUARE_FLOOR);
    } else if (crumbles && ground == GROUND_RISING_STATUE) {
        board_put_ground(board, at, GROUND_PLAIN);
    } else if (ground == GROUND_RISING_STATUE && kind == SQUARE_FLOOR) {
        board_put_ground(board, at, GROUND_PLAIN);
        board_put(board, at, SQUARE_STATUE);
    } else if (ground == GROUND_RISING_WALL && square_is_open(kind) && may_rise(game, at)) {
        board_put_ground(board, at, GROUND_PLAIN);
        board_put(board, at, SQUARE_WALL);
    }
}

void ground_after_step(struct game *game)
{
    const struct board *board = &game->board;
    bool crumbles = game->statue_life > 0 && --game->statue_life == 0;
    if (!crumbles && !board->ground_count[GROUND_RISING_WALL] &&
        !board->ground_count[GROUND_RISING_STATUE])
        return;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            change_square(game, point_at(row, column), crumbles);
    spawn_forget_eaten(game);
}

/* Starting a game, its queue of turns and its clock. */
#include "snake/game/game.h"

#include <string.h>

#include "spawn.h"
#include "step.h"

static void place_snake(struct game *game, int player, const struct start *start)
{
    struct snake *snake = &game->snakes[player];
    bool wrap = game->rules.edges == EDGES_WRAP;
    struct point at = start->head;
    snake->heading = start->heading;
    for (int i = 1; i < game->rules.length; i++)
        at = board_neighbour(&game->board, at, direction_opposite(start->heading), wrap);
    for (int i = 0; i < game->rules.length; i++) {
        snake_push_head(snake, &game->board, player, at);
        at = board_neighbour(&game->board, at, start->heading, wrap);
    }
}

static void find_gates(struct game *game)
{
    int found = 0;
    for (int row = 0; row < game->board.rows; row++)
        for (int column = 0; column < game->board.columns && found < 2; column++)
            if (game->board.squares[row][column].kind == SQUARE_GATE)
                game->gates[found++] = point_at(row, column);
    game->gates_drawn = found > 0;
}

void game_init(struct game *game, const struct level *level, int players, uint32_t seed)
{
    memset(game, 0, sizeof *game);
    game->rules = level->rules;
    game->board = level->board;
    game->random = random_seeded(seed);
    game->snake_count =
        min_int(level->rules.mirror ? max_int(players, 2) : players, level->start_count);
    for (int i = 0; i < game->snake_count; i++)
        place_snake(game, i, &level->starts[i]);
    find_gates(game);
    spawn_replenish(game);
}

static bool queue_turn(struct game *game, int player, enum direction direction)
{
    struct snake *snake = &game->snakes[player];
    enum direction last = snake_intent(snake);
    if (snake->fate != FATE_ALIVE || snake->queued == TURN_QUEUE || direction == last)
        return false;
    if (direction == direction_opposite(last) && game->rules.reverse == REVERSE_IGNORE)
        return false;
    if (snake->queued == 0)
        snake->pressed_tick = game->ticks;
    snake->queue[snake->queued++] = direction;
    return true;
}

bool game_press(struct game *game, int player, enum direction direction)
{
    if (player >= game->snake_count || game->outcome != OUTCOME_PLAYING)
        return false;
    bool twin_turned = game->rules.mirror && player == 0 && game->snake_count > 1 &&
                       queue_turn(game, 1, direction_opposite(direction));
    return queue_turn(game, player, direction) || twin_turned;
}

int game_seconds_until(const struct game *game, int seconds)
{
    return max_int(seconds - game->ticks / TICKS_PER_SECOND, 0);
}

struct tally game_tally(const struct game *game)
{
    struct tally tally = {0};
    for (int i = 0; i < game->snake_count; i++) {
        const struct snake *snake = &game->snakes[i];
        tally.length = max_int(tally.length, snake->length);
        tally.growth += snake->apples;
        tally.poison += snake->poisons;
        tally.gates += snake->gates;
    }
    return tally;
}

int game_period(const struct game *game)
{
    const struct rules *rules = &game->rules;
    int grown = clamp_int(game_tally(game).length - rules->length, 0, rules->pace_span);
    int period = rules->pace * TICKS_PER_SECOND;
    return period - period * rules->pace_gain / 100 * grown / rules->pace_span;
}

void game_tick(struct game *game)
{
    for (int i = 0; i < game->snake_count; i++)
        game->snakes[i].events = 0;
    if (game->outcome != OUTCOME_PLAYING)
        return;
    int period = game_period(game);
    game->ticks = add_capped(game->ticks, 1);
    if (game->rules.time_limit && game->ticks >= SECONDS(game->rules.time_limit)) {
        game->outcome = OUTCOME_TIME_UP;
        return;
    }
    if (game->swap_pause > 0) {
        game->swap_pause--;
        game->progress = period - 1;
        return;
    }
    game->progress += PROGRESS_PER_TICK;
    if (game->progress < period)
        return;
    if (game->waited < game->rules.grace && step_would_crash(game)) {
        game->waited++;
        game->progress = period;
        return;
    }
    game->progress = game->waited ? 0 : game->progress - period;
    game->waited = 0;
    game_step(game);
}

int game_survivor(const struct game *game)
{
    int survivor = -1, alive = 0;
    for (int i = 0; i < game->snake_count; i++) {
        if (game->snakes[i].fate == FATE_ALIVE) {
            survivor = i;
            alive++;
        }
    }
    return alive == 1 ? survivor : -1;
}

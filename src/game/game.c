/* Starting a game, its queue of turns and its clock. */
#include "snake/game/game.h"

#include <string.h>

#include "entities.h"
#include "outcome.h"
#include "spawn.h"
#include "spirit.h"
#include "step.h"
#include "trail.h"

enum { SNOWFLAKE_PERIOD = 130 /* percent */, SHORTEST_AFTER_DASH = 3 };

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
    game->world = (enum world)level->rules.world;
    game->entity_random = random_seeded(~seed);
    game->snake_count =
        min_int(level->rules.mirror ? max_int(players, 2) : players, level->start_count);
    for (int i = 0; i < game->snake_count; i++)
        place_snake(game, i, &level->starts[i]);
    find_gates(game);
    entities_init(game, level);
    spawn_replenish(game);
    trails_after_step(game);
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

static bool has_twin(const struct game *game, int player)
{
    return game->rules.mirror && player == 0 && game->snake_count > 1;
}

bool game_press(struct game *game, int player, enum direction direction)
{
    if (player >= game->snake_count || game->outcome != OUTCOME_PLAYING)
        return false;
    if (game_is_spirit(game, player))
        return spirit_turn(&game->snakes[player].spirit, direction);
    bool twin_turned = has_twin(game, player) && queue_turn(game, 1, direction_opposite(direction));
    return queue_turn(game, player, direction) || twin_turned;
}

static bool is_free_to_dash(const struct snake *snake)
{
    return snake->fate == FATE_ALIVE && !snake->dash && !snake->stalled;
}

static int dash_cost(const struct snake *snake)
{
    return snake->power == SQUARE_CHILLI ? 0 : DASH_COST;
}

static bool can_pay_for_dash(const struct game *game, const struct snake *snake)
{
    return dash_cost(snake) == 0 ||
           snake->length - DASH_COST >= max_int(game->rules.min_length, SHORTEST_AFTER_DASH);
}

bool game_can_dash(const struct game *game, int player)
{
    if (!game->rules.dash || player >= game->snake_count || game->outcome != OUTCOME_PLAYING ||
        game->interlude > 0)
        return false;
    const struct snake *snake = &game->snakes[player];
    return !snake->wants_dash && is_free_to_dash(snake) && can_pay_for_dash(game, snake);
}

bool game_dash(struct game *game, int player)
{
    if (!game_can_dash(game, player) && !game_can_lay(game, player))
        return false;
    game->snakes[player].wants_dash = true;
    return true;
}

/* Where there are chains, the last dash that a snake can pay for costs its chain too. */
static void begin_dash(struct game *game, struct snake *snake)
{
    for (int owed = can_pay_for_dash(game, snake) ? dash_cost(snake) : 0; owed > 0; owed--)
        snake_pop_tail(snake, &game->board);
    if (game->rules.chain && !can_pay_for_dash(game, snake)) {
        snake->events |= snake->streak ? EVENT_SPENT : 0;
        snake->streak = snake->chain = 0;
    }
    snake->dash = DASH_MOVES;
    snake->events |= EVENT_DASH;
}

static void begin_dashes(struct game *game)
{
    for (int i = 0; i < game->snake_count; i++) {
        bool wanted = game->snakes[i].wants_dash;
        game->snakes[i].wants_dash = false;
        if (wanted && game_can_lay(game, i))
            spirit_lay(game, i);
        if (!wanted || !game_can_dash(game, i))
            continue;
        begin_dash(game, &game->snakes[i]);
        /* A twin keeps up, even if it is too short to pay. */
        if (has_twin(game, i) && is_free_to_dash(&game->snakes[1]))
            begin_dash(game, &game->snakes[1]);
    }
}

bool game_has_power(const struct game *game, enum square_kind power)
{
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].power == power)
            return true;
    return false;
}

static int distance_along(int from, int to, int size, bool wrap)
{
    int direct = max_int(from - to, to - from);
    return wrap ? min_int(direct, size - direct) : direct;
}

int game_distance_to_heads(const struct game *game, struct point at)
{
    const struct board *board = &game->board;
    bool wrap = game->rules.edges == EDGES_WRAP;
    int nearest = 2 * BOARD_MAX;
    for (int i = 0; i < game->snake_count; i++) {
        struct point head = snake_head(&game->snakes[i]);
        int distance = distance_along(at.row, head.row, board->rows, wrap) +
                       distance_along(at.column, head.column, board->columns, wrap);
        if (game->snakes[i].fate == FATE_ALIVE)
            nearest = min_int(nearest, distance);
    }
    return nearest;
}

void game_add_event(struct game *game, struct board_event event)
{
    if (game->event_count < MAX_BOARD_EVENTS)
        game->events[game->event_count++] = event;
}

int game_add_seconds(struct game *game, int seconds)
{
    if (!game->rules.time_limit)
        return 0;
    game->extra_ticks =
        clamp_int(game->extra_ticks + SECONDS(seconds), -INT32_MAX / 2, INT32_MAX / 2);
    return seconds;
}

int game_ticks_left(const struct game *game)
{
    int64_t left = (int64_t)SECONDS(game->rules.time_limit) + game->extra_ticks - game->ticks;
    return left > 0 ? (int)left : 0;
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
        tally.berries += snake->berries;
        tally.enemies += snake->enemies;
        tally.hits += snake->hits;
    }
    return tally;
}

int game_period(const struct game *game)
{
    const struct rules *rules = &game->rules;
    int come = rules->waves ? game->wave : game_tally(game).length - rules->length;
    int period = rules->pace * TICKS_PER_SECOND;
    period -=
        period * rules->pace_gain / 100 * clamp_int(come, 0, rules->pace_span) / rules->pace_span;
    return game_has_power(game, SQUARE_SNOWFLAKE) ? period * SNOWFLAKE_PERIOD / 100 : period;
}

static void advance(struct game *game)
{
    int period = game_period(game), before = game->progress;
    if (game->swap_pause > 0 || game->interlude > 0) {
        game->swap_pause -= game->swap_pause > 0;
        game->interlude -= game->interlude > 0;
        game->progress = period - 1;
        return;
    }
    game->progress += PROGRESS_PER_TICK;
    if (game->progress < period) {
        if (game->rules.dash && before < period / 2 && game->progress >= period / 2)
            step_dash_move(game);
        return;
    }
    if (game->waited < game->rules.grace && step_would_crash(game)) {
        game->waited++;
        game->progress = period;
        return;
    }
    game->progress = game->waited ? 0 : game->progress - period;
    game->waited = 0;
    game_step(game);
}

void game_tick(struct game *game)
{
    game->event_count = 0;
    for (int i = 0; i < game->snake_count; i++)
        game->snakes[i].events = 0;
    if (game->outcome != OUTCOME_PLAYING)
        return;
    game->ticks = add_capped(game->ticks, 1);
    if (game->interlude > 0 || game_has_power(game, SQUARE_SNOWFLAKE))
        game->extra_ticks = min_int(game->extra_ticks + 1, INT32_MAX / 2);
    if (game->rules.time_limit && game_ticks_left(game) == 0 && !outcome_settle_time_up(game))
        return;
    advance(game);
    begin_dashes(game);
}

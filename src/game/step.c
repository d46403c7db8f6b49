/* One step: every snake chooses a square, then they collide together, then the survivors move. */
#include "step.h"

#include "spawn.h"
#include "twist.h"

enum { LAST_MOMENT = 3 /* ticks */, BONUS_WORTH = 5 /* apples */ };

struct plan {
    bool moving; /* alive before this step */
    enum direction pressed;
    struct move move;
    enum square_kind found;
    bool near_miss;
    enum fate fate;
};

struct move game_move_from(const struct game *game, struct point from, enum direction direction)
{
    const struct board *board = &game->board;
    struct move move = {board_neighbour(board, from, direction, game->rules.edges == EDGES_WRAP),
                        direction, false};
    if (board_kind(board, move.to) == SQUARE_GATE) {
        struct point other = game->gates[point_equal(move.to, game->gates[0])];
        move.through_gate = board_gate_exit(board, other, &move.heading);
        if (move.through_gate)
            move.to = point_step(other, move.heading);
    }
    return move;
}

static struct plan choose(const struct game *game, const struct snake *snake)
{
    struct plan plan = {.moving = snake->fate == FATE_ALIVE, .fate = snake->fate};
    if (!plan.moving)
        return plan;
    plan.pressed = snake->queued ? snake->queue[0] : snake->heading;
    if (plan.pressed == direction_opposite(snake->heading)) {
        if (game->rules.reverse == REVERSE_FATAL) {
            plan.fate = FATE_REVERSED;
            plan.move.to = snake_part(snake, snake->length > 1);
            return plan;
        }
        plan.pressed = snake->heading; /* a gate turned the snake after this was queued */
    }
    plan.move = game_move_from(game, snake_head(snake), plan.pressed);
    plan.found = board_kind(&game->board, plan.move.to);
    if (plan.pressed != snake->heading && game->ticks > 0 &&
        game->ticks - snake->pressed_tick <= LAST_MOMENT)
        plan.near_miss = !square_is_open(
            board_kind(&game->board, game_move_from(game, snake_head(snake), snake->heading).to));
    if (square_is_solid(plan.found))
        plan.fate = FATE_WALL;
    return plan;
}

static bool heads_meet(const struct game *game, const struct plan *plans, int a, int b)
{
    if (!plans[b].moving || plans[b].fate == FATE_REVERSED)
        return false;
    return point_equal(plans[a].move.to, plans[b].move.to) ||
           (point_equal(plans[a].move.to, snake_head(&game->snakes[b])) &&
            point_equal(plans[b].move.to, snake_head(&game->snakes[a])));
}

static bool tail_leaves(const struct game *game, const struct plan *plans, struct point at)
{
    int owner = board_square(&game->board, at).owner;
    return game->rules.tail == TAIL_FOLLOW && plans[owner].fate == FATE_ALIVE &&
           plans[owner].found != SQUARE_APPLE && point_equal(at, snake_tail(&game->snakes[owner]));
}

static void plan_step(const struct game *game, struct plan *plans)
{
    int count = game->snake_count;
    for (int i = 0; i < count; i++)
        plans[i] = choose(game, &game->snakes[i]);
    for (int i = 0; i < count; i++)
        for (int other = 0; other < count; other++)
            if (other != i && plans[i].fate == FATE_ALIVE && heads_meet(game, plans, i, other))
                plans[i].fate = FATE_OTHER;
    /* A death keeps a tail in place, which may kill the snake behind it, and so on. */
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            struct plan *plan = &plans[i];
            if (plan->fate != FATE_ALIVE || plan->found != SQUARE_SNAKE ||
                tail_leaves(game, plans, plan->move.to))
                continue;
            plan->fate =
                board_square(&game->board, plan->move.to).owner == i ? FATE_SELF : FATE_OTHER;
            changed = true;
        }
    }
}

bool step_would_crash(const struct game *game)
{
    struct plan plans[MAX_PLAYERS];
    plan_step(game, plans);
    for (int i = 0; i < game->snake_count; i++)
        if (plans[i].moving && plans[i].fate != FATE_ALIVE)
            return true;
    return false;
}

static void die(struct snake *snake, enum fate fate, struct point hit)
{
    snake->fate = fate;
    snake->hit = hit;
    snake->queued = 0;
    snake->behind_gate = 0;
    snake->events |= EVENT_DIED;
}

/* Everything that frees squares. It comes first, since a head may take a tail's square. */
static void depart(struct game *game, struct snake *snake, const struct plan *plan)
{
    struct point head = snake_head(snake);
    game->board.squares[head.row][head.column].out = plan->pressed & 3;
    snake->events |= EVENT_MOVED | (plan->pressed != snake->heading ? EVENT_TURNED : 0);
    snake->events |= plan->near_miss ? EVENT_NEAR_MISS : 0;
    snake->heading = plan->move.heading;
    snake->queued -= snake->queued > 0;
    for (int i = 0; i < snake->queued; i++)
        snake->queue[i] = snake->queue[i + 1];
    if (plan->move.through_gate) {
        snake->behind_gate = snake->length;
        snake->gates++;
        snake->events |= EVENT_GATE;
    }
    if (plan->found != SQUARE_APPLE)
        snake_pop_tail(snake, &game->board);
}

/* What an apple is worth, once it has been counted. */
static int apple_points(const struct game *game)
{
    const struct rules *rules = &game->rules;
    bool surplus = rules->scoring == SCORING_MISSION && rules_have_mission(rules) &&
                   game_tally(game).growth > rules_apples_needed(rules);
    return surplus ? 0 : rules->points;
}

static void earn(struct snake *snake, int points)
{
    snake->last_points = points * (1 + snake->streak);
    snake->score = min_int(snake->score + snake->last_points, MAX_SCORE);
}

static void eat_apple(struct game *game, struct snake *snake, struct point at)
{
    game->board.squares[at.row][at.column].fed = true;
    snake->streak = snake->streak_left > 0 ? min_int(snake->streak + 1, MAX_MULTIPLIER - 1) : 0;
    snake->streak_left = game->rules.combo;
    snake->apples++;
    snake->events |= EVENT_GREW;
    earn(snake, apple_points(game));
}

static void arrive(struct game *game, int player, const struct plan *plan)
{
    struct snake *snake = &game->snakes[player];
    struct point to = plan->move.to;
    snake_push_head(snake, &game->board, player, to);
    if (plan->found == SQUARE_APPLE) {
        eat_apple(game, snake, to);
    } else if (snake->streak_left > 0 && --snake->streak_left == 0) {
        snake->streak = 0;
    }
    if (plan->found == SQUARE_POISON) {
        snake_pop_tail(snake, &game->board);
        snake->poisons++;
        snake->events |= EVENT_POISONED;
    } else if (plan->found == SQUARE_BONUS) {
        earn(snake, BONUS_WORTH * apple_points(game));
        snake->events |= EVENT_BONUS;
    } else if (plan->found == SQUARE_KEY) {
        snake->events |= EVENT_KEY;
    }
    if (snake->length < game->rules.min_length)
        die(snake, FATE_POISONED, to);
}

static bool is_full(const struct board *board)
{
    for (enum square_kind kind = 0; square_is_open(kind); kind++)
        if (board->count[kind] > 0)
            return false;
    return board->count[SQUARE_LOCK] == 0;
}

static bool is_accomplished(const struct game *game)
{
    const struct rules *rules = &game->rules;
    struct tally tally = game_tally(game);
    return rules_have_mission(rules) && tally.length >= rules->goal_length &&
           tally.growth >= rules->goal_growth && tally.poison >= rules->goal_poison &&
           tally.gates >= rules->goal_gates;
}

static enum outcome outcome_of(const struct game *game)
{
    int alive = 0;
    for (int i = 0; i < game->snake_count; i++)
        alive += game->snakes[i].fate == FATE_ALIVE;
    if (alive == 0 || (game->rules.ending == ENDING_FIRST_DEATH && alive < game->snake_count))
        return OUTCOME_LOST;
    if (game->rules.ending == ENDING_LAST_STANDING && alive == 1 && game->snake_count > 1)
        return OUTCOME_WON;
    return is_full(&game->board) || is_accomplished(game) ? OUTCOME_WON : OUTCOME_PLAYING;
}

/* Sets the outcome, and gives the points for a win. */
static void settle_outcome(struct game *game)
{
    const struct rules *rules = &game->rules;
    game->outcome = outcome_of(game);
    if (game->outcome != OUTCOME_WON)
        return;
    int points = rules->win_points + game_seconds_until(game, rules->par) * rules->par_points;
    for (struct snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++)
        if (snake->fate == FATE_ALIVE)
            snake->score = min_int(snake->score + points, MAX_SCORE);
}

void game_step(struct game *game)
{
    if (game->outcome != OUTCOME_PLAYING)
        return;
    struct plan plans[MAX_PLAYERS];
    int count = game->snake_count;
    plan_step(game, plans);
    for (int i = 0; i < count; i++) {
        struct snake *snake = &game->snakes[i];
        snake->events = 0;
        snake->left = (struct square){.kind = SQUARE_FLOOR};
        if (plans[i].fate == FATE_ALIVE) {
            depart(game, snake, &plans[i]);
        } else if (plans[i].moving) {
            if (plans[i].fate != FATE_REVERSED)
                snake->heading = plans[i].pressed;
            die(snake, plans[i].fate, plans[i].move.to);
        }
    }
    for (int i = 0; i < count; i++)
        if (plans[i].fate == FATE_ALIVE)
            arrive(game, i, &plans[i]);
    game->steps = add_capped(game->steps, 1);
    settle_outcome(game);
    if (game->outcome != OUTCOME_PLAYING)
        return;
    spawn_age(game);
    twists_after_step(game);
    spawn_replenish(game);
}

/* One step: every snake chooses a square, then they collide together, then the survivors move. */
#include "step.h"

#include "box.h"
#include "bump.h"
#include "contact.h"
#include "eat.h"
#include "entities.h"
#include "ground.h"
#include "move.h"
#include "spawn.h"
#include "trail.h"
#include "twist.h"
#include "wave.h"

enum { LAST_MOMENT = 3 /* ticks */, GAP_EVERY = 3 /* steps */ };

enum movers { ALL_SNAKES, DASHING_SNAKES };

static struct plan choose(const struct game *game, const struct snake *snake, enum movers movers)
{
    bool is_due = movers == ALL_SNAKES || (snake->dash > 0 && !snake->half_stepped);
    struct plan plan = {.moving = snake->fate == FATE_ALIVE && is_due, .fate = snake->fate};
    if (!plan.moving)
        return plan;
    move_steer(game, snake, &plan);
    if (plan.pressed == direction_opposite(snake->heading)) {
        if (game->rules.reverse == REVERSE_FATAL) {
            plan.fate = FATE_REVERSED;
            plan.move.to = snake_part(snake, snake->length > 1);
            return plan;
        }
        plan.pressed = snake->heading; /* a gate turned the snake after this was queued */
    }
    plan.move = move_of(game, snake, plan.pressed);
    plan.found = eat_what_is_at(game, plan.move);
    plan.grows = (plan.found == SQUARE_APPLE || snake->growing > 0) &&
                 (!game->rules.max_length || snake->length < game->rules.max_length);
    if (plan.pressed != snake->heading && game->ticks > 0 && !snake->stalled &&
        game->ticks - snake->pressed_tick <= LAST_MOMENT)
        plan.near_miss =
            !square_is_open(board_kind(&game->board, move_of(game, snake, snake->heading).to));
    if (game_is_blocked(game, plan.move))
        plan.fate = FATE_WALL;
    return plan;
}

static bool is_safe(const struct plan *plan)
{
    return plan->moving && plan->fate == FATE_ALIVE;
}

static bool heads_meet(const struct game *game, const struct plan *plans, int a, int b)
{
    if (!plans[b].moving || plans[b].fate == FATE_REVERSED || plans[b].fate == FATE_WALL)
        return false;
    return point_equal(plans[a].move.to, plans[b].move.to) ||
           (point_equal(plans[a].move.to, snake_head(&game->snakes[b])) &&
            point_equal(plans[b].move.to, snake_head(&game->snakes[a])));
}

static bool tail_leaves(const struct game *game, const struct plan *plans, struct point at)
{
    int owner = board_square(&game->board, at).owner;
    return game->rules.tail == TAIL_FOLLOW && is_safe(&plans[owner]) && !plans[owner].grows &&
           point_equal(at, snake_tail(&game->snakes[owner]));
}

static enum fate hazard_of(const struct game *game, int player, struct point to)
{
    enum fate fate = ground_threat(game, to);
    return fate != FATE_ALIVE ? fate : contact_threat(game, &game->snakes[player], to);
}

static void plan_step(const struct game *game, struct plan *plans, enum movers movers)
{
    int count = game->snake_count;
    for (int i = 0; i < count; i++)
        plans[i] = choose(game, &game->snakes[i], movers);
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < count; other++)
            if (other != i && is_safe(&plans[i]) && heads_meet(game, plans, i, other))
                plans[i].fate = FATE_OTHER;
        if (is_safe(&plans[i]) && plans[i].found != SQUARE_SNAKE)
            plans[i].fate = hazard_of(game, i, plans[i].move.to);
    }
    /* A death keeps a tail in place, which may kill the snake behind it, and so on. */
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            struct plan *plan = &plans[i];
            if (!is_safe(plan) || plan->found != SQUARE_SNAKE ||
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
    plan_step(game, plans, ALL_SNAKES);
    for (int i = 0; i < game->snake_count; i++)
        if (plans[i].moving && plans[i].fate != FATE_ALIVE && !game->snakes[i].stalled)
            return true;
    return false;
}

static void die(struct snake *snake, enum fate fate, struct point hit)
{
    snake->fate = fate;
    snake->hit = hit;
    snake->queued = 0;
    snake->behind_gate = 0;
    snake->dash = 0;
    snake->power = SQUARE_FLOOR;
    snake->events |= EVENT_DIED;
}

/* Everything that frees squares. It comes first, since a head may take a tail's square. */
static void depart(struct game *game, struct snake *snake, const struct plan *plan)
{
    struct point head = snake_head(snake);
    struct square *square = &game->board.squares[head.row][head.column];
    square->out = plan->pressed & 3;
    square->gap = game->rules.gaps && square->in == square->out && game->steps % GAP_EVERY == 0;
    snake->events |= EVENT_MOVED | (plan->pressed != snake->heading ? EVENT_TURNED : 0);
    snake->events |= plan->near_miss ? EVENT_NEAR_MISS : 0;
    snake->heading = plan->move.heading;
    snake->stalled = 0;
    move_spend_turn(snake, plan);
    if (plan->move.through_gate) {
        snake->behind_gate = snake->length;
        snake->gates++;
        snake->events |= EVENT_GATE;
    }
    if (!plan->grows) {
        snake_pop_tail(snake, &game->board);
        snake->growing = 0;
    } else if (plan->found != SQUARE_APPLE) {
        snake->growing--;
    }
}

static void arrive(struct game *game, int player, const struct plan *plan)
{
    struct snake *snake = &game->snakes[player];
    eat(game, player, plan->found);
    contact_touch(game, player);
    snake->dash -= snake->dash > 0;
    if (snake->length < game->rules.min_length)
        die(snake, FATE_POISONED, plan->move.to);
}

static bool is_full(const struct board *board)
{
    for (enum square_kind kind = 0; kind < SQUARE_KINDS; kind++)
        if (square_is_open(kind) && board->count[kind] > 0)
            return false;
    return board->count[SQUARE_LOCK] == 0;
}

static bool is_accomplished(const struct game *game)
{
    const struct rules *rules = &game->rules;
    struct tally tally = game_tally(game);
    return rules_have_mission(rules) && tally.length >= rules->goal_length &&
           tally.growth >= rules->goal_growth && tally.poison >= rules->goal_poison &&
           tally.gates >= rules->goal_gates && tally.berries >= rules->goal_berries &&
           tally.enemies >= rules->goal_enemies && tally.hits >= rules->goal_hits;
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

/* Sets the outcome, and gives the points for a win. Returns whether the game goes on. */
static bool settle_outcome(struct game *game)
{
    const struct rules *rules = &game->rules;
    game->outcome = outcome_of(game);
    if (game->outcome != OUTCOME_WON)
        return game->outcome == OUTCOME_PLAYING;
    int points = rules->win_points + game_seconds_until(game, rules->par) * rules->par_points;
    for (struct snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++)
        if (snake->fate == FATE_ALIVE)
            snake->score = min_int(snake->score + points, MAX_SCORE);
    return false;
}

static void move_snakes(struct game *game, struct plan *plans)
{
    for (int i = 0; i < game->snake_count; i++) {
        struct snake *snake = &game->snakes[i];
        if (plans[i].moving && plans[i].fate != FATE_ALIVE)
            bump(game, i, &plans[i]);
        if (is_safe(&plans[i])) {
            depart(game, snake, &plans[i]);
        } else if (plans[i].moving) {
            if (plans[i].fate != FATE_REVERSED)
                snake->heading = plans[i].pressed;
            die(snake, plans[i].fate, plans[i].move.to);
        }
    }
    /* Every head is down before any eats, so that no magnet takes what another head has found. */
    for (int i = 0; i < game->snake_count; i++)
        if (is_safe(&plans[i]))
            snake_push_head(&game->snakes[i], &game->board, i, plans[i].move.to);
    for (int i = 0; i < game->snake_count; i++)
        if (is_safe(&plans[i]))
            arrive(game, i, &plans[i]);
}

/* The extra move never crashes. It is left out, so that the next step has its grace. */
void step_dash_move(struct game *game)
{
    struct plan plans[MAX_PLAYERS];
    bool any = false;
    plan_step(game, plans, DASHING_SNAKES);
    for (int i = 0; i < game->snake_count; i++) {
        plans[i].moving = is_safe(&plans[i]);
        if (plans[i].moving) {
            game->snakes[i].left = (struct square){.kind = SQUARE_FLOOR};
            game->snakes[i].half_stepped = any = true;
        }
    }
    if (!any)
        return;
    move_snakes(game, plans);
    boxes_slide_kicked(game);
    if (!settle_outcome(game))
        return;
    spawn_forget_eaten(game);
    spawn_bonuses(game);
    twists_after_dash_move(game);
    spawn_replenish(game);
}

void game_step(struct game *game)
{
    if (game->outcome != OUTCOME_PLAYING)
        return;
    struct plan plans[MAX_PLAYERS];
    plan_step(game, plans, ALL_SNAKES);
    game->event_count = 0;
    for (struct snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++) {
        snake->events = 0;
        snake->left = (struct square){.kind = SQUARE_FLOOR};
        snake->half_stepped = false;
        snake->safe -= snake->safe > 0;
        if (snake->power_left > 0 && --snake->power_left == 0)
            snake->power = SQUARE_FLOOR;
    }
    move_snakes(game, plans);
    game->steps = add_capped(game->steps, 1);
    entities_step(game);
    if (!settle_outcome(game))
        return;
    spawn_age(game);
    twists_after_step(game);
    waves_after_step(game);
    trails_after_step(game);
    spawn_replenish(game);
}

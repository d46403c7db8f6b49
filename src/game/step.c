/* One step: every snake chooses a square, then they collide together, then the survivors move. */
#include "step.h"

#include "bells.h"
#include "box.h"
#include "bump.h"
#include "contact.h"
#include "eat.h"
#include "entities.h"
#include "move.h"
#include "outcome.h"
#include "remains.h"
#include "spawn.h"
#include "spirit.h"
#include "trail.h"
#include "twist.h"
#include "wave.h"

enum { GAP_EVERY = 3 /* steps */ };

bool step_would_crash(const struct game *game)
{
    struct plan plans[MAX_PLAYERS];
    plan_step(game, plans, ALL_SNAKES);
    for (int i = 0; i < game->snake_count; i++)
        if (plans[i].moving && plans[i].fate != FATE_ALIVE && !plans[i].gives_way &&
            !game->snakes[i].stalled)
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
    snake->died_at = snake_head(snake);
    snake->spirit = (struct spirit){.at = snake->died_at,
                                    .from = snake->died_at,
                                    .heading = direction_opposite(snake->heading)};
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
    snake->events |= plan->wins_head_on ? EVENT_WON_HEAD_ON : 0;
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
    bells_ring(game, player);
    snake->dash -= snake->dash > 0;
    if (snake->length == 0 || snake->length + snake->growing < game->rules.min_length)
        die(snake, FATE_POISONED, plan->move.to);
}

static void crash(struct game *game, int player, const struct plan *plan)
{
    struct snake *snake = &game->snakes[player];
    if (plan->fate != FATE_REVERSED)
        snake->heading = plan->pressed;
    die(snake, plan->fate, plan->move.to);
    if (plan->killer >= 0 && plan->killer != player)
        game->snakes[plan->killer].kills++;
    if (plan->loses_head)
        snake_pop_head(snake, &game->board);
}

static void move_snakes(struct game *game, struct plan *plans)
{
    for (int i = 0; i < game->snake_count; i++) {
        if (plans[i].moving && plans[i].fate != FATE_ALIVE)
            bump(game, i, &plans[i]);
        if (plan_is_safe(&plans[i]))
            depart(game, &game->snakes[i], &plans[i]);
        else if (plans[i].moving)
            crash(game, i, &plans[i]);
    }
    /* Every head is down before any eats, so that no magnet takes what another head has found. */
    for (int i = 0; i < game->snake_count; i++)
        if (plan_is_safe(&plans[i]))
            snake_push_head(&game->snakes[i], &game->board, i, plans[i].move.to);
    for (int i = 0; i < game->snake_count; i++)
        if (plan_is_safe(&plans[i]))
            arrive(game, i, &plans[i]);
    for (int i = 0; i < game->snake_count; i++)
        if (plan_is_safe(&plans[i]) && plans[i].found == SQUARE_SCISSORS)
            remains_cut_rivals(game, i);
}

/* The extra move never crashes. It is left out, so that the next step has its grace. */
void step_dash_move(struct game *game)
{
    struct plan plans[MAX_PLAYERS];
    bool any = false;
    plan_step(game, plans, DASHING_SNAKES);
    for (int i = 0; i < game->snake_count; i++) {
        plans[i].moving = plan_is_safe(&plans[i]) && !plans[i].wins_head_on;
        if (plans[i].moving) {
            game->snakes[i].left = (struct square){.kind = SQUARE_FLOOR};
            game->snakes[i].half_stepped = any = true;
        }
    }
    if (!any)
        return;
    move_snakes(game, plans);
    boxes_slide_kicked(game);
    if (!outcome_settle(game))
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
    remains_turn_to_fruit(game);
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
    spirits_step(game);
    entities_step(game);
    if (!outcome_settle(game))
        return;
    spawn_age(game);
    twists_after_step(game);
    waves_after_step(game);
    trails_after_step(game);
    bells_after_step(game);
    spawn_replenish(game);
}

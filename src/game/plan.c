#include "plan.h"

#include "bump.h"
#include "contact.h"
#include "eat.h"
#include "ground.h"
#include "move.h"

enum { LAST_MOMENT = 3 /* ticks */ };

static struct plan choose(const struct game *game, const struct snake *snake, enum movers movers)
{
    bool is_due = movers == ALL_SNAKES || (snake->dash > 0 && !snake->half_stepped);
    struct plan plan = {
        .moving = snake->fate == FATE_ALIVE && is_due, .fate = snake->fate, .killer = -1};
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
    if (plan.found == SQUARE_EGG)
        plan.killer = board_square(&game->board, plan.move.to).owner;
    return plan;
}

static bool heads_meet(const struct game *game, const struct plan *plans, int a, int b)
{
    if (!plans[b].moving || plans[b].fate == FATE_REVERSED || plans[b].fate == FATE_WALL)
        return false;
    return point_equal(plans[a].move.to, plans[b].move.to) ||
           (point_equal(plans[a].move.to, snake_head(&game->snakes[b])) &&
            point_equal(plans[b].move.to, snake_head(&game->snakes[a])));
}

static void crash_into(const struct game *game, struct plan *plan, int player, int other)
{
    plan->fate = other == player ? FATE_SELF : FATE_OTHER;
    plan->killer = other;
    plan->gives_way = rules_are_partners(&game->rules, player, other);
}

/* Decides the meeting for snake `a`. Of two partners who want one square, the first gets it. */
static void meet(const struct game *game, struct plan *plans, int a, int b)
{
    bool swap = !point_equal(plans[a].move.to, plans[b].move.to);
    if (rules_are_partners(&game->rules, a, b)) {
        if (a > b && plan_is_safe(&plans[a]))
            crash_into(game, &plans[a], a, b);
    } else if (game->rules.head_on == HEAD_ON_BOTH ||
               snake_lead(&game->snakes[a], &game->snakes[b], 0) <= 0) {
        crash_into(game, &plans[a], a, b);
    } else if (swap && plan_is_safe(&plans[a]) && bump_is_survived(game, &game->snakes[b])) {
        crash_into(game, &plans[a], a, b);
        plans[a].gives_way = true;
    } else {
        plans[a].wins_head_on = true;
        plans[b].loses_head |= swap;
    }
}

/* Whether the square that it goes to is the head of a snake that it has beaten. */
static bool takes_head(const struct game *game, const struct plan *plans, int player)
{
    struct point to = plans[player].move.to;
    int owner = board_square(&game->board, to).owner;
    return plans[player].wins_head_on && plans[owner].loses_head &&
           point_equal(to, snake_head(&game->snakes[owner]));
}

static bool tail_leaves(const struct game *game, const struct plan *plans, struct point at)
{
    int owner = board_square(&game->board, at).owner;
    return game->rules.tail == TAIL_FOLLOW && plan_is_safe(&plans[owner]) && !plans[owner].grows &&
           point_equal(at, snake_tail(&game->snakes[owner]));
}

static enum fate hazard_of(const struct game *game, int player, struct point to)
{
    enum fate fate = ground_threat(game, to);
    return fate != FATE_ALIVE ? fate : contact_threat(game, &game->snakes[player], to);
}

void plan_step(const struct game *game, struct plan *plans, enum movers movers)
{
    int count = game->snake_count;
    for (int i = 0; i < count; i++)
        plans[i] = choose(game, &game->snakes[i], movers);
    for (int i = 0; i < count; i++) {
        bool was_safe = plan_is_safe(&plans[i]);
        for (int other = 0; other < count; other++)
            if (other != i && was_safe && heads_meet(game, plans, i, other))
                meet(game, plans, i, other);
        if (plans[i].found == SQUARE_EGG)
            plans[i].gives_way = rules_are_partners(&game->rules, i, plans[i].killer);
        if (plan_is_safe(&plans[i]) && plans[i].found != SQUARE_SNAKE)
            plans[i].fate = hazard_of(game, i, plans[i].move.to);
    }
    /* A death keeps a tail in place, which may kill the snake behind it, and so on. */
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            struct plan *plan = &plans[i];
            if (!plan_is_safe(plan) || plan->found != SQUARE_SNAKE ||
                tail_leaves(game, plans, plan->move.to) || takes_head(game, plans, i))
                continue;
            crash_into(game, plan, i, board_square(&game->board, plan->move.to).owner);
            changed = true;
        }
    }
}

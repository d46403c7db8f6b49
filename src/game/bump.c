#include "bump.h"

#include "contact.h"
#include "move.h"

enum { LOOK_AHEAD = 8 };

/* It has only just paid for a crash, or still stands before the wall that it paid for. */
static bool has_paid(const struct snake *snake, enum fate crash)
{
    return snake->safe > 0 || (snake->stalled && crash == FATE_WALL);
}

/* With its shield, or else with time and its chain. */
static void pay_for_crash(struct game *game, struct snake *snake, struct point at)
{
    if (snake->shield) {
        snake->shield = false;
        snake->lost_seconds = 0;
    } else {
        snake->lost_seconds = -game_add_seconds(game, -game->rules.crash_seconds);
        snake->streak = snake->streak_left = snake->chain = 0;
        snake->bumps++;
    }
    snake->safe = SAFE_STEPS;
    snake->hit = at;
    snake->events |= EVENT_BUMPED;
}

int bump_room_towards(const struct game *game, const struct snake *snake, enum direction way)
{
    struct move move = move_of(game, snake, way);
    int room = 0;
    for (; room < LOOK_AHEAD && square_is_open(board_kind(&game->board, move.to)) &&
           !game_is_blocked(game, move);
         room++)
        move = game_move_from(game, move.to, move.heading);
    return room;
}

/* For a player who does not turn, or cannot: the freer side, or else back the way that it came. */
static void turn_by_itself(struct game *game, struct snake *snake)
{
    enum direction left = direction_turn(snake->heading, -1), right = direction_opposite(left);
    int room_left = bump_room_towards(game, snake, left),
        room_right = bump_room_towards(game, snake, right);
    if (room_left + room_right > 0) {
        snake->queue[0] = room_left > room_right ? left : right;
        snake->queued = 1;
        return;
    }
    if (snake->length > max_int(game->rules.min_length, 2))
        snake_pop_tail(snake, &game->board); /* in the end this frees a snake that is shut in */
    snake_reverse(snake, &game->board);
}

static void stall(struct game *game, struct snake *snake, struct plan *plan)
{
    plan->moving = false;
    snake->dash = 0;
    move_spend_turn(snake, plan);
    if (++snake->stalled % LONGEST_STALL == 0 && snake->queued == 0)
        turn_by_itself(game, snake);
}

/* A snake that runs into itself bites off all that is behind. False if too little would be left. */
static bool bite_tail(struct game *game, struct snake *snake, struct point at)
{
    int kept = 0;
    while (kept < snake->length && !point_equal(snake_part(snake, kept), at))
        kept++;
    if (kept < max_int(game->rules.min_length, 2))
        return false;
    while (snake->length > kept)
        snake_pop_tail(snake, &game->board);
    snake->left.kind = SQUARE_FLOOR;
    return true;
}

bool bump_is_survived(const struct game *game, const struct snake *snake)
{
    return snake->safe > 1 || snake->shield || game->rules.crash == CRASH_BUMP;
}

void bump(struct game *game, int player, struct plan *plan)
{
    struct snake *snake = &game->snakes[player];
    if (plan->gives_way || (plan->fate == FATE_WALL && game->rules.walls == WALLS_STALL)) {
        snake->events |= snake->stalled ? 0 : EVENT_STALLED;
    } else if (!has_paid(snake, plan->fate)) {
        if (!snake->shield && game->rules.crash == CRASH_FATAL)
            return;
        pay_for_crash(game, snake, plan->move.to);
    }
    bool goes_on = false;
    if (plan->fate == FATE_SELF) {
        goes_on = bite_tail(game, snake, plan->move.to);
    } else if (plan->fate == FATE_ENEMY || plan->fate == FATE_BURNT || plan->fate == FATE_MINE) {
        if (plan->fate == FATE_MINE)
            board_put_ground(&game->board, plan->move.to, GROUND_PLAIN);
        goes_on = contact_knock_out(game, player, plan->move.to);
    }
    plan->fate = FATE_ALIVE;
    if (!goes_on)
        stall(game, snake, plan);
}

/* Where a head goes: through gates, beneath things, and as the ground makes it. */
#include "move.h"

/* `partners` has a bit for each snake that is passed beneath, as its egg is. */
static bool is_passed_under(const struct board *board, struct point at, bool drilling,
                            unsigned partners)
{
    enum square_kind kind = board_kind(board, at);
    if (drilling)
        return !square_is_open(kind) && kind != SQUARE_OUTSIDE;
    if (kind == SQUARE_SNAKE || kind == SQUARE_EGG)
        return board_square(board, at).gap || partners & 1U << board_square(board, at).owner;
    return square_has(kind, TRAIT_UNDERPASS);
}

static struct move move_from(const struct game *game, struct point from, enum direction direction,
                             bool drilling, unsigned partners)
{
    const struct board *board = &game->board;
    bool wrap = game->rules.edges == EDGES_WRAP;
    struct move move = {board_neighbour(board, from, direction, wrap), direction, false};
    if (board_kind(board, move.to) == SQUARE_GATE) {
        struct point other = game->gates[point_equal(move.to, game->gates[0])];
        move.through_gate = board_gate_exit(board, other, &move.heading);
        if (move.through_gate)
            move.to = point_step(other, move.heading);
    }
    struct point beyond = move.to;
    for (int i = 0; i < LONGEST_TUNNEL && is_passed_under(board, beyond, drilling, partners); i++)
        beyond = board_neighbour(board, beyond, move.heading, wrap);
    if (square_is_open(board_kind(board, beyond)))
        move.to = beyond;
    return move;
}

struct move game_move_from(const struct game *game, struct point from, enum direction direction)
{
    return move_from(game, from, direction, false, 0);
}

struct move game_drill_from(const struct game *game, struct point from, enum direction direction)
{
    return move_from(game, from, direction, true, 0);
}

struct move move_of(const struct game *game, const struct snake *snake, enum direction direction)
{
    int player = (int)(snake - game->snakes);
    unsigned partners = game->rules.teams ? game_side_of(game, player) & ~(1U << player) : 0;
    return move_from(game, snake_head(snake), direction, snake->power == SQUARE_DRILL, partners);
}

struct move game_move_of(const struct game *game, int player, enum direction direction)
{
    return move_of(game, &game->snakes[player], direction);
}

int game_forced_direction(const struct game *game, struct point at, enum direction heading)
{
    enum ground ground = board_ground(&game->board, at);
    int arrow = ground_arrow(ground);
    if (ground == GROUND_ICE)
        return (int)heading;
    return arrow == (int)direction_opposite(heading) ? -1 : arrow;
}

bool game_is_blocked(const struct game *game, struct move move)
{
    return square_is_solid(board_kind(&game->board, move.to)) ||
           ground_arrow(board_ground(&game->board, move.to)) ==
               (int)direction_opposite(move.heading);
}

/* Where walls do not kill, a turn that comes a little early waits for its opening. */
static bool waits_for_opening(const struct game *game, const struct snake *snake)
{
    return (game->rules.walls == WALLS_STALL || game->rules.crash == CRASH_BUMP) &&
           game_is_blocked(game, move_of(game, snake, snake->queue[0])) &&
           !game_is_blocked(game, move_of(game, snake, snake->heading));
}

void move_steer(const struct game *game, const struct snake *snake, struct plan *plan)
{
    /* A snake that stands still has its grip back. */
    int forced =
        snake->stalled ? -1 : game_forced_direction(game, snake_head(snake), snake->heading);
    plan->pressed = forced < 0 ? snake->heading : (enum direction)forced;
    if (snake->queued == 0)
        return;
    if (forced >= 0) {
        /* A turn to the side is kept. Any other would be a repeat or a reverse by then. */
        plan->steered = snake->queue[0] == plan->pressed ||
                        snake->queue[0] == direction_opposite(plan->pressed);
        return;
    }
    bool waits = waits_for_opening(game, snake);
    plan->steered = !waits || snake->held >= LONGEST_HOLD;
    if (!waits)
        plan->pressed = snake->queue[0];
}

void move_spend_turn(struct snake *snake, const struct plan *plan)
{
    if (plan->steered)
        snake_pop_turn(snake);
    else if (snake->queued > 0)
        snake->held = min_int(snake->held + 1, LONGEST_HOLD);
}

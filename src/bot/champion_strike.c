#include "champion_strike.h"

/* In squares. With a safe lead it keeps its length, and waits for a sure strike. */
enum { ENEMY_BERTH = 3, CHASE_FROM = 5, CHASE_WITHIN = 9, CHASE_ROOM = 24, SAFE_LEAD = 3 };

static int ticks_until(const struct game *game, int progress)
{
    return (progress - game->progress + PROGRESS_PER_TICK - 1) / PROGRESS_PER_TICK;
}

static bool has_extra_move(const struct game *game, const struct snake *snake)
{
    return snake->dash > 0 && !snake->half_stepped && game->progress < game_period(game) / 2;
}

int strike_ticks_until_move(const struct game *game, const struct snake *snake)
{
    return ticks_until(game, game_period(game) / (has_extra_move(game, snake) ? 2 : 1));
}

static bool is_safe(const struct game *game, struct move move)
{
    if (!square_is_open(board_kind(&game->board, move.to)) ||
        board_ground(&game->board, move.to) != GROUND_PLAIN)
        return false;
    for (int i = 0; i < game->entity_count; i++)
        if (point_distance(game->entities[i].at, move.to) < ENEMY_BERTH)
            return false;
    return true;
}

static struct move onward(const struct game *game, struct move move, int quarters)
{
    return game_move_from(game, move.to, direction_turn(move.heading, quarters));
}

/* Whether there are two safe moves after this one. */
static bool has_way_out(const struct game *game, struct move move)
{
    for (int i = 0; i < 9; i++) {
        struct move next = onward(game, move, i / 3 - 1);
        if (is_safe(game, next) && is_safe(game, onward(game, next, i % 3 - 1)))
            return true;
    }
    return false;
}

/* Whether the squares within easy reach of this move are enough to turn round in. */
static bool has_room(const struct game *game, struct move move)
{
    struct point found[CHASE_ROOM] = {move.to};
    int count = 1;
    for (int i = 0; i < count * DIRECTION_COUNT && count < CHASE_ROOM; i++) {
        struct point at = point_step(found[i / DIRECTION_COUNT], i % DIRECTION_COUNT);
        bool is_new = square_is_open(board_kind(&game->board, at));
        for (int known = 0; known < count && is_new; known++)
            is_new = !point_equal(found[known], at);
        if (is_new)
            found[count++] = at;
    }
    return count == CHASE_ROOM;
}

static bool hits(const struct game *game, struct move move, struct point target)
{
    return point_equal(move.to, target) && is_safe(game, move) && has_way_out(game, move);
}

static enum direction next_way_of(const struct snake *snake)
{
    return snake->queued ? snake->queue[0] : snake->heading;
}

static bool wins_head_on(const struct game *game, const struct snake *own,
                         const struct snake *other, int cost)
{
    return game->rules.head_on == HEAD_ON_LONGER && snake_lead(own, other, 2) > cost;
}

/* With a move to spare it lies in the other's way, whatever their lengths, or else meets its head
 * from two squares off. Without one, it can only meet the head. */
static bool aim(const struct game *game, int player, int victim, bool begins_dash,
                enum direction *direction)
{
    const struct snake *own = &game->snakes[player], *other = &game->snakes[victim];
    struct point target = game_move_of(game, victim, next_way_of(other)).to;
    bool spare = begins_dash || has_extra_move(game, own);
    bool longer = wins_head_on(game, own, other, begins_dash ? DASH_COST : 0);
    for (int i = 0; i < 3 && (spare || longer); i++) {
        *direction = direction_turn(own->heading, i - 1);
        if (hits(game, game_move_of(game, player, *direction), target))
            return true;
    }
    for (int i = 0; i < 9 && spare && longer; i++) {
        *direction = direction_turn(own->heading, i / 3 - 1);
        struct move first = game_move_of(game, player, *direction);
        if (is_safe(game, first) && hits(game, onward(game, first, i % 3 - 1), target))
            return true;
    }
    return false;
}

/* In a dash it makes for the way ahead of the other's nose, where the next strike will be. */
static bool chase(const struct game *game, int player, int victim, bool begins_dash,
                  enum direction *direction)
{
    const struct snake *own = &game->snakes[player], *other = &game->snakes[victim];
    struct move next = game_move_of(game, victim, next_way_of(other));
    struct point ahead = point_step(next.to, next.heading);
    int least = begins_dash ? CHASE_FROM : CHASE_WITHIN;
    int lead = own->length - other->length;
    if (begins_dash ? lead >= SAFE_LEAD && own->power != SQUARE_CHILLI : own->dash == 0)
        return false;
    bool found = false;
    for (int quarters = -1; quarters <= 1; quarters++) {
        enum direction way = direction_turn(own->heading, quarters);
        struct move move = game_move_of(game, player, way);
        int distance = point_distance(move.to, ahead);
        if (distance < least && is_safe(game, move) && has_way_out(game, move) &&
            has_room(game, move) && !point_equal(move.to, next.to)) {
            least = distance;
            *direction = way;
            found = true;
        }
    }
    return found;
}

static bool is_prey(const struct game *game, int player, int victim)
{
    const struct snake *other = &game->snakes[victim];
    return !(game_side_of(game, player) >> victim & 1) && other->fate == FATE_ALIVE &&
           !other->shield && !other->safe && !has_extra_move(game, other) &&
           other->power != SQUARE_DRILL &&
           game_forced_direction(game, snake_head(other), other->heading) < 0;
}

static bool strike(const struct game *game, int player, bool begins_dash, enum direction *direction)
{
    const struct snake *own = &game->snakes[player];
    if (!game->rules.dash || own->queued ||
        game_forced_direction(game, snake_head(own), own->heading) >= 0)
        return false;
    for (int victim = 0; victim < game->snake_count; victim++)
        if (is_prey(game, player, victim) && aim(game, player, victim, begins_dash, direction))
            return true;
    for (int victim = 0; victim < game->snake_count; victim++)
        if (is_prey(game, player, victim) && chase(game, player, victim, begins_dash, direction))
            return true;
    return false;
}

/* A dash begins at the end of the tick in which it is pressed. */
bool strike_with_dash(const struct game *game, int player, enum direction *direction)
{
    return game_can_dash(game, player) && ticks_until(game, game_period(game) / 2) == 2 &&
           strike(game, player, true, direction);
}

bool strike_without_dash(const struct game *game, int player, enum direction *direction)
{
    return strike(game, player, false, direction);
}

#include "snake/bot/haunt.h"

enum {
    EGG_LEAD = EGG_FALL_STEPS + 4, /* squares ahead of a head, so that the egg has room to land */
    MEETING_LEAD = 2,
    NEAR_ENOUGH = 2, /* to give up an egg that is lying */
    ROUGHLY = 5,     /* to lay one while it has none */
};

/* The longest living snake among `snakes`, or NULL. */
static const struct snake *longest_of(const struct game *game, unsigned snakes)
{
    const struct snake *longest = NULL;
    for (int i = 0; i < game->snake_count; i++) {
        const struct snake *snake = &game->snakes[i];
        if (snakes & 1U << i && snake->fate == FATE_ALIVE &&
            (!longest || snake->length > longest->length))
            longest = snake;
    }
    return longest;
}

static bool is_open(const struct game *game, struct move move)
{
    return square_is_open(board_kind(&game->board, move.to));
}

/* Where it will be if it turns only when it must. */
static struct point square_ahead(const struct game *game, const struct snake *snake, int steps)
{
    struct move at = {snake_head(snake), snake->heading, false};
    for (int i = 0; i < steps; i++) {
        struct move next = game_move_from(game, at.to, at.heading);
        for (int quarters = 1; quarters >= -1 && !is_open(game, next); quarters -= 2)
            next = game_move_from(game, at.to, direction_turn(at.heading, quarters));
        if (is_open(game, next))
            at = next;
    }
    return at.to;
}

/* It keeps its heading while that brings it nearer. */
static enum direction towards(const struct spirit *spirit, struct point goal)
{
    for (int quarters = 0; quarters < DIRECTION_COUNT; quarters++) {
        enum direction way = direction_turn(spirit->heading, quarters);
        if (point_distance(point_step(spirit->at, way), goal) < point_distance(spirit->at, goal))
            return way;
    }
    return spirit->heading;
}

struct haunt haunt_decide(const struct game *game, int player)
{
    const struct spirit *spirit = &game->snakes[player].spirit;
    unsigned side = game_side_of(game, player);
    const struct snake *partner = longest_of(game, side), *rival = longest_of(game, ~side);
    struct haunt haunt = {spirit->heading, false};
    if (rival) {
        struct point nest = square_ahead(game, rival, EGG_LEAD);
        haunt.direction = towards(spirit, nest);
        int reach = spirit->egg == EGG_NONE ? ROUGHLY : NEAR_ENOUGH;
        haunt.lays = point_distance(spirit->at, nest) <= reach && game_can_lay(game, player);
    }
    if (partner)
        haunt.direction = towards(spirit, square_ahead(game, partner, MEETING_LEAD));
    return haunt;
}

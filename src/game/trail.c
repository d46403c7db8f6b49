#include "trail.h"

#include "spawn.h"
#include "step.h"
#include "wave.h"

enum {
    SHORTEST_RUN = 3, /* from one corner to the next */
    LONGEST_RUN = 8,
    WANTED_LENGTH = 9,
    RUN_OUT = 2,     /* free squares past a corner or the end, for a player who turns late */
    LEAD_IN = 4,     /* squares from a head or an apple to the trail that follows it */
    LEFT_BEHIND = 5, /* squares from any head */
    TRAIL_SECONDS = 1,
    TRIES = 10,
};

static bool has_fruit(const struct game *game, struct point at)
{
    return square_has(board_kind(&game->board, at), TRAIT_FRUIT);
}

static bool is_runway(const struct board *board, struct point at)
{
    enum ground ground = board_ground(board, at);
    return !square_is_solid(board_kind(board, at)) &&
           (ground == GROUND_PLAIN || ground == GROUND_ICE);
}

/* Trails keep a square apart, so that each reads as one line. */
static bool is_free(const struct game *game, const struct trail *trail, struct point at)
{
    if (board_kind(&game->board, at) != SQUARE_FLOOR || !is_runway(&game->board, at))
        return false;
    for (enum direction side = UP; side < DIRECTION_COUNT; side++)
        if (has_fruit(game, point_step(at, side)))
            return false;
    for (int i = 0; i + 1 < trail->length; i++)
        if (point_distance(trail->squares[i], at) <= 1)
            return false;
    return true;
}

static bool has_run_out(const struct game *game, struct point at, enum direction heading)
{
    if (board_ground(&game->board, at) != GROUND_PLAIN)
        return false;
    for (int i = 0; i < RUN_OUT; i++) {
        at = board_neighbour(&game->board, at, heading, game->rules.edges == EDGES_WRAP);
        if (!is_runway(&game->board, at))
            return false;
    }
    return true;
}

/* Adds a straight run after `from`. False, with nothing added, if there is no room for one. */
static bool add_run(struct game *game, struct trail *trail, struct point from,
                    enum direction heading)
{
    int before = trail->length, kept = before;
    int wanted = SHORTEST_RUN + random_below(&game->random, LONGEST_RUN - SHORTEST_RUN + 1);
    for (struct point at = point_step(from, heading);
         trail->length < min_int(before + wanted, MAX_TRAIL_LENGTH) && is_free(game, trail, at);
         at = point_step(at, heading)) {
        trail->squares[trail->length++] = at;
        if (trail->length - before >= SHORTEST_RUN && has_run_out(game, at, heading))
            kept = trail->length;
    }
    trail->length = kept;
    return kept > before;
}

static bool lay(struct game *game, struct trail *trail, struct point from, enum direction heading)
{
    bool goes_on = add_run(game, trail, from, heading);
    while (goes_on && trail->length < WANTED_LENGTH) {
        struct point corner = trail->squares[trail->length - 1];
        heading = direction_turn(heading, 2 * random_below(&game->random, 2) - 1);
        if (add_run(game, trail, corner, heading))
            continue;
        heading = direction_opposite(heading);
        goes_on = add_run(game, trail, corner, heading);
    }
    if (!goes_on)
        trail->length = 0;
    for (int i = 0; i < trail->length; i++)
        board_put(&game->board, trail->squares[i],
                  i + 1 < trail->length ? SQUARE_BERRY : SQUARE_APPLE);
    trail->heading = heading;
    return goes_on;
}

/* Straight on from the last one laid, or from the head if there is none; failing that, anywhere. */
static void lay_next(struct game *game, struct trail *trail)
{
    const struct trail *last = &game->trails[game->last_trail];
    const struct snake *snake = &game->snakes[0];
    struct point from = last->length ? last->squares[last->length - 1] : snake_head(snake);
    enum direction heading = last->length ? last->heading : snake->heading;
    for (int i = 1; i < LEAD_IN; i++)
        from = board_neighbour(&game->board, from, heading, game->rules.edges == EDGES_WRAP);
    for (int tries = 0; tries < TRIES; tries++) {
        /* Straight on, then to the right, and then to the left. */
        if (lay(game, trail, from, direction_turn(heading, tries == 2 ? -1 : tries))) {
            game->last_trail = (int)(trail - game->trails);
            return;
        }
        if (tries >= 2)
            from = board_point(&game->board,
                               random_below(&game->random, game->board.rows * game->board.columns));
    }
}

/* An eaten square may have other fruit on it by now. */
static bool is_eaten(const struct trail *trail, int n)
{
    return trail->eaten & 1U << n;
}

static void clear(struct game *game, struct trail *trail)
{
    for (int i = 0; i < trail->length; i++)
        if (!is_eaten(trail, i) && has_fruit(game, trail->squares[i]))
            board_put(&game->board, trail->squares[i], SQUARE_FLOOR);
    *trail = (struct trail){0};
    spawn_forget_eaten(game);
}

static void review(struct game *game, struct trail *trail)
{
    int left = 0, nearest = INT32_MAX;
    for (int i = 0; i < trail->length; i++) {
        struct point at = trail->squares[i];
        if (is_eaten(trail, i))
            continue;
        if (square_is_solid(board_kind(&game->board, at))) {
            clear(game, trail);
            return;
        }
        if (has_fruit(game, at)) {
            left++;
            nearest = min_int(nearest, game_distance_to_heads(game, at));
        } else {
            trail->eaten |= 1U << i;
        }
    }
    /* Once waves give no time, nor do trails, so that the best of runs ends. */
    int seconds = min_int(TRAIL_SECONDS, wave_seconds(game));
    if (left == 0)
        game_add_event(game, (struct board_event){BOARD_TRAIL, trail->squares[trail->length - 1], 0,
                                                  game_add_seconds(game, seconds)});
    if (2 * left <= trail->length && nearest >= LEFT_BEHIND)
        clear(game, trail);
}

void trails_after_step(struct game *game)
{
    for (int i = 0; i < game->rules.trails; i++)
        if (game->trails[i].length > 0)
            review(game, &game->trails[i]);
    for (int i = 0; i < game->rules.trails && game->snake_count > 0; i++)
        if (game->trails[i].length == 0)
            lay_next(game, &game->trails[i]);
}

bool trails_contain(const struct game *game, struct point at)
{
    for (const struct trail *trail = game->trails; trail < game->trails + MAX_TRAILS; trail++)
        for (int i = 0; i < trail->length; i++)
            if (!is_eaten(trail, i) && point_equal(trail->squares[i], at))
                return true;
    return false;
}

void trails_clear_blocked(struct game *game)
{
    for (struct trail *trail = game->trails; trail < game->trails + MAX_TRAILS; trail++)
        for (int i = 0; i < trail->length; i++)
            if (!is_runway(&game->board, trail->squares[i]))
                clear(game, trail);
}

/* A simulated player. It plans a route on what it has perceived, presses each turn a little early
 * or late, sometimes not at all, and takes its reaction time to see that it has left the route. */
#ifndef SNAKE_TESTS_PLAYTEST_PLAYER_H
#define SNAKE_TESTS_PLAYTEST_PLAYER_H

#include "perception.h"
#include "snake/arcade/arcade.h"
#include "snake/bot/solo.h"
#include "stalling.h"

enum skill_id { CHILD, NOVICE, REGULAR, EXPERT, SKILL_COUNT };

struct skill {
    const char *name;
    int reaction, reaction_deviation;     /* in milliseconds */
    int timing_deviation;                 /* of a planned press, the same */
    int slip_odds;                        /* one turn in so many is never pressed */
    int look_past, foresight, dash_turns; /* as in struct solo_style */
    int dash_percent;                     /* of the moves at which it thinks of dashing */
};

extern const struct skill SKILLS[SKILL_COUNT];

enum dashing { DASH_WELL, DASH_NEVER, DASH_ALWAYS };

/* Who plays, and how. */
struct profile {
    enum skill_id skill;
    enum dashing dashing;
    struct stalling stalling;
};

enum { ROUTE_MOVES = 12 };

struct player {
    struct profile profile;
    int snake, controller;
    struct random random;
    int errors[ROUTE_MOVES]; /* of the coming turns, in milliseconds; or SLIP */
    int stalling_since;      /* a tick, or -1 */

    int moment;     /* at which it last looked */
    int plans_at;   /* the tick before which it makes no new plan */
    bool must_plan; /* as soon as it may */
    int route_length, moves_made;
    int press_count;
    struct timed_press {
        int tick;
        enum direction direction;
    } presses[ROUTE_MOVES];

    struct perception perception;
    struct game wish; /* the belief, as stalling would have it */
    struct solo planner;
};

void player_init(struct player *player, struct profile profile, const struct game *game, int snake,
                 int controller, uint32_t seed);
/* Call it before each tick of the arcade, whose match is `game`. */
void player_act(struct player *player, struct arcade *arcade, const struct game *game);

#endif

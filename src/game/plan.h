/* The first half of a step: where each head goes, and which of them crash. It changes nothing. */
#ifndef SNAKE_GAME_PLAN_H
#define SNAKE_GAME_PLAN_H

#include "snake/game/game.h"

enum movers { ALL_SNAKES, DASHING_SNAKES };

/* What one snake is about to do. */
struct plan {
    bool moving;  /* alive before this step, and taking part in it */
    bool steered; /* it takes the turn at the front of its queue */
    enum direction pressed;
    struct move move;
    enum square_kind found;
    bool grows;
    bool near_miss;
    bool gives_way; /* it is held up by a partner, or by a rival that it beats but cannot kill */
    int killer;     /* whose snake or egg it crashes into, or -1 */
    bool wins_head_on;
    bool loses_head; /* to a longer one that comes the other way */
    enum fate fate;
};

static inline bool plan_is_safe(const struct plan *plan)
{
    return plan->moving && plan->fate == FATE_ALIVE;
}

/* Fills in a plan for each snake. */
void plan_step(const struct game *game, struct plan *plans, enum movers movers);

#endif

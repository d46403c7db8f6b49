/* Crashes that do not kill: by the rules `walls` and `crash`, or for a snake with a shield. */
#ifndef SNAKE_GAME_BUMP_H
#define SNAKE_GAME_BUMP_H

#include "step.h"

enum {
    SAFE_STEPS = 10,   /* so that one mistake is paid for once */
    LONGEST_STALL = 4, /* steps, after which a snake turns by itself */
};

/* `plan` ends in a crash. If the snake survives, the plan becomes a safe move, or none. */
void bump(struct game *game, int player, struct plan *plan);

#endif

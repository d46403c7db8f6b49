/* Crashes that do not kill: by the rules `walls` and `crash`, or for a snake with a shield. */
#ifndef SNAKE_GAME_BUMP_H
#define SNAKE_GAME_BUMP_H

#include "step.h"

enum {
    SAFE_STEPS = 10,   /* so that one mistake is paid for once */
    LONGEST_STALL = 4, /* steps, after which a snake turns by itself */
};

/* Whether it would live through running into another snake. */
bool bump_is_survived(const struct game *game, const struct snake *snake);
/* Open squares in a straight line from the head, up to a few. */
int bump_room_towards(const struct game *game, const struct snake *snake, enum direction way);
/* `plan` ends in a crash. If the snake survives, the plan becomes a safe move, or none. */
void bump(struct game *game, int player, struct plan *plan);

#endif

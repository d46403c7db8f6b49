#ifndef SNAKE_GAME_MOVE_H
#define SNAKE_GAME_MOVE_H

#include "step.h"

enum {
    LONGEST_TUNNEL = 12,
    LONGEST_HOLD = 2, /* steps */
};

/* From its head, and with its power-up. */
struct move move_of(const struct game *game, const struct snake *snake, enum direction direction);
/* Fills in `pressed` and `steered`. */
void move_steer(const struct game *game, const struct snake *snake, struct plan *plan);
/* Drops the turn that the plan took, or counts that it has waited. */
void move_spend_turn(struct snake *snake, const struct plan *plan);

#endif

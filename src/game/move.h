#ifndef SNAKE_GAME_MOVE_H
#define SNAKE_GAME_MOVE_H

#include "step.h"

/* From its head, and with its power-up. */
struct move move_of(const struct game *game, const struct snake *snake, enum direction direction);
/* Fills in `pressed` and `steered`. */
void move_steer(const struct game *game, const struct snake *snake, struct plan *plan);

#endif

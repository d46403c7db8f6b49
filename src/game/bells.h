/* The task that needs two: a bell for each partner, and both must be rung in time. */
#ifndef SNAKE_GAME_BELLS_H
#define SNAKE_GAME_BELLS_H

#include "snake/game/game.h"

enum { BELL_SECONDS = 4 };

/* After that snake's head has moved. */
void bells_ring(struct game *game, int player);
void bells_after_step(struct game *game);

#endif

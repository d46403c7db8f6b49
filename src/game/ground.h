/* Ground that harms or turns solid, and the twists that lay it. */
#ifndef SNAKE_GAME_GROUND_H
#define SNAKE_GAME_GROUND_H

#include "snake/game/game.h"

/* What would come of a head's entering `to` in the coming step. */
enum fate ground_threat(const struct game *game, struct point to);
void ground_after_apple(struct game *game);
void ground_after_step(struct game *game);

#endif

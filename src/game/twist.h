/* The rules that act after a step: the twists, and the walls that close in on a long round. */
#ifndef SNAKE_GAME_TWIST_H
#define SNAKE_GAME_TWIST_H

#include "snake/game/game.h"

enum { SHED_EVERY = 5 /* apples */, SHED_SQUARES = 3 };

/* Applies those that are on. */
void twists_after_step(struct game *game);
/* Only those that answer to what was eaten, after the extra move of a dash. */
void twists_after_dash_move(struct game *game);

#endif

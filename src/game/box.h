/* A box that a head has kicked slides away, crushes what it meets, and opens where it stops. */
#ifndef SNAKE_GAME_BOX_H
#define SNAKE_GAME_BOX_H

#include "snake/game/game.h"

enum { BOX_SPEED = 2 /* squares a step */, BOX_RANGE = 9 };

/* Starts one from a head's square. */
void box_kick(struct game *game, int player);
void box_slide(struct game *game, struct entity *box);
/* After the extra move of a dash, so that no head overtakes the box that it has just kicked. */
void boxes_slide_kicked(struct game *game);

#endif

/* The parts of a snake that become fruit: a dead one's body, and what scissors cut off. */
#ifndef SNAKE_GAME_REMAINS_H
#define SNAKE_GAME_REMAINS_H

#include "snake/game/game.h"

/* With `dead_fruit`, before each step. It starts at the head, so that whoever has won a head-on
 * meeting can go straight on into the fruit. */
void remains_turn_to_fruit(struct game *game);
/* Each rival that is longer than `player` loses half of its length. */
void remains_cut_rivals(struct game *game, int player);

#endif

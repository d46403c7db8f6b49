/* Who has won, and when a game is over. */
#ifndef SNAKE_GAME_OUTCOME_H
#define SNAKE_GAME_OUTCOME_H

#include "snake/game/game.h"

/* Both set the outcome, give the points for a win, and return whether the game goes on. The first
 * follows a move, and the second is for each tick with nothing on the clock. */
bool outcome_settle(struct game *game);
bool outcome_settle_time_up(struct game *game);

#endif

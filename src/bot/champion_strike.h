/* Champion's use of the dash: cutting across the nose of an opponent who has chosen a way. It goes
 * by what every player sees, since a snake's eyes show its next turn. */
#ifndef SNAKE_BOT_CHAMPION_STRIKE_H
#define SNAKE_BOT_CHAMPION_STRIKE_H

#include "snake/game/game.h"

/* This one included. In a dash the next move may be the one in the middle of the step. */
int strike_ticks_until_move(const struct game *game, const struct snake *snake);
/* Both give the direction of a move that kills or leads up to that, or return false. The first is
 * for the last tick in which a new dash still brings an extra move before the step. */
bool strike_with_dash(const struct game *game, int player, enum direction *direction);
bool strike_without_dash(const struct game *game, int player, enum direction *direction);

#endif

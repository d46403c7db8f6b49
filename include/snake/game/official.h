/* Whether a replay was played by the rules of a released mode. A replay carries its own rules and
 * level, so one that verifies may still have been made easier. */
#ifndef SNAKE_GAME_OFFICIAL_H
#define SNAKE_GAME_OFFICIAL_H

#include "snake/game/game.h"

/* True if this release or an earlier one would have set up just these rounds, in this order, for
 * the mode and the speed that the replay names. `game` is working space. */
bool replay_is_official(struct lines body, struct game *game);

#endif

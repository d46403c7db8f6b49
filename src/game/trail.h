/* Trails: lines of berries that end in an apple, and lead from one to the next. */
#ifndef SNAKE_GAME_TRAIL_H
#define SNAKE_GAME_TRAIL_H

#include "snake/game/game.h"

/* Rewards those that are eaten, clears away those that are left behind, and lays new ones. */
void trails_after_step(struct game *game);
bool trails_contain(const struct game *game, struct point at);
/* Takes away those that no longer lie on ground that they could be laid on. */
void trails_clear_blocked(struct game *game);

#endif

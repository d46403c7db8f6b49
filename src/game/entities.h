/* The entities of a game: their comings and goings, and what happens when they meet a snake. How
 * each kind chooses its way is in enemy.c. */
#ifndef SNAKE_GAME_ENTITIES_H
#define SNAKE_GAME_ENTITIES_H

#include "snake/game/game.h"

void entities_init(struct game *game, const struct level *level);
int entities_count(const struct game *game, enum entity_kind kind);
/* What would come of this snake's entering `to` in the coming step. */
enum fate entities_threat(const struct game *game, const struct snake *snake, struct point to);
/* A head has arrived unharmed: it bursts what it dashed into, and hits a stunned boss. */
void entities_touch(struct game *game, int player);
/* Removes what a snake has bumped into at `to`, for no reward. False if that is a boss, which
 * stays, stunned. */
bool entities_knock_out(struct game *game, int player, struct point to);
/* Sends a box sliding from a head's square. */
void entities_kick_box(struct game *game, int player);
/* Sends away the enemies that no map has placed, so that a new world brings its own. */
void entities_dismiss(struct game *game);
/* Moves them all, after the snakes. */
void entities_step(struct game *game);

#endif

/* Items and gates that come and go by themselves, where the `spawn` rule is on. */
#ifndef SNAKE_GAME_SPAWN_H
#define SNAKE_GAME_SPAWN_H

#include "snake/game/game.h"

/* Adds what the rules ask for and the board lacks. */
void spawn_replenish(struct game *game);
/* Forgets what was eaten, and moves or takes away what is old. */
void spawn_age(struct game *game);
/* Puts an item on a floor square. False if the list of items is full. */
bool spawn_item_at(struct game *game, struct point at, enum square_kind kind, int life);
/* A random floor square where something solid neither ambushes a head nor cuts the floor in two.
 * False if a few tries find none. */
bool spawn_find_open_space(struct game *game, struct point *at);

/* Every lock becomes its apple. */
void spawn_unlock(struct game *game);

#endif

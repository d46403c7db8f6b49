/* Items and gates that come and go by themselves, where the `spawn` rule is on. */
#ifndef SNAKE_GAME_SPAWN_H
#define SNAKE_GAME_SPAWN_H

#include "snake/game/game.h"

enum {
    POWER_UP_LIFE = 60,
    MOST_POWER_UPS = 3, /* at once, so that they leave room in the list of items for the apples */
};

/* Adds what the rules ask for and the board lacks. */
void spawn_replenish(struct game *game);
/* Takes what is no longer on the board off the list of items. */
void spawn_forget_eaten(struct game *game);
/* Adds the bonus fruit that the apples just eaten have earned. */
void spawn_bonuses(struct game *game);
/* Forgets what was eaten, and moves or takes away what is old. */
void spawn_age(struct game *game);
/* Puts an item on a floor square. False if the list of items is full. */
bool spawn_item_at(struct game *game, struct point at, enum square_kind kind, int life);
/* Whether something solid there would neither ambush a head nor cut the floor in two. */
bool spawn_is_open_space(const struct game *game, struct point at);
/* A random floor square of that kind. False if a few tries find none. */
bool spawn_find_open_space(struct game *game, struct point *at);

/* Every lock becomes its apple. */
void spawn_unlock(struct game *game);

#endif

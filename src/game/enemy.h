/* The habits of the enemies. */
#ifndef SNAKE_GAME_ENEMY_H
#define SNAKE_GAME_ENEMY_H

#include "snake/game/game.h"

/* Turns it to where it has the most room. */
void enemy_face_open_way(const struct game *game, struct entity *enemy);
/* The owner of a snake that it would lie on at `at`, or -1. */
int enemy_snake_at(const struct game *game, const struct entity *enemy, struct point at);
/* The owner of a snake that has shut it into a small space, or -1. */
int enemy_encircled_by(const struct game *game, const struct entity *enemy);

#endif

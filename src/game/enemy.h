/* The habits of the enemies. */
#ifndef SNAKE_GAME_ENEMY_H
#define SNAKE_GAME_ENEMY_H

#include "snake/game/game.h"

enum {
    SIGHT = 12, /* of a scorpion, and the length of its charge */
    AIM_STEPS = 5,
    REST_STEPS = 6,
    BOSS_RUN = 7,        /* squares after which a boss that walks turns on a snake */
    LARGEST_CIRCLE = 36, /* squares that count as shut in */
};

/* Turns it to where it has the most room. */
void enemy_face_open_way(const struct game *game, struct entity *enemy);
/* The owner of a living snake that it would lie on at `at`, or -1. */
int enemy_snake_at(const struct game *game, const struct entity *enemy, struct point at);
/* The owner of a snake that has shut it into a small space, or -1. */
int enemy_encircled_by(const struct game *game, const struct entity *enemy);

#endif

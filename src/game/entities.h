/* The entities of a game: their comings, goings and moves. enemy.c has each kind's habit, and
 * contact.c what happens when one meets a snake. */
#ifndef SNAKE_GAME_ENTITIES_H
#define SNAKE_GAME_ENTITIES_H

#include "snake/game/game.h"

enum {
    ARRIVAL_STEPS = 10,
    ARRIVAL_ROOM = 7, /* from any head */
    FLAME_STEPS = 12,
    MOST_ENEMIES = 6, /* that waves or a boss call up */
};

void entities_init(struct game *game, const struct level *level);
/* NULL if there is no room for it. */
struct entity *entities_add(struct game *game, enum entity_kind kind, struct point at, int wait);
int entities_count(const struct game *game, enum entity_kind kind);
/* Takes it off the board, for good or until it respawns. */
void entities_remove(const struct game *game, struct entity *entity);
/* A boss that was hit goes to another place, and calls for help. */
void entities_retreat(struct game *game, struct entity *boss);
/* Sends away the enemies that no map has placed, so that a new world brings its own. */
void entities_dismiss(struct game *game);
/* Moves them all, after the snakes. */
void entities_step(struct game *game);

#endif

/* A step, and what its parts share. */
#ifndef SNAKE_GAME_STEP_H
#define SNAKE_GAME_STEP_H

#include "plan.h"

/* Whether any snake would crash in the coming step, and so has a claim to grace. */
bool step_would_crash(const struct game *game);
/* The extra move of those that dash, in the middle between two steps. */
void step_dash_move(struct game *game);

void game_add_event(struct game *game, struct board_event event);
/* Changes the clock, and returns by how much: not at all in a game that has none. */
int game_add_seconds(struct game *game, int seconds);

#endif

/* Getting the art of play ready, a share in each tick, while the game stands still. */
#ifndef SNAKE_ARCADE_VIEW_PRELOAD_H
#define SNAKE_ARCADE_VIEW_PRELOAD_H

#include "field_layout.h"

/* A slow machine draws only one tick in so many, so each tick does as many shares. */
enum { PRELOAD_OVERLAP = 3 };

/* The share for this `age` of snakes, effects and all that may appear on the board. */
void preload_play(const struct field *field, int age, int ticks);
/* Between two worlds of one game: announces the next, and gets it ready. Nothing at other times. */
void draw_interlude(const struct field *field);

#endif

/* Damage tracking: what changed between two screens, as a set of cells. Scenes draw everything in
 * every frame, and this is the one place that finds the difference. */
#ifndef SNAKE_RENDER_DAMAGE_H
#define SNAKE_RENDER_DAMAGE_H

#include "snake/screen/screen.h"

_Static_assert(SCREEN_MAX <= 64, "a row of cells is one word");

struct damage {
    uint64_t rows[SCREEN_MAX]; /* bit x of row y */
};

void damage_all(struct damage *damage, int columns, int rows);
/* The cells whose pixels may differ between two screens of one size. False if there are none. */
bool damage_find(struct damage *damage, const struct screen *before, const struct screen *after);
/* The same cells after quarter turns clockwise of their grid, which is `columns` by `rows`. */
void damage_turn(struct damage *damage, int columns, int rows, int turns);
/* Takes the leftmost run of adjacent cells out of a row. False if the row is empty. */
bool damage_take_run(struct damage *damage, int row, int *first, int *count);

#endif

/* The race against the table's best game, which plays unseen beside the match. */
#ifndef SNAKE_ARCADE_VIEW_PACE_H
#define SNAKE_ARCADE_VIEW_PACE_H

#include "../internal.h"
#include "gauges.h"

/* Adds how far the match is ahead of where that game was at the same moment. False, and adds
 * nothing, if there is no race. */
bool gauges_add_pace(struct gauges *gauges, const struct arcade *arcade);
/* The meter of that gauge: a bar from a mark in the middle, which stands for the best game. */
void draw_pace_line(struct screen *screen, struct rect bar, const struct gauge *gauge);
/* That game, if it had the same seed, so that its snake is worth showing. Or NULL. */
const struct game *pace_ghost(const struct arcade *arcade);

#endif

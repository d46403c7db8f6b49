/* What lies beneath the snakes and the items: ice, arrows, vents, the hints about mines, and walls
 * that are about to rise. */
#ifndef SNAKE_ARCADE_VIEW_GROUND_H
#define SNAKE_ARCADE_VIEW_GROUND_H

#include "field_layout.h"

void draw_ground(const struct field *field);
/* Draws one of each that this game may come to have, for a screen that is preloading. */
void draw_ground_pictures(const struct field *field, int part, int of);

#endif

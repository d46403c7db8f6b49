/* What a board stands in: the world's backdrop, border and floor, its wildlife, and the dark. */
#ifndef SNAKE_ARCADE_VIEW_SCENERY_H
#define SNAKE_ARCADE_VIEW_SCENERY_H

#include "field_layout.h"

enum { CRITTER_SIZE = 9 /* sixteenths of a cell */ };

/* `alarm` turns the border red. */
void draw_scenery(const struct field *field, int age, bool alarm);
bool is_lit(const struct field *field, struct point at);

#endif

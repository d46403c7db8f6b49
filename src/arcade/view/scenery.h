/* What a board stands in: the world's backdrop, border and floor, its wildlife, and the dark. */
#ifndef SNAKE_ARCADE_VIEW_SCENERY_H
#define SNAKE_ARCADE_VIEW_SCENERY_H

#include "field_layout.h"

/* `alarm` turns the border red. */
void draw_scenery(const struct field *field, int age, bool alarm);
/* Where a rule limits the sight, only what is near a head is lit. */
bool is_lit(const struct game *game, struct point at);

#endif

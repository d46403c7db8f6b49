/* The spirits that dead players steer, and their eggs. */
#ifndef SNAKE_ARCADE_VIEW_SPIRITS_H
#define SNAKE_ARCADE_VIEW_SPIRITS_H

#include "field_layout.h"

/* What goes beneath all that is on the board: where eggs will land, the way to a partner's spirit,
 * and any spirit that would otherwise cover a head or the cells ahead of it. */
void draw_spirits_below(const struct field *field);
void draw_spirits_above(const struct field *field);
void draw_egg(const struct field *field, struct point at);
/* Words along the lower edge, unless a head is near. False if this spirit is not new. */
bool draw_spirit_hint(const struct field *field, int player, const char *text);
/* Draws every `of`th picture that they may need, for a screen that is preloading. */
void draw_spirit_pictures(const struct field *field, int part, int of);

#endif

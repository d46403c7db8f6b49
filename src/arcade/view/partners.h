/* What partners do together: pass beneath each other, ring the bells, and find each other. */
#ifndef SNAKE_ARCADE_VIEW_PARTNERS_H
#define SNAKE_ARCADE_VIEW_PARTNERS_H

#include "field_layout.h"

/* These all lie beneath what is on the board. */
void draw_passes(const struct field *field);
void draw_bells(const struct field *field);
/* A line of arrowheads in a player's colour. */
void draw_way(const struct field *field, struct point from, struct point to, int player);
/* A ring about a box's middle, of which so much is left. */
void draw_dial(const struct field *field, struct rect around, int left, int whole);

/* Draws every `of`th picture that they may need, for a screen that is preloading. */
void draw_partner_pictures(const struct field *field, int part, int of);

#endif

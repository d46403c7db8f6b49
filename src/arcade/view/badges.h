/* What a living snake wears: the auras of its powers, its team's badge, and the leader's crown. */
#ifndef SNAKE_ARCADE_VIEW_BADGES_H
#define SNAKE_ARCADE_VIEW_BADGES_H

#include "field_layout.h"

/* Both go beneath the head. `box` and `neck` are where the head and the neck have glided to. */
void draw_powers(const struct field *field, const struct snake *snake, struct rect box);
void draw_badges(const struct field *field, int player, struct rect neck);
/* It fades in its last steps. */
void draw_halo(const struct field *field, struct rect head, int steps_left);
/* Draws every `of`th picture that they may need, for a screen that is preloading. */
void draw_badge_pictures(const struct field *field, int part, int of);

#endif

/* Bursts, floating words, crashes and fireworks. A terminal does without nearly all of it. */
#ifndef SNAKE_ARCADE_VIEW_PARTICLES_H
#define SNAKE_ARCADE_VIEW_PARTICLES_H

#include "../effects.h"
#include "field_layout.h"

/* From -256 to 256, for an angle in 64ths of a turn. */
int sine(int angle);

void draw_effects(const struct field *field, const struct effects *effects);

/* A death, `age` ticks on. The impact goes beneath all that is on the board, and the rest above. */
void draw_impact(const struct field *field, const struct snake *snake, int age);
void draw_crash(const struct field *field, int player, int age);
/* These two change the whole board, so they are only for a crash that ends the round. */
void shake_field(struct field *field, int age);
void draw_crash_flash(const struct field *field, int age);

/* It drops onto a winner's head, or its spirit. */
void draw_crown(const struct field *field, struct point at, int age);
/* Fireworks and confetti, for as long as they are drawn. */
void draw_celebration(struct screen *screen, int age);
/* Draws every `of`th picture that effects may need, for a screen that is preloading. */
void draw_effect_pictures(const struct field *field, int part, int of);

#endif

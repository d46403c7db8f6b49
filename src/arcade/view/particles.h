/* Decoration, all of it sprites: a terminal does without. */
#ifndef SNAKE_ARCADE_VIEW_PARTICLES_H
#define SNAKE_ARCADE_VIEW_PARTICLES_H

#include "../effects.h"
#include "snake/screen/screen.h"

/* A ring of sparks that widens with `radius`, in pixels, about a cell. */
void draw_ring(struct screen *screen, int x, int y, int radius, enum hue hue);
/* `board` is where the game's board is in the safe area. */
void draw_effects(struct screen *screen, const struct effects *effects, struct area board);
/* Bursts here and there, for as long as it is drawn. */
void draw_fireworks(struct screen *screen, int age);

#endif

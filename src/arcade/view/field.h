/* Draws a game: its world, its board and its snakes. */
#ifndef SNAKE_ARCADE_VIEW_FIELD_H
#define SNAKE_ARCADE_VIEW_FIELD_H

#include "../effects.h"
#include "field_layout.h"

enum { NOT_ENDED = -1 };

struct field_moment {
    int age;                       /* drives what twinkles */
    int ended_for;                 /* ticks since the round ended, or NOT_ENDED */
    const struct effects *effects; /* or NULL */
    const struct game *ghost;      /* another game whose first snake shows faintly, or NULL */
    bool sped_up; /* so the dark is lifted, since a light that races about would flash */
};

/* Draws the backdrop too. Returns where everything is. */
struct field draw_field(struct screen *screen, const struct game *game, struct field_moment moment);
/* Draws one of each thing that may appear on its board, for a screen that is preloading. */
void draw_every_square(const struct field *field);

#endif

/* Draws a game: its world, its board and its snakes. */
#ifndef SNAKE_ARCADE_VIEW_FIELD_H
#define SNAKE_ARCADE_VIEW_FIELD_H

#include "../effects.h"
#include "field_layout.h"

enum { NOT_ENDED = -1 };

struct item_look {
    enum sprite sprite; /* 0 for a square that is no item */
    enum hue hue;
    bool breathes;
    const char *name; /* of a power-up, in English */
};

extern const struct item_look ITEM_LOOKS[SQUARE_KINDS];

struct field_moment {
    int age;                       /* drives what twinkles */
    int ended_for;                 /* ticks since the round ended, or NOT_ENDED */
    const struct effects *effects; /* or NULL */
    const struct game *ghost;      /* another game whose first snake shows faintly, or NULL */
    bool sped_up; /* so the dark is lifted, since a light that races about would flash */
};

/* Draws the backdrop too. Returns where everything is. */
struct field draw_field(struct screen *screen, const struct game *game, struct field_moment moment);
/* Draws every `of`th picture of what may appear on its board, for a screen that is preloading. */
void draw_board_pictures(const struct field *field, int part, int of);

#endif

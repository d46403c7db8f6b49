/* Draws one sprite or glyph with cairo, turned as the display is, and trims it to its ink. */
#ifndef SNAKE_RENDER_RASTERISE_H
#define SNAKE_RENDER_RASTERISE_H

#include <cairo.h>
#include <pixman.h>

#include "snake/render/fonts.h"
#include "snake/render/layout.h"

enum { FIRST_GLYPH = SPRITE_COUNT };

struct sprite_key {
    int id;            /* a sprite, or FIRST_GLYPH and a code point */
    int variant;       /* for a glyph, 1 for its outline */
    int width, height; /* of its box, or of the font's em */
};

struct image {
    pixman_image_t *pixels; /* NULL if it has no ink */
    enum sprite_kind kind;
    struct rect ink; /* upright, from the box's corner or the glyph's origin */
};

struct rasteriser {
    struct layout layout;
    bool high_contrast;
    struct fonts *fonts;
    cairo_surface_t *logo; /* or NULL */
};

/* False if memory has run out. */
bool rasterise(const struct rasteriser *rasteriser, struct sprite_key key, struct image *image);

#endif

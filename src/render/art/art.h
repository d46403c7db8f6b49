/* The game's pictures, as cairo drawings. Each fills the square from 0,0 to 1,1, which is its box.
 *
 * The style is that of stickers: flat, warm colours inside a thick plum outline, lit from above. A
 * mask is drawn in any colour, since only its shape is kept. */
#ifndef SNAKE_RENDER_ART_ART_H
#define SNAKE_RENDER_ART_ART_H

#include <cairo.h>
#include <math.h>

#include "snake/screen/sprite.h"

struct art {
    cairo_t *cr;
    int variant;
    bool high_contrast;
    double aspect; /* the box's height over its width, on the panel */
    double pixel;  /* the height of one */
    cairo_surface_t *logo;
};

#define SPRITE(id, name, ...) void art_##name(const struct art *art);
#include "snake/screen/sprite_table.def"
#undef SPRITE

enum { PLUM = 0x241440, WHITE = 0xffffff, BLACK = 0x000000 };
enum { CREAM = 0xfff6e4, GOLD = 0xffc420, SCARLET = 0xf43848, STEEL = 0xd4deee };
enum theme { GARDEN, DESERT, GLACIER, VOLCANO, NEON };

static inline enum theme theme_of(const struct art *art)
{
    return (enum theme)(art->variant % 8 % THEME_COUNT);
}

static inline int detail_of(const struct art *art)
{
    return art->variant >> 3;
}

/* A line's width, but never so thin that a small display loses it. */
static inline double at_least_a_pixel(const struct art *art, double width)
{
    return fmax(width, fmin(0.8 * art->pixel, 1.6 * width));
}

/* From `from` at 0 to `to` at 1. */
uint32_t mix(uint32_t from, uint32_t to, double share);
/* From 0 to 1, and always the same for one seed. */
double noise(int seed);

/* These add to the path. */
void ellipse(cairo_t *cr, double x, double y, double across, double down);
void circle(cairo_t *cr, double x, double y, double radius);
void rounded_box(cairo_t *cr, double x, double y, double width, double height, double radius);
void star(cairo_t *cr, double x, double y, int points, double outer, double inner);
void polyline(cairo_t *cr, const double *xy, int count);
/* A first point, and three more for each Bézier curve. */
void curves(cairo_t *cr, const double *xy, int count);
/* The same, from x = 0 to x = 0, and then back along their mirror image. */
void mirrored(cairo_t *cr, const double *xy, int count);
#define POINTS(...) (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})) / 2
#define POLYLINE(cr, ...) polyline(cr, POINTS(__VA_ARGS__))
#define CURVES(cr, ...) curves(cr, POINTS(__VA_ARGS__))
#define MIRRORED(cr, ...) mirrored(cr, POINTS(__VA_ARGS__))

/* These paint the path, and end it. */
void fill(cairo_t *cr, uint32_t rgb);
void tint(cairo_t *cr, uint32_t rgb, double opacity);
void stroke(cairo_t *cr, uint32_t rgb, double width);
/* Filled, with the outline around the whole of it. */
void sticker(const struct art *art, uint32_t rgb, double outline);
/* A line with an outline along both its sides. */
void cord(const struct art *art, uint32_t rgb, double width, double outline);

/* A fire with its base at the origin, 1 high. It leans by `sway`, from -1 to 1. */
void fire(const struct art *art, double sway, double outline);

/* Moves the origin to the middle of the box, and turns clockwise about it. */
void centre_and_turn(cairo_t *cr, double turns);

#endif

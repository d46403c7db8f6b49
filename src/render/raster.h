/* Writing strips to a surface: scaling and pixel formats. Each row of tile pixels is built once as
 * a line in ordinary memory and then copied down, so the surface sees only long forward writes,
 * which is what a write-combined mapping is fast at. */
#ifndef SNAKE_RENDER_RASTER_H
#define SNAKE_RENDER_RASTER_H

#include "snake/render/painter.h"
#include "strip.h"

enum { SWATCH_BYTES = 24 }; /* whole pixels at every depth */

/* One colour, repeated. A copy of fixed size is a few moves, where a variable one is a call. */
struct swatch {
    uint8_t bytes[SWATCH_BYTES];
};

struct raster {
    struct surface surface;
    struct layout layout;
    bool scan_lines;
    int widths[TILE_SIZE];  /* of each column of a tile, in bytes */
    int heights[TILE_SIZE]; /* of each row of a tile, in pixels */
    struct swatch lit[UINT8_MAX + 1], shaded[UINT8_MAX + 1];
    uint8_t *line; /* a row of the surface, and room for a swatch to overshoot */
};

/* Fails as painter_open() does, and then needs no closing. */
int raster_open(struct raster *raster, const struct surface *surface, const struct view *view);
void raster_close(struct raster *raster);
/* Needed before the first strip. */
void raster_light(struct raster *raster, struct lighting lighting);
/* These return the bytes written. */
size_t raster_write_border(struct raster *raster);
size_t raster_write_strip(struct raster *raster, const struct strip *strip);

#endif

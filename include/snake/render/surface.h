/* Memory to draw in. */
#ifndef SNAKE_RENDER_SURFACE_H
#define SNAKE_RENDER_SURFACE_H

#include "snake/base/common.h"

struct channel {
    int offset, length; /* in bits */
};

/* A pixel is stored low byte first. Bits of no channel are set, which makes any alpha opaque. */
struct pixel_format {
    int bytes; /* 2, 3 or 4 */
    struct channel red, green, blue;
};

#define PIXELS_RGB565 ((struct pixel_format){2, {11, 5}, {5, 6}, {0, 5}})
#define PIXELS_XRGB8888 ((struct pixel_format){4, {16, 8}, {8, 8}, {0, 8}})

struct surface {
    uint8_t *pixels;
    int width, height;
    size_t stride; /* bytes from one row to the next */
    struct pixel_format format;
};

#endif

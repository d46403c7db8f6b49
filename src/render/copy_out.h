/* From a composed tile to a display's memory, in whatever format that has. */
#ifndef SNAKE_RENDER_COPY_OUT_H
#define SNAKE_RENDER_COPY_OUT_H

#include <pixman.h>

#include "snake/render/surface.h"
#include "snake/screen/rect.h"

struct copy_out {
    struct surface surface;
    bool rgb565, xrgb;    /* the two usual formats, which need no tables */
    int scan_line_period; /* 0 for none */
    uint32_t unused_bits, red[256], green[256], blue[256];
};

/* False for a format or stride that makes no sense. */
bool copy_out_init(struct copy_out *copy_out, const struct surface *surface, bool scan_lines);
/* Writes the tile's top-left corner at `to`, and returns the bytes. It may darken the tile. */
size_t copy_out_tile(const struct copy_out *copy_out, pixman_image_t *tile, struct rect to);

#endif

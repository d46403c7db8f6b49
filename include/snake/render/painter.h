/* Screens as pixels in memory. A painter remembers what its surface shows, and writes only the
 * cells that change. It never reads the surface, and allocates nothing once it is open. */
#ifndef SNAKE_RENDER_PAINTER_H
#define SNAKE_RENDER_PAINTER_H

#include "snake/render/layout.h"
#include "snake/screen/screen.h"

struct channel {
    int offset, length; /* in bits */
};

/* A pixel is stored low byte first. Bits of no channel are set, which makes any alpha opaque. */
struct pixel_format {
    int bytes; /* 2, 3 or 4 */
    struct channel red, green, blue;
};

struct surface {
    uint8_t *pixels;
    int width, height;
    size_t stride; /* bytes from one row to the next */
    struct pixel_format format;
};

struct painter;

/* Returns 0, -ENOTSUP for a format or stride that makes no sense, -ERANGE if the surface has no
 * room for the safe area, or -ENOMEM. The surface's pixels must outlive the painter. */
int painter_open(struct painter **painter, const struct surface *surface, const struct view *view);
void painter_close(struct painter *painter);
const struct layout *painter_layout(const struct painter *painter);
/* Returns the bytes written. A screen of another size than the layout's is centred and clipped. */
size_t painter_show(struct painter *painter, const struct screen *screen);
/* Somebody else wrote to the surface: the next painter_show() paints all of it. */
void painter_forget(struct painter *painter);

#endif

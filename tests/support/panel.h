/* A display in ordinary memory, for tests that look at pixels. */
#ifndef SNAKE_TESTS_SUPPORT_PANEL_H
#define SNAKE_TESTS_SUPPORT_PANEL_H

#include "snake/arcade/arcade.h"
#include "snake/render/painter.h"

enum { PANEL_UNPAINTED = 0xa5 };

struct panel {
    struct surface surface;
    struct painter *painter;
    struct screen screen;
};

/* Each row has `padding` bytes more than it needs. Aborts if the painter does not open. */
struct panel *panel_open(int width, int height, struct pixel_format format, int padding,
                         const struct view *view);
/* At 32 bits, with the plain view. */
struct panel *panel_plain(int width, int height);
void panel_close(struct panel *panel);

/* These return the bytes written. */
size_t panel_paint(struct panel *panel);
size_t panel_show(struct panel *panel, const struct arcade *arcade);

bool panel_equal(const struct panel *a, const struct panel *b);
/* As it is stored, which at 32 bits is 0xffRRGGBB. */
uint32_t panel_pixel(const struct panel *panel, int x, int y);

enum { FULL_LUMINANCE = 255 * 255 };

/* With a gamma of 2. */
static inline int luminance_of(uint32_t rgb)
{
    int red = rgb >> 16 & 255, green = rgb >> 8 & 255, blue = rgb & 255;
    return (21 * red * red + 72 * green * green + 7 * blue * blue) / 100;
}

#endif

#include "panel.h"

#include <stdio.h>
#include <stdlib.h>

static size_t size_of(const struct panel *panel)
{
    return panel->surface.stride * (size_t)panel->surface.height;
}

struct panel *panel_open(int width, int height, struct pixel_format format, int padding,
                         const struct view *view)
{
    char memory[300];
    struct buffer why = BUFFER_OF(memory);
    struct panel *panel = calloc(1, sizeof *panel);
    size_t stride = (size_t)width * (size_t)format.bytes + (size_t)padding;
    if (panel)
        panel->surface =
            (struct surface){malloc(stride * (size_t)height), width, height, stride, format};
    if (!panel || !panel->surface.pixels ||
        painter_open(&panel->painter, &panel->surface, 1, view, &why) < 0) {
        fprintf(stderr, "no panel: %s\n", why.at);
        abort();
    }
    memset(panel->surface.pixels, PANEL_UNPAINTED, size_of(panel));
    screen_init(&panel->screen, painter_viewport(panel->painter));
    return panel;
}

struct panel *panel_plain(int width, int height)
{
    return panel_open(width, height, PIXELS_XRGB8888, 0, &(struct view){0});
}

void panel_close(struct panel *panel)
{
    painter_close(panel->painter);
    free(panel->surface.pixels);
    free(panel);
}

size_t panel_paint(struct panel *panel)
{
    return painter_show(panel->painter, 0, &panel->screen);
}

size_t panel_show(struct panel *panel, const struct arcade *arcade)
{
    arcade_draw(arcade, &panel->screen);
    return panel_paint(panel);
}

bool panel_equal(const struct panel *a, const struct panel *b)
{
    return memcmp(a->surface.pixels, b->surface.pixels, size_of(a)) == 0;
}

uint32_t panel_pixel(const struct panel *panel, int x, int y)
{
    const struct surface *surface = &panel->surface;
    uint32_t pixel = 0;
    memcpy(&pixel,
           &surface->pixels[(size_t)y * surface->stride + (size_t)(x * surface->format.bytes)],
           (size_t)surface->format.bytes);
    return pixel;
}

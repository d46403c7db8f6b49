/* Carries out a screen's commands with pixman, for one small part of it at a time. */
#ifndef SNAKE_RENDER_COMPOSITOR_H
#define SNAKE_RENDER_COMPOSITOR_H

#include "sprite_cache.h"

/* Small enough to stay in a processor's cache, where rows a power of two apart would collide. */
enum { TILE_WIDTH = 240, TILE_HEIGHT = 96 };

struct compositor {
    const struct layout *layout;
    struct sprite_cache *cache;
    pixman_image_t *tile;  /* turned as the display is */
    pixman_image_t *solid; /* one pixel that repeats */
    struct rect placed;    /* where the tile goes in the display's memory */
    struct layer {
        const struct draw_command *command;
        struct rect clip;
    } layers[MAX_DRAW_COMMANDS]; /* working space */
};

bool compositor_open(struct compositor *compositor, const struct layout *layout,
                     struct sprite_cache *cache);
void compositor_close(struct compositor *compositor);

/* Leaves `area` of the screen in the tile's top-left corner. */
void compositor_compose(struct compositor *compositor, const struct screen *screen,
                        struct rect area);
/* Rasterises as much of the art that is preloaded as a frame has time for. */
void compositor_preload(struct compositor *compositor, const struct screen *screen);
/* The pixels that a command may touch: for art that is cached, only those that it does. */
struct rect compositor_extent(const struct compositor *compositor, const struct screen *screen,
                              int index);

#endif

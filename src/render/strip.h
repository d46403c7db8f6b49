/* A run of adjacent cells with the sprites over them: turned for the display, but still one colour
 * to a tile pixel. Turning happens here, where it moves 64 bytes to a cell and not thousands. */
#ifndef SNAKE_RENDER_STRIP_H
#define SNAKE_RENDER_STRIP_H

#include "snake/render/layout.h"
#include "snake/screen/screen.h"

/* Cells that have been rendered, already turned for the display. Rendering works pixel by pixel
 * and is slow, but a scene has only a few hundred different cells. */
enum { ATLAS_BITS = 11, ATLAS_SLOTS = 1 << ATLAS_BITS, ATLAS_CAPACITY = ATLAS_SLOTS / 2 };

/* All zeros but `turns` is an empty atlas. */
struct atlas {
    int turns;
    int count;
    uint16_t slots[ATLAS_SLOTS]; /* a hash table of entries, counted from 1 */
    uint32_t looks[ATLAS_CAPACITY];
    uint8_t pixels[ATLAS_CAPACITY][TILE_PIXELS];
};

struct strip {
    int row, first, count; /* cells of the turned grid */
    uint8_t colours[TILE_SIZE][SCREEN_MAX * TILE_SIZE];
};

/* Fills in the colours. The screen has the layout's size. */
void strip_compose(struct strip *strip, const struct screen *screen, const struct layout *layout,
                   struct atlas *atlas);

#endif

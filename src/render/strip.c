#include "strip.h"

#include <string.h>

#include "snake/render/grid.h"

/* The slot that has the look, or the free one where it belongs. Half of them are always free. */
static uint16_t *slot_of(struct atlas *atlas, uint32_t look)
{
    uint32_t at = look * 0x9e3779b1U >> (32 - ATLAS_BITS); /* Fibonacci hashing */
    while (atlas->slots[at] && atlas->looks[atlas->slots[at] - 1] != look)
        at = (at + 1) % ATLAS_SLOTS;
    return &atlas->slots[at];
}

/* A full atlas starts afresh, which is rare enough to need no record of what was used last. */
static const uint8_t *atlas_add(struct atlas *atlas, struct cell cell)
{
    if (atlas->count == ATLAS_CAPACITY) {
        memset(atlas->slots, 0, sizeof atlas->slots);
        atlas->count = 0;
    }
    int entry = atlas->count++;
    *slot_of(atlas, cell_look(cell)) = (uint16_t)(entry + 1);
    atlas->looks[entry] = cell_look(cell);
    tile_render(cell, atlas->turns, atlas->pixels[entry]);
    return atlas->pixels[entry];
}

/* What tile_render() gives. It is valid until the next call. */
static const uint8_t *atlas_find(struct atlas *atlas, struct cell cell)
{
    int slot = *slot_of(atlas, cell_look(cell));
    return slot ? atlas->pixels[slot - 1] : atlas_add(atlas, cell);
}

static int cell_index(const struct layout *layout, int x, int y)
{
    struct grid_point point =
        grid_rotate((struct grid_point){x, y}, layout->across, layout->down, 4 - layout->turns);
    return point.y * layout->columns + point.x;
}

static void compose_cells(struct strip *strip, const struct screen *screen,
                          const struct layout *layout, struct atlas *atlas)
{
    int start = cell_index(layout, strip->first, strip->row);
    int step = cell_index(layout, strip->first + 1, strip->row) - start;
    for (int i = 0; i < strip->count; i++) {
        const uint8_t *pixels = atlas_find(atlas, screen->cells[start + i * step]);
        for (int y = 0; y < TILE_SIZE; y++)
            memcpy(&strip->colours[y][i * TILE_SIZE], &pixels[y * TILE_SIZE], TILE_SIZE);
    }
}

static void compose_sprite(struct strip *strip, struct sprite sprite, const struct layout *layout,
                           struct atlas *atlas)
{
    /* A sprite turns like a single pixel in the smaller grid of the positions that its corner
     * has. */
    struct grid_point corner =
        grid_rotate((struct grid_point){sprite.x, sprite.y}, (layout->columns - 1) * TILE_SIZE + 1,
                    (layout->rows - 1) * TILE_SIZE + 1, layout->turns);
    int left = corner.x - strip->first * TILE_SIZE, top = corner.y - strip->row * TILE_SIZE;
    int from_x = max_int(left, 0), to_x = min_int(left + TILE_SIZE, strip->count * TILE_SIZE);
    int from_y = max_int(top, 0), to_y = min_int(top + TILE_SIZE, TILE_SIZE);
    if (from_y >= to_y || from_x >= to_x)
        return;
    const uint8_t *pixels = atlas_find(atlas, sprite.cell);
    for (int y = from_y; y < to_y; y++) {
        for (int x = from_x; x < to_x; x++) {
            uint8_t colour = pixels[(y - top) * TILE_SIZE + x - left];
            if (colour != CLEAR)
                strip->colours[y][x] = colour;
        }
    }
}

void strip_compose(struct strip *strip, const struct screen *screen, const struct layout *layout,
                   struct atlas *atlas)
{
    compose_cells(strip, screen, layout, atlas);
    for (int i = 0; i < screen->sprite_count; i++)
        compose_sprite(strip, screen->sprites[i], layout, atlas);
}

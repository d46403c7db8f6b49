/* A frame as data: a grid of tiles, and a few sprites over it for what moves smoothly.
 *
 * Every scene fits the safe area, a centred area of 30x24 cells. Coordinates count from the safe
 * area's top-left cell, so spare columns and rows have negative or large ones; drawing is
 * clipped. */
#ifndef SNAKE_SCREEN_SCREEN_H
#define SNAKE_SCREEN_SCREEN_H

#include "snake/screen/tile.h"

enum {
    SAFE_COLUMNS = 30,
    SAFE_ROWS = 24,
    SAFE_MIDDLE = SAFE_COLUMNS / 2,
    HINT_ROW = SAFE_ROWS - 1, /* a terminal of 23 rows lacks it */
    SCREEN_MAX = 64,          /* columns, and rows */
    MAX_SPRITES = 96,
};

struct area {
    int x, y, width, height;
};

struct sprite {
    int16_t x, y; /* in tile pixels, from the grid's corner */
    struct cell cell;
};

struct screen {
    int columns, rows;
    int safe_x, safe_y;
    struct lighting lighting;
    int sprite_count;
    struct sprite sprites[MAX_SPRITES];
    struct cell cells[SCREEN_MAX * SCREEN_MAX]; /* `columns` to a row */
};

/* Sets the size, which is clamped to what a screen can have, and makes it black. */
void screen_init(struct screen *screen, int columns, int rows);
/* Copies only the cells and sprites that are in use, a third of them on most displays. */
void screen_copy(struct screen *to, const struct screen *from);
/* Fills the whole grid and removes the sprites. */
void screen_clear(struct screen *screen, struct cell cell);
/* The whole grid, in safe-area coordinates. */
struct area screen_bounds(const struct screen *screen);
/* For whoever fills a row at once and has done the clipping. */
static inline struct cell *screen_cell(struct screen *screen, int x, int y)
{
    return &screen->cells[(y + screen->safe_y) * screen->columns + x + screen->safe_x];
}

/* A cell with CLEAR paper keeps the paper that was there. */
void screen_put(struct screen *screen, int x, int y, struct cell cell);
/* Also removes the sprites that touch the area, so that a panel covers what is behind it. */
void screen_fill(struct screen *screen, struct area area, uint8_t paper);
/* A filled area whose outermost cells are a frame. */
void screen_panel(struct screen *screen, struct area area, enum hue frame);
/* At tile pixels from the safe area's corner. Later sprites cover earlier ones. */
void screen_sprite(struct screen *screen, int x, int y, struct cell cell);

/* Whether the font has every letter of it, if need be without its accent. */
bool screen_can_show(const char *text);
/* `x` is the first cell, the middle, or one past the last cell, by `align`. */
void screen_text(struct screen *screen, int x, int y, enum align align, enum hue ink,
                 const char *text);
void screen_number(struct screen *screen, int x, int y, enum align align, enum hue ink, int number);
void screen_print(struct screen *screen, int x, int y, enum align align, enum hue ink,
                  const char *format, ...) PRINTF_LIKE(6, 7);
/* Letters of two cells by two. */
void screen_big_text(struct screen *screen, int x, int y, enum align align, enum hue ink,
                     const char *text);
/* Text as sprites, centred on a pixel, for numbers that float over the board. */
void screen_sprite_text(struct screen *screen, int x, int y, enum hue ink, const char *text);

/* In the middle of the safe area. */
static inline void screen_centre(struct screen *screen, int y, enum hue ink, const char *text)
{
    screen_text(screen, SAFE_MIDDLE, y, ALIGN_CENTRE, ink, text);
}

#endif

/* Small facts about cells and grids that the painter's parts share. */
#ifndef SNAKE_RENDER_GRID_H
#define SNAKE_RENDER_GRID_H

#include <string.h>

#include "snake/screen/tile.h"

struct grid_point {
    int x, y;
};

/* Where a point lands when its grid is given quarter turns clockwise. */
static inline struct grid_point grid_rotate(struct grid_point point, int width, int height,
                                            int turns)
{
    switch (turns & 3) {
    case 1:
        return (struct grid_point){height - 1 - point.y, point.x};
    case 2:
        return (struct grid_point){width - 1 - point.x, height - 1 - point.y};
    case 3:
        return (struct grid_point){point.y, width - 1 - point.x};
    default:
        return point;
    }
}

/* All that decides a cell's pixels, as one number. Alignment concerns only the terminal. */
static inline uint32_t cell_look(struct cell cell)
{
    return (uint32_t)cell.tile | (uint32_t)cell.flip << 11 | (uint32_t)cell.turn << 12 |
           (uint32_t)cell.ink << 16 | (uint32_t)cell.paper << 24;
}

static inline bool lighting_equal(struct lighting a, struct lighting b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

#endif

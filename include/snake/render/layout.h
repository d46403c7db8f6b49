/* Where the grid of cells sits on a display, and how large a cell is. */
#ifndef SNAKE_RENDER_LAYOUT_H
#define SNAKE_RENDER_LAYOUT_H

#include "snake/render/view.h"

struct layout {
    int columns, rows; /* the size of screen that fits, as the player sees it */
    int turns;         /* 0 to 3 */
    /* The rest is as the display's memory has it, which is after turning. */
    int across, down;            /* cells */
    int cell_width, cell_height; /* pixels */
    int left, top;               /* the border's, in pixels */
};

/* Cells are as large as lets the safe area fit inside the margins, and square on the panel. The
 * view's aspect is that of the unturned display. False if the safe area cannot have even a pixel to
 * a cell; `columns` and `rows` are the safe area's then. */
bool layout_init(struct layout *layout, int width, int height, const struct view *view);

#endif

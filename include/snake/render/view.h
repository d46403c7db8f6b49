/* How the owner wants the picture to sit on the panel. All zeros is the plain picture. */
#ifndef SNAKE_RENDER_VIEW_H
#define SNAKE_RENDER_VIEW_H

#include <limits.h>
#include <string.h>

#include "snake/base/common.h"

struct view {
    int turns;              /* quarter turns clockwise */
    int margin_x, margin_y; /* percent left black at each side, as the player sees it */
    int aspect_x, aspect_y; /* the panel's shape, such as 4 and 3; 0 for square pixels */
    bool guess_aspect;      /* without one, take a television's modes for 4:3 */
    bool scan_lines;
    char logo[PATH_MAX]; /* the owner's PNG file, or empty */
};

static inline bool view_equal(const struct view *a, const struct view *b)
{
    return a->turns == b->turns && a->margin_x == b->margin_x && a->margin_y == b->margin_y &&
           a->aspect_x == b->aspect_x && a->aspect_y == b->aspect_y &&
           a->guess_aspect == b->guess_aspect && a->scan_lines == b->scan_lines &&
           strcmp(a->logo, b->logo) == 0;
}

#endif

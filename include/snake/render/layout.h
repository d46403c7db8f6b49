/* Where the upright picture sits in a display's memory. */
#ifndef SNAKE_RENDER_LAYOUT_H
#define SNAKE_RENDER_LAYOUT_H

#include "snake/render/view.h"
#include "snake/screen/screen.h"

struct layout {
    struct viewport viewport; /* what is inside the margins, as the player sees it */
    struct rect whole;        /* the display with its margins, in the viewport's coordinates */
    int turns;                /* 0 to 3 */
};

/* The view's aspect is that of the unturned display. */
struct layout layout_of(int width, int height, const struct view *view);

/* Where a rectangle lands when the area that it is in gets quarter turns clockwise. */
static inline struct rect rect_turned(struct rect rect, int width, int height, int turns)
{
    switch (turns) {
    case 1:
        return (struct rect){height - rect_bottom(rect), rect.x, rect.height, rect.width};
    case 2:
        return (struct rect){width - rect_right(rect), height - rect_bottom(rect), rect.width,
                             rect.height};
    case 3:
        return (struct rect){rect.y, width - rect_right(rect), rect.height, rect.width};
    default:
        return rect;
    }
}

/* From the viewport's coordinates to those of the display's memory. */
static inline struct rect layout_place(const struct layout *layout, struct rect rect)
{
    return rect_turned(rect_moved(rect, -layout->whole.x, -layout->whole.y), layout->whole.width,
                       layout->whole.height, layout->turns);
}

#endif

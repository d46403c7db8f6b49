/* Rectangles of whole pixels. */
#ifndef SNAKE_SCREEN_RECT_H
#define SNAKE_SCREEN_RECT_H

#include "snake/base/common.h"

struct rect {
    int x, y, width, height;
};

static inline int rect_right(struct rect rect)
{
    return rect.x + rect.width;
}

static inline int rect_bottom(struct rect rect)
{
    return rect.y + rect.height;
}

static inline bool rect_is_empty(struct rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

/* Neither may be empty. */
static inline bool rect_overlaps(struct rect a, struct rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static inline bool rect_contains(struct rect outer, struct rect inner)
{
    return outer.x <= inner.x && outer.y <= inner.y && rect_right(outer) >= rect_right(inner) &&
           rect_bottom(outer) >= rect_bottom(inner);
}

/* Empty if they do not overlap. */
static inline struct rect rect_intersection(struct rect a, struct rect b)
{
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    return (struct rect){x, y, min_int(rect_right(a), rect_right(b)) - x,
                         min_int(rect_bottom(a), rect_bottom(b)) - y};
}

/* The smallest that contains both. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (struct rect){x, y, max_int(rect_right(a), rect_right(b)) - x,
                         max_int(rect_bottom(a), rect_bottom(b)) - y};
}

static inline struct rect rect_moved(struct rect rect, int dx, int dy)
{
    return (struct rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

/* Smaller by so much at each side, or larger if that is negative. */
static inline struct rect rect_inset(struct rect rect, int dx, int dy)
{
    return (struct rect){rect.x + dx, rect.y + dy, rect.width - 2 * dx, rect.height - 2 * dy};
}

/* One of this size with the same centre. */
static inline struct rect rect_centred(struct rect around, int width, int height)
{
    return (struct rect){around.x + (around.width - width) / 2,
                         around.y + (around.height - height) / 2, width, height};
}

/* The columns between two percentages of its width. */
static inline struct rect rect_columns(struct rect rect, int from, int to)
{
    int left = rect.width * from / 100;
    return (struct rect){rect.x + left, rect.y, rect.width * to / 100 - left, rect.height};
}

/* These take a strip off one side of `rect`, and return it. */
static inline struct rect rect_cut_top(struct rect *rect, int height)
{
    rect->y += height;
    rect->height -= height;
    return (struct rect){rect->x, rect->y - height, rect->width, height};
}

static inline struct rect rect_cut_bottom(struct rect *rect, int height)
{
    rect->height -= height;
    return (struct rect){rect->x, rect_bottom(*rect), rect->width, height};
}

static inline struct rect rect_cut_left(struct rect *rect, int width)
{
    rect->x += width;
    rect->width -= width;
    return (struct rect){rect->x - width, rect->y, width, rect->height};
}

static inline struct rect rect_cut_right(struct rect *rect, int width)
{
    rect->width -= width;
    return (struct rect){rect_right(*rect), rect->y, width, rect->height};
}

/* The smallest rectangle around what is left of `area` when `cover` is taken away. */
static inline struct rect rect_without(struct rect area, struct rect cover)
{
    cover = rect_intersection(area, cover);
    if (rect_is_empty(cover))
        return area;
    if (cover.width == area.width && cover.y == area.y)
        rect_cut_top(&area, cover.height);
    else if (cover.width == area.width && rect_bottom(cover) == rect_bottom(area))
        rect_cut_bottom(&area, cover.height);
    else if (cover.height == area.height && cover.x == area.x)
        rect_cut_left(&area, cover.width);
    else if (cover.height == area.height && rect_right(cover) == rect_right(area))
        rect_cut_right(&area, cover.width);
    return area;
}

#endif

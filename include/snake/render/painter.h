/* Screens as pixels in memory. A painter remembers what each of its pages shows, and writes only
 * the regions that change. It never reads a page, and allocates only for art that is new to it. */
#ifndef SNAKE_RENDER_PAINTER_H
#define SNAKE_RENDER_PAINTER_H

#include "snake/base/text.h"
#include "snake/render/layout.h"
#include "snake/render/surface.h"

enum { MAX_PAGES = 2 };

struct painter;

/* The pages are of one size and format, and their pixels must outlive the painter. Returns 0, or a
 * negative errno with the cause and the cure in `why`. */
int painter_open(struct painter **painter, const struct surface *pages, int page_count,
                 const struct view *view, struct buffer *why);
void painter_close(struct painter *painter);

/* What its screens must have. */
struct viewport painter_viewport(const struct painter *painter);
/* Returns the bytes written. */
size_t painter_show(struct painter *painter, int page, const struct screen *screen);
/* Somebody else wrote to the pages: the next painter_show() of each paints all of it. */
void painter_forget(struct painter *painter);

struct painter_counts {
    int rasterised;             /* sprites and glyphs, so far */
    uint64_t rasterised_pixels; /* in their boxes */
    size_t cached_bytes;        /* of those that are kept */
};

struct painter_counts painter_counts(const struct painter *painter);

#endif

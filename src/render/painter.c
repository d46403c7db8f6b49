/* Finds the damage, composes it a tile at a time in ordinary memory, and copies each tile out. */
#include "snake/render/painter.h"

#include <errno.h>
#include <stdlib.h>

#include "compositor.h"
#include "copy_out.h"
#include "damage.h"

struct page {
    struct copy_out copy_out;
    bool known; /* it shows `shown` */
    struct screen shown;
};

struct painter {
    struct layout layout;
    struct sprite_cache *cache;
    struct compositor compositor;
    int page_count;
    struct page pages[];
};

static int open_parts(struct painter *painter, const struct surface *pages, const struct view *view,
                      struct buffer *why)
{
    for (int i = 0; i < painter->page_count; i++) {
        if (!copy_out_init(&painter->pages[i].copy_out, &pages[i], view->scan_lines)) {
            buffer_print(why, "its colour channels are unusable. Try another depth with 'fbset'.");
            return -ENOTSUP;
        }
    }
    painter->layout = layout_of(pages->width, pages->height, view);
    int result = sprite_cache_open(&painter->cache, &painter->layout, view->logo, why);
    if (result < 0)
        return result;
    painter->layout.viewport.has_logo = sprite_cache_has_logo(painter->cache);
    if (compositor_open(&painter->compositor, &painter->layout, painter->cache))
        return 0;
    buffer_print(why, "%s", strerror(ENOMEM));
    return -ENOMEM;
}

int painter_open(struct painter **painter, const struct surface *pages, int page_count,
                 const struct view *view, struct buffer *why)
{
    struct painter *opened = calloc(1, sizeof *opened + (size_t)page_count * sizeof(struct page));
    if (!opened) {
        buffer_print(why, "%s", strerror(ENOMEM));
        return -ENOMEM;
    }
    opened->page_count = page_count;
    int result = open_parts(opened, pages, view, why);
    if (result < 0)
        painter_close(opened);
    else
        *painter = opened;
    return result;
}

void painter_close(struct painter *painter)
{
    if (!painter)
        return;
    compositor_close(&painter->compositor);
    sprite_cache_close(painter->cache);
    free(painter);
}

struct viewport painter_viewport(const struct painter *painter)
{
    return painter->layout.viewport;
}

struct painter_counts painter_counts(const struct painter *painter)
{
    return sprite_cache_counts(painter->cache);
}

void painter_forget(struct painter *painter)
{
    for (int i = 0; i < painter->page_count; i++)
        painter->pages[i].known = false;
}

static size_t repaint(struct painter *painter, const struct page *page, const struct screen *screen,
                      struct rect region)
{
    /* Tiles are wide in the display's memory, however that is turned. */
    int width = painter->layout.turns % 2 ? TILE_HEIGHT : TILE_WIDTH;
    int height = TILE_WIDTH + TILE_HEIGHT - width;
    size_t written = 0;
    for (int y = region.y; y < rect_bottom(region); y += height) {
        for (int x = region.x; x < rect_right(region); x += width) {
            struct rect tile = rect_intersection(region, (struct rect){x, y, width, height});
            compositor_compose(&painter->compositor, screen, tile);
            written += copy_out_tile(&page->copy_out, painter->compositor.tile,
                                     layout_place(&painter->layout, tile));
        }
    }
    return written;
}

size_t painter_show(struct painter *painter, int page, const struct screen *screen)
{
    struct page *target = &painter->pages[page];
    struct damage damage;
    size_t written = 0;
    sprite_cache_begin_frame(painter->cache, screen->lighting.high_contrast);
    if (target->known && lighting_equal(target->shown.lighting, screen->lighting)) {
        damage_find(&damage, &target->shown, screen, &painter->compositor);
    } else {
        damage.count = 1;
        damage.regions[0] = painter->layout.whole;
    }
    for (int i = 0; i < damage.count; i++)
        written += repaint(painter, target, screen, damage.regions[i]);
    compositor_preload(&painter->compositor, screen);
    screen_copy(&target->shown, screen);
    target->known = true;
    return written;
}

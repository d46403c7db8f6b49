#include "compositor.h"

#include <string.h>

#include "snake/render/text_layout.h"

enum {
    DIMMING = 160,      /* of 255 */
    PRELOAD_SHARE = 10, /* a frame starts no more art once it has drawn a tenth of the display */
    LEAST_PRELOAD = 100000,
};

bool compositor_open(struct compositor *compositor, const struct layout *layout,
                     struct sprite_cache *cache)
{
    compositor->layout = layout;
    compositor->cache = cache;
    compositor->tile = pixman_image_create_bits(PIXMAN_a8r8g8b8, TILE_WIDTH, TILE_HEIGHT, NULL, 0);
    compositor->solid = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, NULL, 0);
    if (compositor->solid)
        pixman_image_set_repeat(compositor->solid, PIXMAN_REPEAT_NORMAL);
    return compositor->tile && compositor->solid;
}

void compositor_close(struct compositor *compositor)
{
    if (compositor->tile)
        pixman_image_unref(compositor->tile);
    if (compositor->solid)
        pixman_image_unref(compositor->solid);
}

static pixman_image_t *solid(const struct compositor *compositor, uint32_t rgb, uint32_t opacity)
{
    uint32_t red_blue = (rgb & 0xff00ff) * (opacity + 1) >> 8 & 0xff00ff;
    uint32_t green = (rgb & 0xff00) * (opacity + 1) >> 8 & 0xff00;
    *pixman_image_get_data(compositor->solid) = opacity << 24 | red_blue | green;
    return compositor->solid;
}

/* `clip`, here and below, is inside the area that is being composed. */
static void fill(const struct compositor *compositor, struct rect clip, uint32_t rgb, int opacity)
{
    struct rect to = layout_place(compositor->layout, clip);
    if (!rect_is_empty(clip))
        pixman_image_composite32(opacity == OPAQUE ? PIXMAN_OP_SRC : PIXMAN_OP_OVER,
                                 solid(compositor, rgb, (uint32_t)opacity), NULL, compositor->tile,
                                 0, 0, 0, 0, to.x - compositor->placed.x,
                                 to.y - compositor->placed.y, to.width, to.height);
}

static uint32_t *pixel_of(pixman_image_t *image, int x, int y, ptrdiff_t *stride)
{
    *stride = pixman_image_get_stride(image) / (int)sizeof(uint32_t);
    return pixman_image_get_data(image) + y * *stride + x;
}

/* For rows as short as a cell's, this is quicker than pixman. */
static void copy(pixman_image_t *source, int x, int y, pixman_image_t *tile, struct rect to)
{
    ptrdiff_t in_stride, out_stride;
    const uint32_t *in = pixel_of(source, x, y, &in_stride);
    uint32_t *out = pixel_of(tile, to.x, to.y, &out_stride);
    for (int row = 0; row < to.height; row++)
        memcpy(out + row * out_stride, in + row * in_stride, (size_t)to.width * sizeof *out);
}

static void blend(const struct compositor *compositor, struct rect clip, const struct image *image,
                  struct rect box, uint32_t rgb, int opacity)
{
    struct rect ink = rect_moved(image->ink, box.x, box.y);
    clip = rect_intersection(clip, ink);
    if (rect_is_empty(clip))
        return;
    struct rect from = layout_place(compositor->layout, ink);
    struct rect to = layout_place(compositor->layout, clip);
    pixman_image_t *source = image->pixels, *mask = NULL;
    if (image->kind == SPRITE_MASK) {
        source = solid(compositor, rgb, (uint32_t)opacity);
        mask = image->pixels;
    } else if (opacity != OPAQUE) {
        mask = solid(compositor, 0, (uint32_t)opacity);
    }
    int x = to.x - from.x, y = to.y - from.y;
    to = rect_moved(to, -compositor->placed.x, -compositor->placed.y);
    if (image->kind == SPRITE_OPAQUE && !mask)
        copy(source, x, y, compositor->tile, to);
    else
        pixman_image_composite32(PIXMAN_OP_OVER, source, mask, compositor->tile, x, y, x, y, to.x,
                                 to.y, to.width, to.height);
}

/* The size of its corners. */
static struct rect corner_of(const struct screen *screen, const struct draw_command *command)
{
    int down = min_int(command->variant, command->box.height / 2);
    int across = min_int(screen_across(screen, down), command->box.width / 2);
    return across > 0 && down > 0 ? (struct rect){0, 0, across, down} : (struct rect){0};
}

/* Three fills, and a quarter of a disc in each corner. */
static void compose_rectangle(const struct compositor *compositor, const struct screen *screen,
                              const struct draw_command *command, struct rect clip, uint32_t rgb)
{
    struct rect corner = corner_of(screen, command), middle = command->box;
    struct rect ends[] = {rect_cut_top(&middle, corner.height), {0}};
    struct sprite_key disc = {SPRITE_DISC, 0, 2 * corner.width, 2 * corner.height};
    ends[1] = rect_cut_bottom(&middle, corner.height);
    fill(compositor, rect_intersection(clip, middle), rgb, command->opacity);
    for (int i = 0; i < 4 && corner.height > 0; i++) {
        struct rect *end = &ends[i / 2];
        struct rect quarter =
            i % 2 ? rect_cut_right(end, corner.width) : rect_cut_left(end, corner.width);
        if (rect_overlaps(clip, quarter) || rect_is_empty(clip))
            blend(compositor, rect_intersection(clip, quarter),
                  sprite_cache_get(compositor->cache, disc),
                  rect_moved(quarter, -(i % 2) * corner.width, -(i / 2) * corner.height), rgb,
                  command->opacity);
        if (i % 2)
            fill(compositor, rect_intersection(clip, *end), rgb, command->opacity);
    }
}

static struct sprite_key key_of(const struct draw_command *command)
{
    return (struct sprite_key){command->sprite, command->variant, command->box.width,
                               command->box.height};
}

static void compose_sprite(const struct compositor *compositor, const struct draw_command *command,
                           struct rect clip, uint32_t rgb)
{
    const struct image *image = sprite_cache_get(compositor->cache, key_of(command));
    struct rect box = command->box;
    if (command->kind == DRAW_SPRITE) {
        blend(compositor, clip, image, box, rgb, command->opacity);
        return;
    }
    int left = clip.x - wrap_int(clip.x - box.x, box.width);
    int top = clip.y - wrap_int(clip.y - box.y, box.height);
    for (box.y = top; box.y < rect_bottom(clip); box.y += box.height)
        for (box.x = left; box.x < rect_right(clip); box.x += box.width)
            blend(compositor, rect_intersection(clip, box), image, box, rgb, command->opacity);
}

static struct sprite_key glyph_key(const struct text_layout *text, const struct glyph *glyph,
                                   int outline)
{
    return (struct sprite_key){FIRST_GLYPH + glyph->code_point, outline, text->width, text->height};
}

static void compose_text(const struct compositor *compositor, const struct screen *screen,
                         const struct draw_command *command, struct rect clip, uint32_t rgb)
{
    struct text_layout text;
    bool preloads = rect_is_empty(clip);
    text_lay_out(&text, sprite_cache_fonts(compositor->cache), screen, command);
    for (int outline = command->outlined; outline >= 0; outline--) {
        uint32_t ink = outline ? palette_rgb(COLOUR_OUTLINE, screen->lighting.high_contrast) : rgb;
        for (const struct glyph *glyph = text.glyphs; glyph < text.glyphs + text.count; glyph++) {
            struct sprite_key key = glyph_key(&text, glyph, outline);
            struct rect reach = {glyph->x - text.width, glyph->y - 2 * text.height, 3 * text.width,
                                 3 * text.height};
            if (preloads || rect_overlaps(reach, clip))
                blend(compositor, clip, sprite_cache_get(compositor->cache, key),
                      (struct rect){glyph->x, glyph->y, 0, 0}, ink, command->opacity);
        }
    }
}

/* With an empty clip it only fetches the art. */
static void compose(const struct compositor *compositor, const struct screen *screen,
                    const struct draw_command *command, struct rect clip)
{
    uint32_t rgb = palette_rgb(command->colour, screen->lighting.high_contrast);
    if (rect_is_empty(command->box))
        return;
    if (command->kind == DRAW_RECTANGLE)
        compose_rectangle(compositor, screen, command, clip, rgb);
    else if (command->kind == DRAW_TEXT)
        compose_text(compositor, screen, command, clip, rgb);
    else
        compose_sprite(compositor, command, clip, rgb);
}

/* The part of `area` in which earlier commands may still show beneath this one. */
static struct rect beneath(const struct screen *screen, const struct draw_command *command,
                           struct rect area)
{
    if (command->opacity != OPAQUE || command->kind == DRAW_TEXT || rect_is_empty(command->box))
        return area;
    if (command->kind == DRAW_RECTANGLE) {
        struct rect corner = corner_of(screen, command);
        area = rect_without(
            area, rect_intersection(command->clip, rect_inset(command->box, corner.width, 0)));
        return rect_without(
            area, rect_intersection(command->clip, rect_inset(command->box, 0, corner.height)));
    }
    if (SPRITES[command->sprite].kind != SPRITE_OPAQUE)
        return area;
    return rect_without(area, command->kind == DRAW_PATTERN
                                  ? command->clip
                                  : rect_intersection(command->clip, command->box));
}

/* Looks from the top down for what shows, and then paints that from the bottom up. */
void compositor_compose(struct compositor *compositor, const struct screen *screen,
                        struct rect area)
{
    const struct viewport *viewport = &compositor->layout->viewport;
    struct rect inside =
        rect_intersection(area, (struct rect){0, 0, viewport->width, viewport->height});
    struct rect open = inside;
    struct layer *layer = compositor->layers;
    compositor->placed = layout_place(compositor->layout, area);
    for (int i = screen->count - 1; i >= 0 && !rect_is_empty(open); i--) {
        const struct draw_command *command = &screen->commands[i];
        if (rect_overlaps(command->clip, open) && !rect_is_empty(command->clip)) {
            *layer++ = (struct layer){command, rect_intersection(command->clip, open)};
            open = beneath(screen, command, open);
        }
    }
    fill(compositor, rect_contains(inside, area) ? open : area, 0, OPAQUE);
    while (layer > compositor->layers) {
        layer--;
        compose(compositor, screen, layer->command, layer->clip);
    }
    if (screen->lighting.dimmed)
        fill(compositor, area, 0, DIMMING);
}

void compositor_preload(struct compositor *compositor, const struct screen *screen)
{
    const struct rect *whole = &compositor->layout->whole;
    int first = 0;
    while (first < screen->count &&
           (screen->commands[first].clip.width || screen->commands[first].clip.height))
        first++;
    if (first == screen->count)
        return;
    uint64_t limit = sprite_cache_counts(compositor->cache).rasterised_pixels +
                     (uint64_t)max_int(whole->width * whole->height / PRELOAD_SHARE, LEAST_PRELOAD);
    /* What is shown is fetched too, or the new art would push what lies still out of the cache. */
    for (int i = 0;
         i < screen->count && sprite_cache_counts(compositor->cache).rasterised_pixels < limit; i++)
        compose(compositor, screen, &screen->commands[i], (struct rect){0});
}

/* The ink of its glyphs, or its clip if one of them is not cached. */
static struct rect text_extent(const struct compositor *compositor, const struct screen *screen,
                               const struct draw_command *command)
{
    struct text_layout text;
    struct rect extent = {0};
    text_lay_out(&text, sprite_cache_fonts(compositor->cache), screen, command);
    for (int i = 0; i < text.count * (1 + command->outlined); i++) {
        const struct glyph *glyph = &text.glyphs[i % text.count];
        const struct image *image =
            sprite_cache_peek(compositor->cache, glyph_key(&text, glyph, i / text.count));
        if (!image)
            return command->clip;
        struct rect ink = rect_moved(image->ink, glyph->x, glyph->y);
        extent = i ? rect_union(extent, ink) : ink;
    }
    return extent;
}

struct rect compositor_extent(const struct compositor *compositor, const struct screen *screen,
                              int index)
{
    const struct draw_command *command = &screen->commands[index];
    const struct viewport *viewport = &compositor->layout->viewport;
    struct rect clip =
        rect_intersection(command->clip, (struct rect){0, 0, viewport->width, viewport->height});
    if (rect_is_empty(clip))
        return clip;
    if (command->kind == DRAW_TEXT)
        return rect_intersection(clip, text_extent(compositor, screen, command));
    const struct image *image =
        command->kind == DRAW_SPRITE ? sprite_cache_peek(compositor->cache, key_of(command)) : NULL;
    return image ? rect_intersection(clip, rect_moved(image->ink, command->box.x, command->box.y))
                 : clip;
}

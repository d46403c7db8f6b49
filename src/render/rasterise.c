#include "rasterise.h"

#include <math.h>

#include "art/art.h"

static void (*const DRAWINGS[SPRITE_COUNT])(const struct art *art) = {
#define SPRITE(id, name, ...) art_##name,
#include "snake/screen/sprite_table.def"
#undef SPRITE
};

/* All that it may touch, from its box's corner. */
static struct rect frame_of(struct sprite_key key)
{
    if (key.id >= FIRST_GLYPH)
        return (struct rect){-key.width / 3 - 2, -key.height * 5 / 4 - 2, key.width * 7 / 4 + 4,
                             key.height * 7 / 4 + 4};
    int overhang = SPRITES[key.id].overhang;
    return rect_inset((struct rect){0, 0, key.width, key.height}, -(key.width * overhang + 15) / 16,
                      -(key.height * overhang + 15) / 16);
}

/* An outline is the glyph grown on every side, and most of all downwards, as if by its shadow. */
static void draw_glyph(const struct rasteriser *rasteriser, struct sprite_key key, cairo_t *cr)
{
    double edge = fmax(key.height * 0.07, 1), shadow = floor(key.height * 0.04);
    cairo_translate(cr, 0, key.variant ? shadow : 0);
    fonts_trace(rasteriser->fonts, key.id - FIRST_GLYPH, key.width, key.height, cr);
    cairo_fill_preserve(cr);
    if (key.variant) {
        cairo_scale(cr, (double)key.width / key.height, 1);
        cairo_set_line_width(cr, 2 * (edge + shadow / 2));
        cairo_stroke(cr);
    }
}

static void draw_sprite(const struct rasteriser *rasteriser, struct sprite_key key, cairo_t *cr)
{
    double stretch = (double)rasteriser->layout.viewport.stretch / SQUARE_PIXELS;
    cairo_scale(cr, key.width, key.height);
    DRAWINGS[key.id](&(struct art){.cr = cr,
                                   .variant = key.variant,
                                   .high_contrast = rasteriser->high_contrast,
                                   .aspect = key.height * stretch / key.width,
                                   .pixel = 1.0 / key.height,
                                   .logo = rasteriser->logo});
}

static void draw(const struct rasteriser *rasteriser, struct sprite_key key, struct rect frame,
                 cairo_surface_t *surface)
{
    double width = frame.width, height = frame.height;
    const cairo_matrix_t turned[] = {{1, 0, 0, 1, 0, 0},
                                     {0, 1, -1, 0, height, 0},
                                     {-1, 0, 0, -1, width, height},
                                     {0, -1, 1, 0, 0, width}};
    cairo_t *cr = cairo_create(surface);
    cairo_set_matrix(cr, &turned[rasteriser->layout.turns]);
    cairo_translate(cr, -frame.x, -frame.y);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (key.id >= FIRST_GLYPH)
        draw_glyph(rasteriser, key, cr);
    else
        draw_sprite(rasteriser, key, cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
}

/* The smallest rectangle around the pixels that are not clear, which are all zeros. */
static struct rect ink_of(cairo_surface_t *surface, int bytes)
{
    int length = cairo_image_surface_get_width(surface) * bytes;
    struct rect ink = {0};
    for (int y = 0; y < cairo_image_surface_get_height(surface); y++) {
        const uint8_t *row = cairo_image_surface_get_data(surface) +
                             (size_t)y * (size_t)cairo_image_surface_get_stride(surface);
        int first = bytes - 1, last = length - 1; /* alpha is a pixel's last byte */
        while (first < length && !row[first])
            first += bytes;
        while (last > first && !row[last])
            last -= bytes;
        struct rect run = {first / bytes, y, (last - first) / bytes + 1, 1};
        if (first < length)
            ink = rect_is_empty(ink) ? run : rect_union(ink, run);
    }
    return ink;
}

static pixman_image_t *copy_of(cairo_surface_t *surface, pixman_format_code_t from,
                               struct rect part, pixman_format_code_t to)
{
    pixman_image_t *whole = pixman_image_create_bits(
        from, cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface),
        (void *)cairo_image_surface_get_data(surface), cairo_image_surface_get_stride(surface));
    if (!whole)
        return NULL;
    pixman_image_t *copy = pixman_image_create_bits_no_clear(to, part.width, part.height, NULL, 0);
    if (copy)
        pixman_image_composite32(PIXMAN_OP_SRC, whole, NULL, copy, part.x, part.y, 0, 0, 0, 0,
                                 part.width, part.height);
    pixman_image_unref(whole);
    return copy;
}

static bool keep(const struct rasteriser *rasteriser, cairo_surface_t *surface, struct rect frame,
                 struct image *image)
{
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    bool opaque = image->kind == SPRITE_OPAQUE, mask = image->kind == SPRITE_MASK;
    pixman_format_code_t format = mask ? PIXMAN_a8 : opaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8;
    struct rect ink = opaque ? (struct rect){0, 0, width, height} : ink_of(surface, mask ? 1 : 4);
    if (rect_is_empty(ink))
        return true;
    image->pixels = copy_of(surface, format, ink, mask ? PIXMAN_a8 : PIXMAN_a8r8g8b8);
    image->ink = rect_moved(rect_turned(ink, width, height, (4 - rasteriser->layout.turns) % 4),
                            frame.x, frame.y);
    return image->pixels != NULL;
}

bool rasterise(const struct rasteriser *rasteriser, struct sprite_key key, struct image *image)
{
    struct rect frame = frame_of(key), turned = rect_turned(frame, 0, 0, rasteriser->layout.turns);
    *image = (struct image){.kind = key.id >= FIRST_GLYPH ? SPRITE_MASK : SPRITES[key.id].kind};
    cairo_surface_t *surface = cairo_image_surface_create(
        image->kind == SPRITE_MASK ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32, turned.width,
        turned.height);
    bool made = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    if (made) {
        draw(rasteriser, key, frame, surface);
        made = keep(rasteriser, surface, frame, image);
    }
    cairo_surface_destroy(surface);
    return made;
}

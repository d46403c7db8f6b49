#include "raster.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHANNEL_BITS = 16 };

static bool channel_is_sound(struct channel channel, int bytes)
{
    return channel.length > 0 && channel.length <= MAX_CHANNEL_BITS && channel.offset >= 0 &&
           channel.offset <= 8 * bytes - channel.length;
}

static bool surface_is_sound(const struct surface *surface)
{
    const struct pixel_format *format = &surface->format;
    return format->bytes >= 2 && format->bytes <= 4 &&
           channel_is_sound(format->red, format->bytes) &&
           channel_is_sound(format->green, format->bytes) &&
           channel_is_sound(format->blue, format->bytes) &&
           surface->stride / (size_t)format->bytes >= (size_t)surface->width;
}

/* How many of a cell's pixels show the tile's pixel `index`: those whose centres lie in it. */
static int share_of(int index, int cell_size)
{
    int bias = TILE_SIZE / 2 - 1;
    return ((index + 1) * cell_size + bias) / TILE_SIZE - (index * cell_size + bias) / TILE_SIZE;
}

int raster_open(struct raster *raster, const struct surface *surface, const struct view *view)
{
    if (!layout_init(&raster->layout, surface->width, surface->height, view))
        return -ERANGE;
    if (!surface_is_sound(surface))
        return -ENOTSUP;
    raster->surface = *surface;
    /* A dark line needs a lit one beside it in every row of tile pixels. */
    raster->scan_lines = view->scan_lines && raster->layout.cell_height >= 2 * TILE_SIZE;
    for (int i = 0; i < TILE_SIZE; i++) {
        raster->widths[i] = share_of(i, raster->layout.cell_width) * surface->format.bytes;
        raster->heights[i] = share_of(i, raster->layout.cell_height);
    }
    raster->line = malloc((size_t)surface->width * (size_t)surface->format.bytes + SWATCH_BYTES);
    return raster->line ? 0 : -ENOMEM;
}

void raster_close(struct raster *raster)
{
    free(raster->line);
}

static uint32_t with_channel(uint32_t pixel, struct channel channel, uint32_t level)
{
    uint32_t most = (1U << channel.length) - 1;
    return (pixel & ~(most << channel.offset)) | (level * most + 127) / 255 << channel.offset;
}

static struct swatch swatch_of(const struct pixel_format *format, uint32_t rgb)
{
    uint32_t pixel = with_channel(UINT32_MAX, format->red, rgb >> 16 & 0xff);
    pixel = with_channel(pixel, format->green, rgb >> 8 & 0xff);
    pixel = with_channel(pixel, format->blue, rgb & 0xff);
    struct swatch swatch;
    for (int at = 0; at < SWATCH_BYTES;)
        for (int i = 0; i < format->bytes; i++)
            swatch.bytes[at++] = (uint8_t)(pixel >> 8 * i);
    return swatch;
}

void raster_light(struct raster *raster, struct lighting lighting)
{
    for (int colour = 0; colour <= UINT8_MAX; colour++) {
        uint32_t rgb = palette_rgb((uint8_t)colour, lighting);
        raster->lit[colour] = swatch_of(&raster->surface.format, rgb);
        raster->shaded[colour] = swatch_of(&raster->surface.format, rgb >> 1 & 0x7f7f7f);
    }
}

/* Writes up to a swatch too much, which the next fill covers. */
static uint8_t *fill(uint8_t *to, const struct swatch *swatch, int bytes)
{
    uint8_t *end = to + bytes;
    do {
        memcpy(to, swatch, SWATCH_BYTES);
        to += SWATCH_BYTES;
    } while (to < end);
    return end;
}

static void build_line(struct raster *raster, const uint8_t *colours, int cells,
                       const struct swatch *swatches)
{
    uint8_t *to = raster->line;
    for (int cell = 0; cell < cells; cell++)
        for (int x = 0; x < TILE_SIZE; x++)
            to = fill(to, &swatches[*colours++], raster->widths[x]);
}

/* Copies the start of the line to every row of an area, given in pixels. */
static size_t copy_line(const struct raster *raster, struct area area)
{
    const struct surface *surface = &raster->surface;
    size_t bytes = (size_t)area.width * (size_t)surface->format.bytes;
    size_t at = (size_t)area.y * surface->stride + (size_t)area.x * (size_t)surface->format.bytes;
    for (int y = 0; y < area.height; y++, at += surface->stride)
        memcpy(&surface->pixels[at], raster->line, bytes);
    return bytes * (size_t)area.height;
}

size_t raster_write_border(struct raster *raster)
{
    const struct layout *layout = &raster->layout;
    int width = raster->surface.width, height = raster->surface.height;
    int right = layout->left + layout->across * layout->cell_width;
    int tall = layout->down * layout->cell_height, bottom = layout->top + tall;
    struct swatch black = swatch_of(&raster->surface.format, 0);
    fill(raster->line, &black, width * raster->surface.format.bytes);
    return copy_line(raster, (struct area){0, 0, width, layout->top}) +
           copy_line(raster, (struct area){0, layout->top, layout->left, tall}) +
           copy_line(raster, (struct area){right, layout->top, width - right, tall}) +
           copy_line(raster, (struct area){0, bottom, width, height - bottom});
}

size_t raster_write_strip(struct raster *raster, const struct strip *strip)
{
    const struct layout *layout = &raster->layout;
    int left = layout->left + strip->first * layout->cell_width;
    int top = layout->top + strip->row * layout->cell_height;
    int width = strip->count * layout->cell_width;
    /* Scan lines follow the display's own rows, as on a CRT that was turned on its side. */
    int dark = raster->scan_lines ? max_int(layout->cell_height / TILE_SIZE / 3, 1) : 0;
    size_t written = 0;
    for (int y = 0; y < TILE_SIZE; y++) {
        int lit = raster->heights[y] - dark;
        build_line(raster, strip->colours[y], strip->count, raster->lit);
        written += copy_line(raster, (struct area){left, top, width, lit});
        if (dark) {
            build_line(raster, strip->colours[y], strip->count, raster->shaded);
            written += copy_line(raster, (struct area){left, top + lit, width, dark});
        }
        top += raster->heights[y];
    }
    return written;
}

/* Tiles are composed at 32 bits even for RGB565, since blending into that is several times slower
 * than converting once. pixman cannot do this last step: without a vector unit it reads RGB565
 * before it writes it, which a framebuffer must be spared; and a framebuffer may have any order of
 * channels, and any stride. */
#include "copy_out.h"

#include <string.h>

enum { FEWEST_ROWS_FOR_SCAN_LINES = 400, SCAN_LINES = 360 };

/* Low bits are dropped, or high ones repeated. */
static bool fill_table(uint32_t table[256], struct channel channel, int bytes, uint32_t *unused)
{
    if (channel.length < 1 || channel.length > 16 || channel.offset < 0 ||
        channel.offset > 8 * bytes - channel.length)
        return false;
    for (uint32_t level = 0; level < 256; level++)
        table[level] = level * 0x101 >> (16 - channel.length) << channel.offset;
    *unused &= ~table[255];
    return true;
}

static bool is_format(const struct surface *surface, struct pixel_format format)
{
    return memcmp(&surface->format, &format, sizeof format) == 0;
}

bool copy_out_init(struct copy_out *copy_out, const struct surface *surface, bool scan_lines)
{
    const struct pixel_format *format = &surface->format;
    *copy_out = (struct copy_out){.surface = *surface, .unused_bits = UINT32_MAX};
    if (format->bytes < 2 || format->bytes > 4 ||
        surface->stride < (size_t)surface->width * (size_t)format->bytes ||
        !fill_table(copy_out->red, format->red, format->bytes, &copy_out->unused_bits) ||
        !fill_table(copy_out->green, format->green, format->bytes, &copy_out->unused_bits) ||
        !fill_table(copy_out->blue, format->blue, format->bytes, &copy_out->unused_bits))
        return false;
    if (scan_lines && surface->height >= FEWEST_ROWS_FOR_SCAN_LINES)
        copy_out->scan_line_period = max_int(surface->height / SCAN_LINES, 2);
    copy_out->rgb565 = is_format(surface, PIXELS_RGB565);
    copy_out->xrgb = is_format(surface, PIXELS_XRGB8888);
    return true;
}

static void darken(uint32_t *row, int width)
{
    for (int x = 0; x < width; x++)
        row[x] = (row[x] >> 1 & 0x7f7f7fU) | 0xff000000U;
}

/* Red and blue are each put in two places at once, and one of each lands in the 16 bits kept. */
static inline uint16_t rgb565_of(uint32_t pixel)
{
    uint32_t red_blue = pixel & 0xf800f8;
    return (uint16_t)(((red_blue + (pixel & 0xfc00) * 8) | red_blue << 5) >> 8);
}

static inline void write_pixels(uint8_t *restrict out, const uint32_t *restrict row, size_t count)
{
    typedef uint16_t __attribute__((may_alias, aligned(1))) stored;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        ((stored *)out)[i] = rgb565_of(row[i]);
}

/* In blocks of a fixed size, for which a compiler can use a vector unit. */
static void write_rgb565(uint8_t *out, const uint32_t *row, size_t width)
{
    enum { BLOCK = 8 };
    if (width < BLOCK) {
        write_pixels(out, row, width);
        return;
    }
    size_t last = width - BLOCK; /* it may overlap the one before */
    for (size_t x = 0; x < last; x += BLOCK)
        write_pixels(out + 2 * x, row + x, BLOCK);
    write_pixels(out + 2 * last, row + last, BLOCK);
}

static void write_any(const struct copy_out *copy_out, uint8_t *out, const uint32_t *row, int width)
{
    int bytes = copy_out->surface.format.bytes;
    for (int x = 0; x < width; x++) {
        uint32_t pixel = copy_out->unused_bits | copy_out->red[row[x] >> 16 & 255] |
                         copy_out->green[row[x] >> 8 & 255] | copy_out->blue[row[x] & 255];
        for (int i = 0; i < bytes; i++)
            *out++ = (uint8_t)(pixel >> 8 * i);
    }
}

size_t copy_out_tile(const struct copy_out *copy_out, pixman_image_t *tile, struct rect to)
{
    const struct surface *surface = &copy_out->surface;
    int period = copy_out->scan_line_period;
    size_t bytes = (size_t)surface->format.bytes, length = (size_t)to.width * bytes;
    size_t words = (size_t)pixman_image_get_stride(tile) / sizeof(uint32_t);
    uint32_t *row = pixman_image_get_data(tile);
    for (int y = to.y; y < rect_bottom(to); y++, row += words) {
        uint8_t *out = surface->pixels + (size_t)y * surface->stride + (size_t)to.x * bytes;
        if (period && y % period >= period - (period + 1) / 3)
            darken(row, to.width);
        if (copy_out->xrgb)
            memcpy(out, row, length);
        else if (copy_out->rgb565)
            write_rgb565(out, row, (size_t)to.width);
        else
            write_any(copy_out, out, row, to.width);
    }
    return length * (size_t)to.height;
}

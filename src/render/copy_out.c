/* pixman cannot do this last step: a framebuffer may have any order of channels, and a stride that
 * is no multiple of four. */
#include "copy_out.h"

#include <string.h>

enum { FEWEST_ROWS_FOR_SCAN_LINES = 400, SCAN_LINES = 360 };

static bool fill_table(uint32_t table[256], struct channel channel, int bytes, uint32_t *unused)
{
    if (channel.length < 1 || channel.length > 16 || channel.offset < 0 ||
        channel.offset > 8 * bytes - channel.length)
        return false;
    uint32_t most = (1U << channel.length) - 1;
    for (uint32_t level = 0; level < 256; level++)
        table[level] = (level * most + 127) / 255 << channel.offset;
    *unused &= ~table[255];
    return true;
}

bool copy_out_init(struct copy_out *copy_out, const struct surface *surface, bool scan_lines)
{
    const struct pixel_format *format = &surface->format;
    bool shallow = memcmp(format, &PIXELS_RGB565, sizeof *format) == 0;
    copy_out->tile_format = shallow ? PIXMAN_r5g6b5 : PIXMAN_a8r8g8b8;
    copy_out->converts = !shallow && memcmp(format, &PIXELS_XRGB8888, sizeof *format) != 0;
    copy_out->scan_line_period = scan_lines && surface->height >= FEWEST_ROWS_FOR_SCAN_LINES
                                     ? max_int(surface->height / SCAN_LINES, 2)
                                     : 0;
    copy_out->unused_bits = UINT32_MAX;
    return format->bytes >= 2 && format->bytes <= 4 &&
           surface->stride >= (size_t)surface->width * (size_t)format->bytes &&
           fill_table(copy_out->red, format->red, format->bytes, &copy_out->unused_bits) &&
           fill_table(copy_out->green, format->green, format->bytes, &copy_out->unused_bits) &&
           fill_table(copy_out->blue, format->blue, format->bytes, &copy_out->unused_bits);
}

/* Halves each channel, a word at a time. */
static void darken(const struct copy_out *copy_out, uint32_t *row, int width)
{
    bool shallow = copy_out->tile_format == PIXMAN_r5g6b5;
    uint32_t kept = shallow ? 0x7bef7befU : 0x7f7f7fU, alpha = shallow ? 0 : 0xff000000U;
    for (int i = 0; i < (shallow ? (width + 1) / 2 : width); i++)
        row[i] = (row[i] >> 1 & kept) | alpha;
}

static void convert(const struct copy_out *copy_out, const uint32_t *row, int width, uint8_t *to,
                    int bytes)
{
    for (int x = 0; x < width; x++) {
        uint32_t pixel = copy_out->unused_bits | copy_out->red[row[x] >> 16 & 255] |
                         copy_out->green[row[x] >> 8 & 255] | copy_out->blue[row[x] & 255];
        for (int i = 0; i < bytes; i++)
            *to++ = (uint8_t)(pixel >> 8 * i);
    }
}

size_t copy_out(const struct copy_out *copy_out, pixman_image_t *tile,
                const struct surface *surface, struct rect to)
{
    int bytes = surface->format.bytes, period = copy_out->scan_line_period;
    size_t length = (size_t)to.width * (size_t)bytes;
    size_t words = (size_t)pixman_image_get_stride(tile) / sizeof(uint32_t);
    uint32_t *row = pixman_image_get_data(tile);
    uint8_t *line = surface->pixels + (size_t)to.y * surface->stride + (size_t)to.x * (size_t)bytes;
    for (int y = to.y; y < rect_bottom(to); y++, row += words, line += surface->stride) {
        if (period && y % period >= period - (period + 1) / 3)
            darken(copy_out, row, to.width);
        if (copy_out->converts)
            convert(copy_out, row, to.width, line, bytes);
        else
            memcpy(line, row, length);
    }
    return length * (size_t)to.height;
}

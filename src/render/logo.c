#include "logo.h"

#include <errno.h>
#include <math.h>
#include <png.h>
#include <string.h>

#include "snake/os/log.h"

enum { MAX_SIDE = 4096 };

/* libpng gives straight alpha, and cairo takes it premultiplied. */
static void premultiply(cairo_surface_t *surface)
{
    uint8_t *pixel = cairo_image_surface_get_data(surface);
    size_t bytes = (size_t)cairo_image_surface_get_stride(surface) *
                   (size_t)cairo_image_surface_get_height(surface);
    for (const uint8_t *end = pixel + bytes; pixel < end; pixel += 4)
        for (int i = 0; i < 3; i++)
            pixel[i] = (uint8_t)(pixel[i] * pixel[3] / 255);
    cairo_surface_mark_dirty(surface);
}

static cairo_surface_t *shrunk(cairo_surface_t *large, int longest)
{
    int width = cairo_image_surface_get_width(large),
        height = cairo_image_surface_get_height(large);
    double scale = fmin(longest / fmax(width, height), 1);
    cairo_surface_t *small = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(width * scale), (int)ceil(height * scale));
    cairo_t *cr = cairo_create(small);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, large, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    return small;
}

static cairo_surface_t *decode(png_image *image, int longest)
{
    cairo_surface_t *small = NULL;
    cairo_surface_t *large =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)image->width, (int)image->height);
    image->format = PNG_FORMAT_BGRA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (cairo_surface_status(large) == CAIRO_STATUS_SUCCESS &&
        png_image_finish_read(image, NULL, cairo_image_surface_get_data(large),
                              cairo_image_surface_get_stride(large), NULL)) {
        premultiply(large);
        small = shrunk(large, longest);
    }
    cairo_surface_destroy(large);
    return small;
}

cairo_surface_t *logo_load(const char *path, int longest)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    cairo_surface_t *logo = NULL;
    errno = 0;
    if (!png_image_begin_read_from_file(&image, path)) {
        if (errno != ENOENT && errno != ENOTDIR)
            log_error("%s is left out: %s. It must be a PNG file that the game may read.", path,
                      image.message);
    } else if (image.width > MAX_SIDE || image.height > MAX_SIDE) {
        log_error("%s is left out: it has %ux%u pixels, and the limit is %dx%d.", path, image.width,
                  image.height, MAX_SIDE, MAX_SIDE);
    } else if (!(logo = decode(&image, longest > 0 ? longest : 1))) {
        log_error("%s is left out: %s. Save it again as a PNG file.", path,
                  *image.message ? image.message : strerror(ENOMEM));
    }
    png_image_free(&image);
    return logo;
}

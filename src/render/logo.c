#include "logo.h"

#include <errno.h>
#include <math.h>
#include <png.h>
#include <string.h>

#include "snake/os/log.h"
#include "snake/os/owner_file.h"
#include "snake/render/png.h"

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

static cairo_surface_t *read_png(const char *path, int longest, struct report *report)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    cairo_surface_t *logo = NULL;
    errno = 0;
    if (!png_image_begin_read_from_file(&image, path)) {
        if (errno != ENOENT && errno != ENOTDIR)
            report_add(report, 0, 0, "%s. It must be a PNG file that the game may read.",
                       image.message);
    } else if (image.width > MAX_SIDE || image.height > MAX_SIDE) {
        report_add(report, 0, 0, "it has %ux%u pixels, and the limit is %dx%d.", image.width,
                   image.height, MAX_SIDE, MAX_SIDE);
    } else if (!(logo = decode(&image, longest > 0 ? longest : 1))) {
        report_add(report, 0, 0, "%s. Save it again as a PNG file.",
                   *image.message ? image.message : strerror(ENOMEM));
    }
    png_image_free(&image);
    return logo;
}

cairo_surface_t *logo_load(const char *path, int longest)
{
    struct owner_file file = owner_file_find(path, NULL);
    struct report report = {0};
    cairo_surface_t *logo = read_png(file.path, longest, &report);
    if (report.count > 0)
        log_error("%s is left out: %s", file.path, report.problems[0].text);
    return logo;
}

void logo_check(const char *path, struct report *report)
{
    enum { ANY_SIZE = 64 };
    cairo_surface_destroy(read_png(path, ANY_SIZE, report));
}

#include "snake/render/png.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snake/os/log.h"
#include "snake/os/output_file.h"
#include "snake/render/painter.h"

enum { MAX_SIDE = 8192 };

static const struct pixel_format PNG_RGB = {3, {0, 8}, {8, 8}, {16, 8}};

void png_file_grid(int width, int height, const struct view *view, int *columns, int *rows)
{
    struct layout layout;
    layout_init(&layout, width, height, view);
    *columns = layout.columns;
    *rows = layout.rows;
}

static int paint(const struct surface *surface, const struct screen *screen,
                 const struct view *view)
{
    struct painter *painter;
    int result = painter_open(&painter, surface, view);
    if (result < 0)
        return result;
    painter_show(painter, screen);
    painter_close(painter);
    return 0;
}

/* The file is opened here, since libpng would lose the errno, and delete whatever it failed on. */
static int write_png(const char *path, const struct surface *surface)
{
    struct output_file file;
    int result = output_file_open(&file, path);
    if (result < 0)
        return result;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)surface->width,
                       .height = (png_uint_32)surface->height,
                       .format = PNG_FORMAT_RGB};
    errno = 0;
    if (!png_image_write_to_stdio(&image, file.stream, 0, surface->pixels, 0, NULL))
        result = errno ? -errno : -EIO;
    return output_file_close(&file, result);
}

/* Replaces the surface with itself after a quarter turn anticlockwise. */
static int turn_back(struct surface *surface)
{
    size_t bytes = (size_t)PNG_RGB.bytes, stride = (size_t)surface->height * bytes;
    struct surface turned = {malloc(stride * (size_t)surface->width), surface->height,
                             surface->width, stride, PNG_RGB};
    if (!turned.pixels)
        return -ENOMEM;
    for (int y = 0; y < turned.height; y++)
        for (int x = 0; x < turned.width; x++)
            memcpy(turned.pixels + y * turned.stride + x * bytes,
                   surface->pixels + x * surface->stride + (turned.height - 1 - y) * bytes, bytes);
    free(surface->pixels);
    *surface = turned;
    return 0;
}

static int save(const char *path, const struct screen *screen, int width, int height,
                const struct view *view, int turns_back)
{
    struct layout layout;
    if (width > MAX_SIDE || height > MAX_SIDE || !layout_init(&layout, width, height, view)) {
        log_error("cannot save %s: %dx%d pixels is no size for a picture. Choose from 320x240 to "
                  "%dx%d.",
                  path, width, height, MAX_SIDE, MAX_SIDE);
        return -ERANGE;
    }
    size_t stride = (size_t)width * (size_t)PNG_RGB.bytes;
    struct surface surface = {malloc(stride * (size_t)height), width, height, stride, PNG_RGB};
    int result = surface.pixels ? paint(&surface, screen, view) : -ENOMEM;
    for (int i = 0; i < turns_back && result == 0; i++)
        result = turn_back(&surface);
    if (result == 0)
        result = write_png(path, &surface);
    free(surface.pixels);
    if (result < 0)
        log_error("cannot save %s: %s", path, strerror(-result));
    return result;
}

int png_file_save(const char *path, const struct screen *screen, int width, int height,
                  const struct view *view)
{
    return save(path, screen, width, height, view, 0);
}

int png_file_save_upright(const char *path, const struct screen *screen, int width, int height,
                          const struct view *view)
{
    return save(path, screen, width, height, view, wrap_int(view->turns, 4));
}

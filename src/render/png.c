#include "snake/render/png.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>

#include "snake/os/log.h"
#include "snake/os/output_file.h"

enum { BYTES = 3 };

struct picture *picture_open(int width, int height, const struct view *view)
{
    static const struct pixel_format PNG_RGB = {BYTES, {0, 8}, {8, 8}, {16, 8}};
    if (min_int(width, height) < 1 || max_int(width, height) > MAX_PICTURE_SIDE) {
        log_error("cannot draw a picture of %dx%d pixels: the limit is %dx%d", width, height,
                  MAX_PICTURE_SIDE, MAX_PICTURE_SIDE);
        return NULL;
    }
    char memory[400];
    struct buffer why = BUFFER_OF(memory);
    size_t stride = (size_t)width * BYTES;
    struct picture *picture = calloc(1, sizeof *picture);
    if (picture)
        picture->surface =
            (struct surface){malloc(stride * (size_t)height), width, height, stride, PNG_RGB};
    if (!picture || !picture->surface.pixels ||
        painter_open(&picture->painter, &picture->surface, 1, view, &why) < 0) {
        log_error("cannot draw a picture: %s", why.length ? why.at : strerror(ENOMEM));
        picture_close(picture);
        return NULL;
    }
    picture->turns = wrap_int(view->turns, 4);
    screen_init(&picture->screen, painter_viewport(picture->painter));
    return picture;
}

void picture_close(struct picture *picture)
{
    if (picture) {
        painter_close(picture->painter);
        free(picture->surface.pixels);
    }
    free(picture);
}

/* The file is opened here, since libpng would lose the errno, and delete whatever it failed on. */
static int write_png(const char *path, const uint8_t *pixels, struct rect size)
{
    struct output_file file;
    int result = output_file_open(&file, path);
    if (result < 0)
        return result;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)size.width,
                       .height = (png_uint_32)size.height,
                       .format = PNG_FORMAT_RGB};
    errno = 0;
    if (!png_image_write_to_stdio(&image, file.stream, 0, pixels, 0, NULL))
        result = errno ? -errno : -EIO;
    return output_file_close(&file, result);
}

static void copy_upright(const struct picture *picture, uint8_t *to, struct rect size)
{
    const struct surface *from = &picture->surface;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++, to += BYTES) {
            struct rect at =
                rect_turned((struct rect){x, y, 1, 1}, size.width, size.height, picture->turns);
            memcpy(to, from->pixels + (size_t)at.y * from->stride + (size_t)at.x * BYTES, BYTES);
        }
    }
}

static int log_if_failed(const char *path, int result)
{
    if (result < 0)
        log_error("cannot save %s: %s", path, strerror(-result));
    return result;
}

int picture_save(struct picture *picture, const char *path)
{
    const struct surface *surface = &picture->surface;
    struct rect size =
        rect_turned((struct rect){0, 0, surface->width, surface->height}, 0, 0, picture->turns);
    uint8_t *upright = malloc(surface->stride * (size_t)surface->height);
    int result = -ENOMEM;
    if (upright) {
        painter_show(picture->painter, 0, &picture->screen);
        copy_upright(picture, upright, size);
        result = write_png(path, upright, size);
    }
    free(upright);
    return log_if_failed(path, result);
}

int picture_save_as_held(struct picture *picture, const char *path)
{
    const struct surface *surface = &picture->surface;
    struct rect size = {0, 0, surface->width, surface->height};
    painter_show(picture->painter, 0, &picture->screen);
    return log_if_failed(path, write_png(path, surface->pixels, size));
}

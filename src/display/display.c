#include "snake/display/display.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "snake/render/damage.h"

enum { CHECK_PERIOD = TICKS_PER_SECOND / 2, CAUSE_SIZE = 200 };

/* The first that claims a device gets it, and the last takes any. */
extern const struct backend BACKEND_KMS, BACKEND_FBDEV;
static const struct backend *const BACKENDS[] = {&BACKEND_KMS, &BACKEND_FBDEV};

struct display {
    const struct backend *backend;
    struct output *output;
    struct painter *painters[MAX_PAGES]; /* each knows what its own page holds */
    bool behind;
    int error; /* that ended it */
    int frames_to_check;
    bool has_shown; /* it shows `shown`; kept only where there are several pages */
    struct screen shown;
};

static const struct backend *backend_for(const char *device)
{
    int last = COUNT_OF(BACKENDS) - 1;
    for (int i = 0; i < last; i++)
        if (BACKENDS[i]->claims(device))
            return BACKENDS[i];
    return BACKENDS[last];
}

static void explain_painter(int error, const struct surface *surface, struct buffer *why)
{
    if (error == -ERANGE)
        buffer_print(why,
                     "%dx%d pixels leave no room for the game. Use 320x240 or more, or smaller "
                     "margins.",
                     surface->width, surface->height);
    else if (error == -ENOTSUP)
        buffer_print(why, "its colour channels are unusable. Try another depth with 'fbset'.");
    else
        buffer_print(why, "%s", strerror(-error));
}

static void close_painters(struct painter *painters[MAX_PAGES])
{
    for (int page = 0; page < MAX_PAGES; page++)
        painter_close(painters[page]);
}

int display_set_view(struct display *display, const struct view *view, struct buffer *why)
{
    const struct output *output = display->output;
    struct painter *painters[MAX_PAGES] = {0};
    for (int page = 0; page < output->page_count; page++) {
        int result = painter_open(&painters[page], &output->pages[page], view);
        if (result < 0) {
            explain_painter(result, &output->pages[page], why);
            close_painters(painters);
            return result;
        }
    }
    close_painters(display->painters);
    memcpy(display->painters, painters, sizeof painters);
    display->has_shown = false;
    return 0;
}

static int open_device(struct display **display, const char *device, const struct view *view,
                       struct buffer *why)
{
    const struct backend *backend = backend_for(device);
    struct display *opened = calloc(1, sizeof *opened);
    struct output *output = calloc(1, backend->size);
    int result = -ENOMEM;
    if (opened && output) {
        span_copy(span_of(device), output->device, sizeof output->device);
        result = backend->open(output, why);
    } else {
        buffer_print(why, "%s", strerror(ENOMEM));
    }
    if (result < 0) {
        free(output);
        free(opened);
        return result;
    }
    opened->backend = backend;
    opened->output = output;
    opened->behind = true;
    result = display_set_view(opened, view, why);
    if (result < 0)
        display_close(opened);
    else
        *display = opened;
    return result;
}

int display_open(struct display **display, const char *device, const struct view *view,
                 struct buffer *why)
{
    char text[CAUSE_SIZE];
    struct buffer cause = BUFFER_OF(text);
    int result = open_device(display, device, view, &cause);
    if (result < 0)
        buffer_print(why, "cannot open %s: %s", device, text);
    return result;
}

void display_close(struct display *display)
{
    if (!display)
        return;
    close_painters(display->painters);
    display->backend->close(display->output);
    free(display->output);
    free(display);
}

struct display_info display_info(const struct display *display)
{
    const struct surface *surface = &display->output->pages[0];
    const struct layout *layout = painter_layout(display->painters[0]);
    return (struct display_info){
        .backend = display->backend->name,
        .device = display->output->device,
        .width = surface->width,
        .height = surface->height,
        .bits_per_pixel = 8 * surface->format.bytes,
        .columns = layout->columns,
        .rows = layout->rows,
    };
}

static bool is_shown(const struct display *display, const struct screen *screen)
{
    const struct screen *shown = &display->shown;
    struct damage damage;
    return display->has_shown && shown->columns == screen->columns && shown->rows == screen->rows &&
           !damage_find(&damage, shown, screen);
}

/* A page that needed no paint may still differ from the one on the panel, as when text blinks. */
static int paint(struct display *display, const struct screen *screen, size_t *written)
{
    const struct backend *backend = display->backend;
    bool flips = display->output->page_count > 1;
    int page = backend->next_page ? backend->next_page(display->output) : 0;
    if (page < 0)
        return page;
    *written = painter_show(display->painters[page], screen);
    int result = flips || *written > 0 || display->behind ? backend->present(display->output) : 0;
    if (flips && result == 0) {
        display->shown = *screen;
        display->has_shown = true;
    }
    return result;
}

size_t display_show(struct display *display, const struct screen *screen)
{
    size_t written = 0;
    int result = is_shown(display, screen) ? 0 : paint(display, screen, &written);
    display->behind = result < 0;
    if (result < 0 && result != -EAGAIN)
        display->error = result;
    return written;
}

bool display_is_behind(const struct display *display)
{
    return display->behind;
}

int display_check(struct display *display)
{
    if (!display->error && display->backend->check && --display->frames_to_check <= 0) {
        display->frames_to_check = CHECK_PERIOD;
        display->error = display->backend->check(display->output);
    }
    return display->error;
}

void display_suspend(struct display *display)
{
    if (display->backend->suspend)
        display->backend->suspend(display->output);
}

int display_resume(struct display *display)
{
    for (int page = 0; page < display->output->page_count; page++)
        painter_forget(display->painters[page]);
    display->has_shown = false;
    return display->backend->resume(display->output);
}

#include "snake/display/display.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "snake/os/log.h"

enum { CHECK_PERIOD = TICKS_PER_SECOND / 2, CAUSE_SIZE = 400 };

/* The first that claims a device gets it, and the last takes any. */
extern const struct backend BACKEND_KMS, BACKEND_FBDEV;
static const struct backend *const BACKENDS[] = {&BACKEND_KMS, &BACKEND_FBDEV};

struct display {
    const struct backend *backend;
    struct output *output;
    struct painter *painter;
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

int display_set_view(struct display *display, const struct view *view, struct buffer *why)
{
    const struct output *output = display->output;
    struct display_fault fault =
        display_fault_of(output->device, output->pages[0].width, output->pages[0].height,
                         8 * output->pages[0].format.bytes, view);
    struct painter *painter;
    if (fault.refused) {
        buffer_print(why, "%s. To cure it, %s.", fault.cause, fault.cure);
        return fault.error;
    }
    int result = painter_open(&painter, output->pages, output->page_count, view, why);
    if (result < 0)
        return result;
    if (fault.error)
        log_error("%s: %s. To cure it, %s.", output->device, fault.cause, fault.cure);
    painter_close(display->painter);
    display->painter = painter;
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
    painter_close(display->painter);
    display->backend->close(display->output);
    free(display->output);
    free(display);
}

struct display_info display_info(const struct display *display)
{
    const struct surface *surface = &display->output->pages[0];
    return (struct display_info){
        .backend = display->backend->name,
        .device = display->output->device,
        .width = surface->width,
        .height = surface->height,
        .bits_per_pixel = 8 * surface->format.bytes,
        .refresh_hz = display->output->refresh_hz,
        .viewport = painter_viewport(display->painter),
    };
}

/* A page that needed no paint may still differ from the one on the panel, as when text blinks. */
static int paint(struct display *display, const struct screen *screen, size_t *written)
{
    const struct backend *backend = display->backend;
    bool flips = display->output->page_count > 1;
    int page = backend->next_page ? backend->next_page(display->output) : 0;
    if (page < 0)
        return page;
    *written = painter_show(display->painter, page, screen);
    int result = flips || *written > 0 || display->behind ? backend->present(display->output) : 0;
    if (flips && result == 0) {
        screen_copy(&display->shown, screen);
        display->has_shown = true;
    }
    return result;
}

size_t display_show(struct display *display, const struct screen *screen)
{
    size_t written = 0;
    int result = display->has_shown && screen_equal(&display->shown, screen)
                     ? 0
                     : paint(display, screen, &written);
    display->behind = result < 0;
    if (result < 0 && result != -EAGAIN)
        display->error = result;
    return written;
}

bool display_is_behind(const struct display *display)
{
    return display->behind;
}

int display_page_fd(const struct display *display)
{
    bool waits = display->behind && !display->error && display->backend->page_fd;
    return waits ? display->backend->page_fd(display->output) : -1;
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

void display_power_down(struct display *display)
{
    if (display->backend->power_down)
        display->backend->power_down(display->output);
}

int display_resume(struct display *display)
{
    painter_forget(display->painter);
    display->has_shown = false;
    return display->backend->resume(display->output);
}

/* What a kind of display must do. A new one is a file that defines a `struct backend`, and a row in
 * the table of display.c. Calls return 0 or a negative errno. */
#ifndef SNAKE_DISPLAY_BACKEND_H
#define SNAKE_DISPLAY_BACKEND_H

#include "snake/base/text.h"
#include "snake/render/painter.h"

enum { DEVICE_NAME_SIZE = 160 };

/* An open display. A back end keeps it as the first member of its own state. */
struct output {
    char device[DEVICE_NAME_SIZE];
    int refresh_hz; /* 0 if it is not known */
    int page_count;
    struct surface pages[MAX_PAGES]; /* all of one size and format */
};

struct backend {
    const char *name;
    size_t size; /* of its state, which open() gets zeroed but for the device that was asked for */
    /* Whether such a name is this back end's. The table's last is not asked, and takes any. */
    bool (*claims)(const char *device);
    /* On failure it leaves the cause and the cure in `why`, and needs no closing. */
    int (*open)(struct output *output, struct buffer *why);
    void (*close)(struct output *output);
    /* Puts the pages back on the panel, and may wipe them. -ENODEV if they no longer fit it. */
    int (*resume)(struct output *output);
    /* The page that next_page() gave has changed. Never blocks; -EAGAIN asks for a later try. */
    int (*present)(struct output *output);

    /* The rest may be NULL. */
    /* The page to paint, or -EAGAIN while none is free. Without it, page 0. */
    int (*next_page)(struct output *output);
    /* What becomes readable when a page that is in use is free again, or -1 if none is awaited. */
    int (*page_fd)(const struct output *output);
    /* Lets somebody else have the display, until resume(). */
    void (*suspend)(struct output *output);
    /* Stops the signal, until resume(). */
    void (*power_down)(struct output *output);
    /* Looks for a change that udev does not announce. It is called in play, so it must be cheap. */
    int (*check)(struct output *output);
};

#endif

/* A real display: it is given whole screens, and paints what changed. */
#ifndef SNAKE_DISPLAY_DISPLAY_H
#define SNAKE_DISPLAY_DISPLAY_H

#include "snake/base/text.h"
#include "snake/render/view.h"
#include "snake/screen/screen.h"

/* The device that stands for the first DRM device with a monitor. */
#define DISPLAY_ANY_DRM_DEVICE "kms"

struct display_info {
    const char *backend; /* "fbdev" or "kms" */
    const char *device;
    int width, height, bits_per_pixel;
    int refresh_hz;           /* 0 if it is not known */
    struct viewport viewport; /* that its screens must have */
};

/* Why the game cannot be played on a display. The game and `doctor` both go by this. */
struct display_fault {
    int error;    /* 0 if there is none; -ERANGE for its size, and -ENOTSUP for its colours */
    bool refused; /* it cannot even show a message that says so */
    char cause[120], cure[240];
};

struct display_fault display_fault_of(const char *device, int width, int height, int bits_per_pixel,
                                      const struct view *view);

struct display;

/* Returns 0, or a negative errno with a sentence in `why`: the device, the cause and the cure.
 * -ENOENT means that there is no such display, and -EALREADY that another game has it. */
int display_open(struct display **display, const char *device, const struct view *view,
                 struct buffer *why);
void display_close(struct display *display);
/* Fails as display_open() does, and then keeps the view that it had. */
int display_set_view(struct display *display, const struct view *view, struct buffer *why);
struct display_info display_info(const struct display *display);

/* `screen` has the viewport that display_info() gives. Never blocks. Returns the bytes written. */
size_t display_show(struct display *display, const struct screen *screen);
/* It has shown nothing yet, or was not ready for the last screen, which must be shown again. */
bool display_is_behind(const struct display *display);
/* While it is behind for want of a free page, a descriptor that becomes readable when there is one.
 * Otherwise -1. Stop watching it before the display is closed. */
int display_page_fd(const struct display *display);
/* Call once a frame. A negative errno means that the display must be opened afresh. */
int display_check(struct display *display);

/* Lets another console have the display. Show nothing until it is resumed. */
void display_suspend(struct display *display);
/* Stops the signal, so that the monitor goes to standby. Show nothing until it is resumed. */
void display_power_down(struct display *display);
/* Takes the display back after somebody else may have had it; the next display_show() paints
 * everything. Returns 0, -EBUSY while a desktop has it, or another negative errno if the display
 * must be opened afresh. */
int display_resume(struct display *display);

#endif

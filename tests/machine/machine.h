/* A machine's displays and console, simulated. These files stand in for the C library's and
 * libdrm's calls, so the real back ends run on them, and no real device is ever opened. */
#ifndef SNAKE_TESTS_MACHINE_MACHINE_H
#define SNAKE_TESTS_MACHINE_MACHINE_H

#include <linux/vt.h>
#include <stdatomic.h>

#include "snake/base/common.h"

enum node { NODE_FB0, NODE_FB1, NODE_CARD0, NODE_CARD1, NODE_TTY, NODE_COUNT };

struct offered_mode {
    int width, height, hz;
    uint32_t type, flags; /* DRM_MODE_TYPE_... and DRM_MODE_FLAG_... */
};

enum { MAX_OFFERED_MODES = 8 };

/* A framebuffer, or a DRM device with one connector. */
struct device {
    int width, height, depth; /* a DRM device of no width has no monitor */
    bool forbidden;           /* udev has not given it its group */
    bool busy;                /* a desktop has it */
    bool lit;                 /* its mode was set */
    /* Of a framebuffer. */
    bool deferred;
    atomic_bool bus_is_stuck;
    atomic_int flushes;
    /* Of a DRM device. */
    bool has_fb0; /* which is shown at the size of its monitor */
    bool renders_only, cannot_flip, cannot_sense, dropped_master;
    int pages_made, most_pages;
    int shown_page, coming_page; /* from 1; 0 for none */
    struct offered_mode
        modes[MAX_OFFERED_MODES]; /* if none, its own size at 60 Hz is the monitor's favourite */
    atomic_bool watched;          /* an event loop would wake at the end of a flip */
};

struct machine {
    struct device devices[NODE_COUNT];
    int flip_events[NODE_COUNT]; /* eventfds, readable from a flip's end until it is heard of */
    struct {
        int mode, keyboard, shown, answer;
        struct vt_mode switching;
    } console;
};

/* Child processes share it. */
extern struct machine *machine;

/* cmocka's fixtures: a text console, no display, and an empty folder as the current one. Paths
 * under /dev, /run and /boot lead to that folder, by their last part. */
int machine_set_up(void **state);
int machine_tear_down(void **state);
/* Replaces the device that was there, whose descriptors then give ENODEV. */
struct device *machine_plug(enum node node, struct device device);
void machine_unplug(enum node node);
/* The monitor's sweep ends, and with it a flip. */
void machine_sweep(enum node node);
/* A checksum of what the monitor shows; 0 for black. */
uint32_t machine_picture(enum node node);

/* For the files of this folder. NULL, with errno set, unless `fd` is a device that is there. */
struct device *machine_device(int fd);
size_t machine_page_size(const struct device *device);

/* Waits for another thread or process, for far longer than it can need. */
#define assert_soon(condition)                              \
    do {                                                    \
        for (int waited = 0; !(condition); waited++) {      \
            if (waited == 10000)                            \
                fail_msg("%s never came true", #condition); \
            usleep(2000);                                   \
        }                                                   \
    } while (0)

#endif

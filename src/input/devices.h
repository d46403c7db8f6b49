/* The machine's event nodes, kept in step with udev, and open if the game has a use for them. */
#ifndef SNAKE_INPUT_DEVICES_H
#define SNAKE_INPUT_DEVICES_H

#include "controller_list.h"
#include "libinput_reader.h"

struct devices {
    struct input_callbacks callbacks;
    struct input_options options;
    bool grab;
    int epoll; /* the input manager's; an open node is in it, with itself as the data */
    struct udev *udev;
    struct udev_monitor *monitor;
    struct libinput_reader reader;
    struct controller_list controller_list;
    struct database database;
    struct node *nodes;
    struct touch_area touch_area;
};

/* Needs the first four fields, and zeros in the rest. Returns 0 or a negative errno; close the
 * devices either way. */
int devices_open(struct devices *devices);
/* Tells the sink nothing. */
void devices_close(struct devices *devices);
/* Brings the list in line with what is plugged in now. Returns 0 or a negative errno. */
int devices_scan(struct devices *devices);
/* Reads the controller database, and has the nodes that it concerns go by it. */
void devices_load_database(struct devices *devices, const char *path);
/* Acts on what the monitor has heard. */
void devices_follow(struct devices *devices);
/* Releases what the node holds, and frees it. */
void devices_remove(struct devices *devices, struct node *node);

#endif

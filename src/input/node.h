/* One /dev/input/event node: opening it, and reading it through libevdev or libinput. */
#ifndef SNAKE_INPUT_NODE_H
#define SNAKE_INPUT_NODE_H

#include <libevdev/libevdev.h>
#include <libinput.h>

#include "gestures.h"
#include "mapper.h"
#include "route.h"

struct node {
    struct node *next;
    char syspath[512]; /* unlike `path`, never used again for another device */
    char path[64];
    struct capabilities capabilities;
    struct routing routing;
    int error; /* why it could not be opened, as a negative errno; or 0 */
    int fd;    /* -1 while it is closed */
    struct libevdev *evdev;
    struct libinput_device *libinput_device; /* on that route only */
    int controller;                          /* -1 unless it is in use; then `mapper` is set up */
    struct mapper mapper;
    struct gestures gestures; /* set up with it; only a touch screen feeds them */
    bool grab_is_due;         /* once its keys are up */
};

/* Opens `path` and fills in the capabilities. Returns 0 or a negative errno. */
int node_open(struct node *node);
void node_close(struct node *node);
/* A node with a key down is not grabbed yet, since whoever saw that key go down, be it a launcher
 * or the console, would never see it come up. Call this again while `grab_is_due`. */
void node_grab(struct node *node, bool grab);
/* Empties a node on the libevdev route, into its mapper if `listen`. False if it is gone. */
bool node_read(struct node *node, bool listen);

#endif

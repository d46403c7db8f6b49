/* Where a device is plugged in, which is all that tells identical encoders apart. */
#ifndef SNAKE_INPUT_PORT_H
#define SNAKE_INPUT_PORT_H

#include <libudev.h>

#include "capabilities.h"

struct port {
    char name[72]; /* or a wireless pad's address */
    int rank;      /* from 1, among nodes that are alike in everything, as a Xin-Mo's two are */
};

/* `device` is an event node. */
struct port port_find(struct udev_device *device, const struct capabilities *capabilities);

#endif

/* Decides from its capabilities how a node is read, and what kind of controller it is. udev's
 * keyboard and joystick tags overlap and have holes, so they play no part. */
#ifndef SNAKE_INPUT_ROUTE_H
#define SNAKE_INPUT_ROUTE_H

#include "capabilities.h"
#include "snake/base/press.h"

enum route { ROUTE_IGNORED, ROUTE_LIBEVDEV, ROUTE_LIBINPUT };

struct routing {
    enum route route;
    const char *why_ignored;
};

struct routing route_choose(const struct capabilities *capabilities);
/* For a node that libinput has refused. */
struct routing route_without_libinput(const struct capabilities *capabilities);
/* All but the port, which capabilities do not tell. */
struct controller route_describe(const struct capabilities *capabilities);

#endif

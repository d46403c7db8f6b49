/* udev's notice that a framebuffer, a DRM device or a monitor came or went. */
#ifndef SNAKE_DISPLAY_HOTPLUG_H
#define SNAKE_DISPLAY_HOTPLUG_H

#include "snake/base/common.h"

struct hotplug;

/* Returns 0 or a negative errno. */
int hotplug_open(struct hotplug **hotplug);
void hotplug_close(struct hotplug *hotplug);
/* Readable when there is an event. */
int hotplug_fd(const struct hotplug *hotplug);
/* Discards the events. Look at the displays afterwards. */
void hotplug_clear(struct hotplug *hotplug);

#endif

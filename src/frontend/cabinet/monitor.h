/* The display as the daemon has it: perhaps not there yet, a fallback for the one in the settings,
 * lent to another console, or in standby. */
#ifndef SNAKE_FRONTEND_CABINET_MONITOR_H
#define SNAKE_FRONTEND_CABINET_MONITOR_H

#include "snake/base/press.h"
#include "snake/display/display.h"
#include "snake/records/settings.h"

struct monitor {
    bool waits; /* for a display that is not there, so there is no hurry to settle for KMS */
    const char *config; /* the file that the logo is beside; NULL for the system's */
    char device[SETTING_TEXT_SIZE];
    bool no_fallback; /* on that device: the owner is trying it out, and must see it fail */
    struct view view;

    struct display *display; /* NULL while there is none */
    bool fallback;           /* it is not `device` */
    bool away;               /* another console is shown */
    int power_downs;         /* in this sleep; the display is in standby if there was one */
    bool changed;            /* from udev, not looked into yet */
    int frames_since_change; /* since the displays last changed */
    int frames_to_retry;
    int refusals; /* in a row, for want of permission */
    int logged_error;
};

/* Takes the device and the view from the settings. Another device is opened by the next frame. */
void monitor_configure(struct monitor *monitor, const struct settings *settings);
/* Tries the device, then the default, then KMS if there is no default. Returns 0 or the device's
 * error, which is logged unless it is the same as the last. */
int monitor_connect(struct monitor *monitor);
void monitor_close(struct monitor *monitor);
/* Reads the logo again. */
void monitor_reload(struct monitor *monitor);
/* Some display came, went or changed. */
void monitor_notice(struct monitor *monitor);
void monitor_set_away(struct monitor *monitor, bool away);
/* Call after each frame, with whether the monitor should be in standby. */
void monitor_set_standby(struct monitor *monitor, bool standby);
/* Call once a frame. Returns whether the player can see it, and if so sizes `screen` to it. When a
 * display is replaced, at least one frame is not seen. */
bool monitor_prepare(struct monitor *monitor, struct screen *screen);
struct touch_area monitor_touch_area(const struct monitor *monitor);
/* Whether frames may stop until monitor_notice(): the last is shown, or no display is in sight. */
bool monitor_is_settled(const struct monitor *monitor);

#endif

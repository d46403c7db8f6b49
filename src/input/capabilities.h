/* What a device node says that it can do, as plain data. */
#ifndef SNAKE_INPUT_CAPABILITIES_H
#define SNAKE_INPUT_CAPABILITIES_H

#include <linux/input.h>

#include "snake/input/stick.h"

struct axis_range {
    int minimum, maximum; /* equal if the node has no such axis */
    int value;            /* as read when the node was opened */
    bool filtered;        /* it has a fuzz, a flat or a resolution, as analogue axes do */
};

struct capabilities {
    char name[80];
    uint16_t name_crc; /* of the name as the kernel has it, untrimmed */
    int bus, vendor, product, version;
    bool properties[INPUT_PROP_CNT];
    bool keys[KEY_CNT];
    bool has_motion; /* relative axes, like a mouse's */
    struct axis_range axes[ABS_CNT];
};

static inline bool axis_exists(const struct axis_range *axis)
{
    return axis->maximum > axis->minimum;
}

static inline int64_t axis_travel(const struct axis_range *axis)
{
    return (int64_t)axis->maximum - axis->minimum;
}

/* `value` as -AXIS_FULL to AXIS_FULL. Some encoders report beyond their own range. */
int axis_scale(const struct axis_range *axis, int value);

/* Whether a key code is a joystick's, a gamepad's or a d-pad's. */
bool code_is_pad_button(int code);
/* BTN_0 to BTN_9, which a pad may have, but also a keyboard, a mouse or a tablet. */
bool code_is_numbered_button(int code);
/* The CRC-16 by which SDL tells devices with the same ids apart. */
uint16_t name_crc(const char *name);
/* Only then do its axes steer: some keyboards claim a dozen that rest at an end. */
bool capabilities_is_pad(const struct capabilities *capabilities);
/* Not a touchpad or a pen tablet. Resistive panels do not say that they lie on a display. */
bool capabilities_is_touch_screen(const struct capabilities *capabilities);
/* The gpio-key overlay makes a node of each button. */
bool capabilities_is_gpio_button(const struct capabilities *capabilities);
/* Grabbing such a node would hide the machine's power button from logind. */
bool capabilities_has_power_button(const struct capabilities *capabilities);

#endif

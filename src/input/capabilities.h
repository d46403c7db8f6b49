/* What a device node says that it can do, as plain data. */
#ifndef SNAKE_INPUT_CAPABILITIES_H
#define SNAKE_INPUT_CAPABILITIES_H

#include <linux/input.h>

#include "snake/input/stick.h"

struct axis_range {
    int minimum, maximum; /* equal if the node has no such axis */
    int value;            /* as read when the node was opened */
};

struct capabilities {
    char name[80];
    int bus, vendor, product;
    bool properties[INPUT_PROP_CNT];
    bool keys[KEY_CNT];
    bool has_motion; /* relative axes, like a mouse's */
    struct axis_range axes[ABS_CNT];
};

static inline bool axis_exists(const struct axis_range *axis)
{
    return axis->maximum > axis->minimum;
}

/* `value` as -AXIS_FULL to AXIS_FULL. Some encoders report beyond their own range. */
int axis_scale(const struct axis_range *axis, int value);

/* Whether a key code is a joystick's, a gamepad's or a d-pad's. */
bool code_is_pad_button(int code);
/* Only then are its axes real: some keyboards claim a dozen that rest at an end. */
bool capabilities_is_pad(const struct capabilities *capabilities);
/* Not a touchpad or a pen tablet. Resistive panels do not say that they lie on a display. */
bool capabilities_is_touch_screen(const struct capabilities *capabilities);
/* The gpio-key overlay makes a node of each button. */
bool capabilities_is_gpio_button(const struct capabilities *capabilities);
/* Grabbing such a node would hide the machine's power button from logind. */
bool capabilities_has_power_button(const struct capabilities *capabilities);

#endif

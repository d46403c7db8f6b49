#include "route.h"

#include <stdio.h>

#include "keymap.h"
#include "snake/base/text.h"

static bool has_pad_button(const struct capabilities *capabilities)
{
    for (int code = 0; code < KEY_CNT; code++)
        if (capabilities->keys[code] && code_is_pad_button(code))
            return true;
    return false;
}

/* A bit for each action that the node's keys give in any layout, which may change at any time. */
static unsigned actions_of(const struct capabilities *capabilities)
{
    struct profile profile = profile_of(capabilities, NULL);
    unsigned actions = 0;
    for (int code = 0; code < KEY_CNT; code++) {
        if (!capabilities->keys[code])
            continue;
        for (enum key_layout layout = LAYOUT_MAME; layout <= LAYOUT_HJKL; layout++)
            actions |= 1U << keymap_look_up(&profile, layout, code).action;
    }
    return actions & ~(1U << ACTION_NONE);
}

static struct routing ignore(const char *why)
{
    return (struct routing){ROUTE_IGNORED, why};
}

struct routing route_choose(const struct capabilities *capabilities)
{
    if (capabilities->properties[INPUT_PROP_ACCELEROMETER])
        return ignore("a motion sensor");
    if (capabilities->bus == BUS_CEC)
        return ignore("a television's remote control (HDMI-CEC)");
    if (capabilities_is_touch_screen(capabilities))
        return (struct routing){.route = ROUTE_LIBINPUT};
    /* libinput delivers nothing from a gamepad. */
    if (has_pad_button(capabilities) || capabilities_is_pad(capabilities))
        return (struct routing){.route = ROUTE_LIBEVDEV};
    /* Nor a keyboard's axes, which the wizard may want. */
    bool has_stick = axis_exists(&capabilities->axes[ABS_X]) && !capabilities->keys[BTN_TOUCH];
    if (actions_of(capabilities))
        return (struct routing){.route = has_stick ? ROUTE_LIBEVDEV : ROUTE_LIBINPUT};
    if (capabilities->keys[BTN_TOUCH])
        return ignore("a touchpad or pen tablet");
    if (capabilities->has_motion || capabilities->keys[BTN_LEFT])
        return ignore("a mouse");
    return ignore("has no key that the game uses");
}

struct routing route_without_libinput(const struct capabilities *capabilities)
{
    if (capabilities_is_touch_screen(capabilities))
        return ignore("a touch screen that libinput refuses; is udev running?");
    return (struct routing){.route = ROUTE_LIBEVDEV};
}

struct controller route_describe(const struct capabilities *capabilities)
{
    bool gpio = capabilities_is_gpio_button(capabilities);
    struct controller controller = {
        .keys = gpio || !profile_of(capabilities, NULL).is_pad,
        .has_coin = actions_of(capabilities) & 1U << ACTION_COIN,
    };
    controller.touch = capabilities_is_touch_screen(capabilities);
    controller.keys &= !controller.touch;
    span_copy(span_trim(span_of(gpio ? "GPIO buttons" : capabilities->name)), controller.name,
              sizeof controller.name);
    snprintf(controller.model, sizeof controller.model, "%04x:%04x:%04x", capabilities->bus,
             capabilities->vendor, capabilities->product);
    return controller;
}

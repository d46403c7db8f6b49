#include "capabilities.h"

int axis_scale(const struct axis_range *axis, int value)
{
    int64_t travel = (int64_t)axis->maximum - axis->minimum;
    int64_t along = (int64_t)clamp_int(value, axis->minimum, axis->maximum) - axis->minimum;
    return (int)((2 * along - travel) * AXIS_FULL / travel);
}

bool code_is_pad_button(int code)
{
    return (code >= BTN_JOYSTICK && code < BTN_DIGI) ||
           (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT) ||
           (code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY40);
}

bool capabilities_is_pad(const struct capabilities *capabilities)
{
    return capabilities->keys[BTN_TRIGGER] || capabilities->keys[BTN_SOUTH];
}

bool capabilities_is_touch_screen(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys;
    bool has_position = axis_exists(&capabilities->axes[ABS_X]) ||
                        axis_exists(&capabilities->axes[ABS_MT_POSITION_X]);
    if (!has_position || keys[BTN_TOOL_PEN] || capabilities_is_pad(capabilities))
        return false;
    return capabilities->properties[INPUT_PROP_DIRECT] ||
           (keys[BTN_TOUCH] && !keys[BTN_TOOL_FINGER] && !keys[BTN_LEFT] && !keys[KEY_UP]);
}

bool capabilities_is_gpio_button(const struct capabilities *capabilities)
{
    int count = 0;
    for (int code = 0; code < KEY_CNT; code++)
        count += capabilities->keys[code];
    return capabilities->bus == BUS_HOST && count == 1 && !capabilities->keys[BTN_TOUCH];
}

bool capabilities_has_power_button(const struct capabilities *capabilities)
{
    return capabilities->bus == BUS_HOST && capabilities->keys[KEY_POWER];
}

#include "capabilities.h"

int axis_scale(const struct axis_range *axis, int value)
{
    int64_t travel = axis_travel(axis);
    int64_t along = (int64_t)clamp_int(value, axis->minimum, axis->maximum) - axis->minimum;
    return (int)((2 * along - travel) * AXIS_FULL / travel);
}

bool code_is_pad_button(int code)
{
    return (code >= BTN_JOYSTICK && code < BTN_DIGI) ||
           (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT) ||
           (code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY40);
}

bool code_is_numbered_button(int code)
{
    return code >= BTN_0 && code <= BTN_9;
}

uint16_t name_crc(const char *name)
{
    unsigned crc = 0;
    for (; *name; name++) {
        crc ^= (uint8_t)*name;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xa001 : 0);
    }
    return (uint16_t)crc;
}

/* A pad may have a few keys, such as arrows, Enter and Esc, but not a keyboard's main block. */
static bool is_keyboard(const struct capabilities *capabilities)
{
    enum { MOST_KEYS_ON_A_PAD = 7 };
    int count = 0;
    for (int code = KEY_ESC; code <= KEY_SPACE; code++)
        count += capabilities->keys[code];
    return count > MOST_KEYS_ON_A_PAD;
}

bool capabilities_is_pad(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys;
    bool points = capabilities->has_motion || keys[BTN_LEFT] || keys[BTN_TOUCH] || keys[BTN_STYLUS];
    bool numbers_count = axis_exists(&capabilities->axes[ABS_X]) && !points, has_button = false;
    for (int code = 0; code < KEY_CNT; code++)
        has_button |= keys[code] && (code_is_pad_button(code) ||
                                     (code_is_numbered_button(code) && numbers_count));
    return keys[BTN_TRIGGER] || keys[BTN_SOUTH] || (has_button && !is_keyboard(capabilities));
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

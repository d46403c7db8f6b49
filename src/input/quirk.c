#include "quirk.h"

#include <string.h>

/* clang-format off */
static const struct quirk QUIRKS[] = {
    /* 8BitDo in XInput mode over Bluetooth: ten buttons, numbered without regard to their names. */
    {.vendor = 0x045e, .product = 0x02e0, .without_key = BTN_START,
     .bindings = {{BTN_TR, ACTION_START}, {BTN_TL, ACTION_SELECT}}},
    /* 8BitDo SN30 and SN30 Pro: the codes follow Nintendo's labels, so "south" is on the right. */
    {.vendor = 0x2dc8, .product = 0x2840, .bindings = {{BTN_SOUTH, ACTION_BACK}}},
    {.vendor = 0x2dc8, .product = 0x6001, .bindings = {{BTN_SOUTH, ACTION_BACK}}},
    /* 8BitDo Zero 2 in keyboard mode. */
    {.vendor = 0x2dc8, .product = 0x3230, .without_key = BTN_SOUTH, .sends_letters = true,
     .bindings = {{KEY_C, ACTION_UP}, {KEY_D, ACTION_DOWN}, {KEY_E, ACTION_LEFT},
                  {KEY_F, ACTION_RIGHT}, {KEY_G, ACTION_BACK}, {KEY_O, ACTION_START},
                  {KEY_N, ACTION_SELECT}, {KEY_J, ACTION_CONFIRM}, {KEY_H, ACTION_CONFIRM},
                  {KEY_I, ACTION_CONFIRM}, {KEY_K, ACTION_CONFIRM}, {KEY_M, ACTION_CONFIRM}}},
    /* Adafruit retrogame. */
    {.name = "retrogame",
     .bindings = {{KEY_ENTER, ACTION_START}, {KEY_SPACE, ACTION_SELECT},
                  {KEY_A, ACTION_CONFIRM}, {KEY_S, ACTION_CONFIRM}}},
    /* DragonRise: this axis moves with both sticks. */
    {.vendor = 0x0079, .product = 0x0006, .phantom_axes = 1U << ABS_Z, .shares_ids = true},
    /* SNES clones. The public database has a Saturn pad under these ids, with a and b swapped. */
    {.vendor = 0x0079, .product = 0x0011, .shares_ids = true},
    /* iBuffalo. */
    {.vendor = 0x0583, .product = 0x2060,
     .bindings = {{BTN_TRIGGER, ACTION_BACK}, {BTN_BASE2, ACTION_START},
                  {BTN_BASE, ACTION_SELECT}}},
    /* I-PAC 2, its gamepad node. */
    {.vendor = 0xd209, .product = 0x0420, .with_key = BTN_SOUTH,
     .bindings = {{BTN_C, ACTION_BACK}, {BTN_TL2, ACTION_START}, {BTN_TR2, ACTION_SELECT}}},
    /* Logitech F310 with its switch on D. */
    {.vendor = 0x046d, .product = 0xc216, .bindings = {{BTN_THUMB2, ACTION_BACK}}},
    /* Logitech G923: cross, square, circle. */
    {.vendor = 0x046d, .product = 0xc266, .bindings = {{BTN_THUMB2, ACTION_BACK}}},
    /* Nunchuk: up is positive, and three axes are an accelerometer. */
    {.vendor = 0x057e, .name = "Nunchuk",
     .phantom_axes = 1U << ABS_RX | 1U << ABS_RY | 1U << ABS_RZ,
     .bindings = {{AXIS_END(ABS_HAT0Y, true), ACTION_UP},
                  {AXIS_END(ABS_HAT0Y, false), ACTION_DOWN}}},
    /* Picade HAT. All gpio-keys devices have the same ids, so its keys must tell. */
    {.bus = BUS_HOST, .with_key = KEY_O, .without_key = KEY_K,
     .bindings = {{KEY_O, ACTION_START}, {KEY_I, ACTION_COIN}}},
    /* Xbox 360 wireless before Linux 6.17: the d-pad is a hat and these four as well. */
    {.vendor = 0x045e, .product = 0x02a1,
     .bindings = {{BTN_TRIGGER_HAPPY1, ACTION_LEFT}, {BTN_TRIGGER_HAPPY2, ACTION_RIGHT},
                  {BTN_TRIGGER_HAPPY3, ACTION_UP}, {BTN_TRIGGER_HAPPY4, ACTION_DOWN}}},
    /* Xin-Mo's boards, which only their names tell apart. */
    {.vendor = 0x16c0, .product = 0x05e1, .name = "Dual Arcade", .shares_ids = true,
     .bindings = {{BTN_BASE, ACTION_START}, {BTN_BASE2, ACTION_SELECT}}},
    {.vendor = 0x16c0, .product = 0x05e1, .name = "Xinmotek", .shares_ids = true,
     .bindings = {{BTN_THUMB2, ACTION_BACK}, {BTN_BASE3, ACTION_START},
                  {BTN_BASE4, ACTION_SELECT}}},
    {.vendor = 0x16c0, .product = 0x05e1, .shares_ids = true},
};
/* clang-format on */

static bool quirk_matches(const struct quirk *quirk, const struct capabilities *capabilities)
{
    return (!quirk->name || strstr(capabilities->name, quirk->name)) &&
           (!quirk->bus || quirk->bus == capabilities->bus) &&
           (!quirk->vendor || quirk->vendor == capabilities->vendor) &&
           (!quirk->product || quirk->product == capabilities->product) &&
           (!quirk->with_key || capabilities->keys[quirk->with_key]) &&
           (!quirk->without_key || !capabilities->keys[quirk->without_key]);
}

const struct quirk *quirk_find(const struct capabilities *capabilities)
{
    for (int i = 0; i < COUNT_OF(QUIRKS); i++)
        if (quirk_matches(&QUIRKS[i], capabilities))
            return &QUIRKS[i];
    return NULL;
}

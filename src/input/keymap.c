#include "keymap.h"

#include <linux/input.h>

enum { MAX_SET_KEYS = 16 };

/* Each list of bindings ends at the first without a code. */
/* clang-format off */
static const struct binding KEY_SETS[MAX_PLAYERS][MAX_SET_KEYS] = {
    {{KEY_UP, ACTION_UP}, {KEY_DOWN, ACTION_DOWN}, {KEY_LEFT, ACTION_LEFT},
     {KEY_RIGHT, ACTION_RIGHT}, {KEY_LEFTCTRL, ACTION_CONFIRM}, {KEY_LEFTALT, ACTION_BACK},
     {KEY_SPACE, ACTION_CONFIRM}, {KEY_LEFTSHIFT, ACTION_CONFIRM}, {KEY_Z, ACTION_CONFIRM},
     {KEY_X, ACTION_CONFIRM}, {KEY_1, ACTION_START}, {KEY_P, ACTION_START}, {KEY_5, ACTION_COIN},
     {KEY_9, ACTION_CREDIT}, {KEY_F2, ACTION_SERVICE}},
    {{KEY_R, ACTION_UP}, {KEY_F, ACTION_DOWN}, {KEY_D, ACTION_LEFT}, {KEY_G, ACTION_RIGHT},
     {KEY_A, ACTION_CONFIRM}, {KEY_S, ACTION_BACK}, {KEY_Q, ACTION_CONFIRM},
     {KEY_2, ACTION_START}, {KEY_6, ACTION_COIN}},
    {{KEY_I, ACTION_UP}, {KEY_K, ACTION_DOWN}, {KEY_J, ACTION_LEFT}, {KEY_L, ACTION_RIGHT},
     {KEY_RIGHTCTRL, ACTION_CONFIRM}, {KEY_RIGHTSHIFT, ACTION_BACK},
     {KEY_3, ACTION_START}, {KEY_7, ACTION_COIN}},
    /* MAME has the keypad, and an I-PAC4 the letters. */
    {{KEY_KP8, ACTION_UP}, {KEY_KP2, ACTION_DOWN}, {KEY_KP4, ACTION_LEFT}, {KEY_KP6, ACTION_RIGHT},
     {KEY_Y, ACTION_UP}, {KEY_N, ACTION_DOWN}, {KEY_V, ACTION_LEFT}, {KEY_U, ACTION_RIGHT},
     {KEY_KP0, ACTION_CONFIRM}, {KEY_B, ACTION_CONFIRM}, {KEY_E, ACTION_BACK},
     {KEY_H, ACTION_CONFIRM}, {KEY_4, ACTION_START}, {KEY_8, ACTION_COIN}},
};

static const struct binding BORROWED[] = {{KEY_ENTER, ACTION_CONFIRM}, {KEY_ESC, ACTION_BACK}};

static const struct layout {
    int displaced_set; /* the one whose keys it needs, or -1 */
    struct binding steering[DIRECTION_COUNT];
} LAYOUTS[] = {
    [LAYOUT_MAME] = {.displaced_set = -1},
    [LAYOUT_WASD] = {1, {{KEY_W, ACTION_UP}, {KEY_S, ACTION_DOWN}, {KEY_A, ACTION_LEFT},
                         {KEY_D, ACTION_RIGHT}}},
    [LAYOUT_HJKL] = {2, {{KEY_K, ACTION_UP}, {KEY_J, ACTION_DOWN}, {KEY_H, ACTION_LEFT},
                         {KEY_L, ACTION_RIGHT}}},
};

static const struct binding PAD_BUTTONS[] = {
    {BTN_DPAD_UP, ACTION_UP}, {BTN_DPAD_DOWN, ACTION_DOWN},
    {BTN_DPAD_LEFT, ACTION_LEFT}, {BTN_DPAD_RIGHT, ACTION_RIGHT},
    {BTN_EAST, ACTION_BACK}, {BTN_START, ACTION_START}, {BTN_SELECT, ACTION_SELECT},
    {BTN_THUMB, ACTION_BACK}, {BTN_BASE4, ACTION_START}, {BTN_BASE3, ACTION_SELECT},
};
/* clang-format on */

#define ACTION_IN(bindings, code) binding_find(bindings, COUNT_OF(bindings), code)

static bool profile_moves(const struct profile *profile, enum action action)
{
    for (int i = 0; i < MAX_BINDINGS && profile->bindings[i].code; i++)
        if (profile->bindings[i].action == action)
            return true;
    return false;
}

/* An encoder's buttons are wired in any order, so each one without another job confirms. */
static enum action pad_action(const struct profile *profile, int code)
{
    enum action usual = ACTION_IN(PAD_BUTTONS, code);
    if (action_is_direction(usual))
        return usual;
    return usual == ACTION_NONE || profile_moves(profile, usual) ? ACTION_CONFIRM : usual;
}

static struct meaning key_meaning(const struct layout *layout, int code)
{
    enum action action = ACTION_IN(layout->steering, code);
    if (action != ACTION_NONE)
        return (struct meaning){.action = action};
    for (int set = 0; set < MAX_PLAYERS; set++) {
        action = ACTION_IN(KEY_SETS[set], code);
        /* A coin counts whatever the layout. */
        if (action == ACTION_COIN || (action != ACTION_NONE && set != layout->displaced_set))
            return (struct meaning){.action = action, .key_set = (uint8_t)set};
    }
    action = ACTION_IN(BORROWED, code);
    return (struct meaning){.action = action, .borrowed = action != ACTION_NONE};
}

struct meaning keymap_look_up(const struct profile *profile, enum key_layout layout, int code)
{
    enum action action = ACTION_IN(profile->bindings, code);
    if (action != ACTION_NONE)
        return (struct meaning){.action = action};
    if (code_is_pad_button(code) || (profile->is_pad && code_is_numbered_button(code)))
        return (struct meaning){.action = pad_action(profile, code)};
    if (profile->sends_letters)
        return (struct meaning){.action = ACTION_NONE};
    return key_meaning(&LAYOUTS[profile->ignores_layout ? LAYOUT_MAME : layout], code);
}

bool keymap_is_touch(const struct profile *profile, int code)
{
    return profile->has_touches && (code == BTN_THUMB || code == BTN_THUMB2) &&
           ACTION_IN(profile->bindings, code) == ACTION_NONE;
}

static const int MODIFIER_KEYS[] = {KEY_LEFTCTRL, KEY_RIGHTCTRL, KEY_LEFTALT, KEY_RIGHTALT};
enum { EITHER_CTRL = 0x3, EITHER_ALT = 0xc };

/* In the order of enum chord, from CHORD_REBOOT. */
static const int CTRL_ALT_KEYS[] = {KEY_DELETE, KEY_F1, KEY_F2, KEY_F3,  KEY_F4,  KEY_F5, KEY_F6,
                                    KEY_F7,     KEY_F8, KEY_F9, KEY_F10, KEY_F11, KEY_F12};

bool chord_feed(unsigned *modifiers, int code, bool down, enum chord *chord)
{
    for (int i = 0; i < COUNT_OF(MODIFIER_KEYS); i++)
        if (code == MODIFIER_KEYS[i])
            *modifiers = down ? *modifiers | 1U << i : *modifiers & ~(1U << i);
    if (!down || !(*modifiers & EITHER_CTRL))
        return false;
    if (!(*modifiers & EITHER_ALT)) {
        *chord = CHORD_INTERRUPT;
        return code == KEY_C;
    }
    for (int i = 0; i < COUNT_OF(CTRL_ALT_KEYS); i++) {
        if (code == CTRL_ALT_KEYS[i]) {
            *chord = (enum chord)(CHORD_REBOOT + i);
            return true;
        }
    }
    return false;
}

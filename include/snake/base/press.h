/* What crosses from the input devices to the arcade: controllers, and their presses. */
#ifndef SNAKE_BASE_PRESS_H
#define SNAKE_BASE_PRESS_H

#include "snake/base/direction.h"

/* The first four are the directions, in their order. */
enum action {
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_START,
    ACTION_SELECT,
    ACTION_COIN,
    ACTION_SERVICE,
    ACTION_CREDIT, /* the service credit, key 9 */
    ACTION_NONE,   /* a control that means nothing until the wizard gives it a meaning */
};

/* Indexed by action, up to ACTION_NONE, where it has NULL. */
extern const char *const ACTION_NAMES[];

/* A raw control is an evdev key code, or one of these. They are stored in mappings. */
enum {
    CONTROL_NONE = 0,
    CONTROL_STICK = 1000, /* plus a direction: whatever steers a pad as it comes */
    CONTROL_AXIS = 1100,  /* plus twice an evdev axis code, plus 1 for its high end */
    CONTROL_END = CONTROL_AXIS + 128,
};

enum { MAX_CONTROLLERS = 24 };

/* Where the meaning of a controller's buttons comes from. Each wins over those before it. */
enum mapping_source {
    MAPPING_KEYS,   /* a keyboard's layout */
    MAPPING_GUESS,  /* the buttons only have numbers */
    MAPPING_DRIVER, /* the kernel names each by its place */
    MAPPING_DATABASE,
    MAPPING_QUIRK,
    MAPPING_WIZARD,
};

struct controller {
    char name[80];
    char model[16]; /* bus:vendor:product */
    char port[80];  /* what tells it from its like: the port, or a wireless pad's address */
    bool keys;      /* a keyboard or an encoder that acts as one; it may carry four players */
    bool touch;     /* a touch screen */
    bool has_coin;  /* a coin switch of its own */
    enum mapping_source mapping; /* as it arrives, and without regard to the wizard */
};

struct press {
    uint8_t controller; /* below MAX_CONTROLLERS */
    uint8_t key_set;    /* which of a keyboard's players; 0 on a pad */
    bool borrowed;      /* Enter or Esc, which are player 1's until a third player joins */
    bool down;
    enum action action;
    uint16_t control;
    uint16_t origin; /* the key or end of an axis behind a CONTROL_STICK, if that is known */
    bool guessed;    /* the controller's main button may not be the one that confirms */
    bool touch;      /* a gesture on a touch screen */
    int16_t x, y;    /* of a tap, in the pixels of the screen that is drawn */
};

/* Keyboard chords that the console would have handled, had we not taken it. */
enum chord {
    CHORD_INTERRUPT, /* Ctrl+C */
    CHORD_REBOOT,    /* Ctrl+Alt+Del */
    CHORD_CONSOLE,   /* plus n - 1 for Ctrl+Alt+Fn, up to F12 */
};

enum key_layout { LAYOUT_MAME, LAYOUT_WASD, LAYOUT_HJKL };

/* How the picture lies on a touch screen. Lengths are pixels, as the player sees them. */
struct touch_area {
    int turns;         /* quarter turns clockwise, 0 to 3 */
    int width, height; /* with the margins; 0 if they are not known */
    int left, top;     /* the margins */
};

static inline bool touch_area_equal(const struct touch_area *a, const struct touch_area *b)
{
    return a->turns == b->turns && a->width == b->width && a->height == b->height &&
           a->left == b->left && a->top == b->top;
}

struct input_options {
    enum key_layout layout;
    int dead_zone; /* percent of a stick's travel at which it presses; 50 by default */
};

static inline bool action_is_direction(enum action action)
{
    return action <= ACTION_LEFT;
}

/* A button under a player's fingers: not the stick, nor the owner's switches. */
static inline bool action_is_button(enum action action)
{
    return action >= ACTION_CONFIRM && action <= ACTION_SELECT;
}

#endif

/* Turns fingers on a touch screen into presses. A swipe is a direction, which is held until the
 * finger turns or lifts; a tap confirms; a finger that keeps still is back. It has no clock and
 * reads no device. Every press is followed by one release. */
#ifndef SNAKE_INPUT_GESTURES_H
#define SNAKE_INPUT_GESTURES_H

#include "debounce.h"
#include "snake/input/manager.h"

enum {
    MAX_FINGERS = 10,
    PANEL_FULL = 1 << 14, /* a panel's width and its height, as fingers are reported */
    SWIPES_ACROSS = 16,   /* the shorter side: 5 mm each on a 7-inch display */
    LONG_PRESS_MS = 700,  /* longer than a thumb rests before it swipes */
};

struct spot {
    int x, y;
};

struct finger {
    bool down;
    bool alone;         /* no other has been down with it */
    bool undecided;     /* it may yet be a tap or a long press */
    enum action action; /* the last that it gave */
    struct spot anchor; /* where its next swipe begins, in the picture's pixels */
    int64_t landed_at;
};

struct gestures {
    const struct input_callbacks *callbacks;
    struct touch_area area;
    uint8_t controller;
    struct finger fingers[MAX_FINGERS];
    int holder; /* the finger whose action is down, or -1 */
};

/* Presses go to `callbacks`, which must outlast the gestures. */
void gestures_init(struct gestures *gestures, int controller, struct touch_area area,
                   const struct input_callbacks *callbacks);
/* `at` is on the unturned panel, from 0 to PANEL_FULL. Fingers past MAX_FINGERS are ignored. */
void gestures_land(struct gestures *gestures, int slot, struct spot at, int64_t now);
void gestures_move(struct gestures *gestures, int slot, struct spot at, int64_t now);
void gestures_lift(struct gestures *gestures, int slot, int64_t now);
/* When gestures_advance() next has work to do, or NEVER. */
int64_t gestures_deadline(const struct gestures *gestures);
void gestures_advance(struct gestures *gestures, int64_t now);
/* Releases what is held. Fingers count again when they next land. */
void gestures_release(struct gestures *gestures);
void gestures_configure(struct gestures *gestures, struct touch_area area);

#endif

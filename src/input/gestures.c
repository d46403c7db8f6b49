#include "gestures.h"

#include <stdlib.h>

enum { NOBODY = -1, UNKNOWN_SIDE = 480 /* pixels, while there is no display to ask */ };

void gestures_init(struct gestures *gestures, int controller, struct touch_area area,
                   const struct input_callbacks *callbacks)
{
    *gestures = (struct gestures){callbacks, area, (uint8_t)controller, .holder = NOBODY};
}

static int side_or_default(int pixels)
{
    return pixels > 0 ? pixels : UNKNOWN_SIDE;
}

/* A calibration matrix may put a finger beyond the panel's edge. */
static struct spot in_picture(const struct touch_area *area, struct spot at)
{
    const int last = PANEL_FULL - 1;
    at = (struct spot){clamp_int(at.x, 0, last), clamp_int(at.y, 0, last)};
    for (int turn = 0; turn < area->turns; turn++)
        at = (struct spot){at.y, last - at.x};
    return (struct spot){at.x * side_or_default(area->width) / PANEL_FULL - area->left,
                         at.y * side_or_default(area->height) / PANEL_FULL - area->top};
}

static void send(const struct gestures *gestures, const struct finger *finger, bool down)
{
    struct press press = {
        .controller = gestures->controller,
        .down = down,
        .action = finger->action,
        .control = (uint16_t)(CONTROL_NONE + 1 + finger->action),
        .touch = true,
        .x = (int16_t)finger->anchor.x,
        .y = (int16_t)finger->anchor.y,
    };
    gestures->callbacks->pressed(gestures->callbacks->context, &press);
}

static void let_go(struct gestures *gestures)
{
    if (gestures->holder != NOBODY)
        send(gestures, &gestures->fingers[gestures->holder], false);
    gestures->holder = NOBODY;
}

static void hold(struct gestures *gestures, int slot, enum action action)
{
    struct finger *finger = &gestures->fingers[slot];
    let_go(gestures);
    finger->undecided = false;
    finger->action = action;
    gestures->holder = slot;
    send(gestures, finger, true);
}

static bool is_down(const struct gestures *gestures, int slot)
{
    return slot >= 0 && slot < MAX_FINGERS && gestures->fingers[slot].down;
}

void gestures_land(struct gestures *gestures, int slot, struct spot at, int64_t now)
{
    if (slot < 0 || slot >= MAX_FINGERS || is_down(gestures, slot))
        return;
    gestures_advance(gestures, now);
    bool alone = true;
    for (int other = 0; other < MAX_FINGERS; other++) {
        alone &= !gestures->fingers[other].down;
        gestures->fingers[other].alone = false;
    }
    gestures->fingers[slot] = (struct finger){
        .down = true,
        .alone = alone,
        .undecided = true,
        .action = ACTION_NONE,
        .anchor = in_picture(&gestures->area, at),
        .landed_at = now,
    };
}

/* A drag must bend by over 60 degrees to turn, or one along a diagonal would zigzag. */
static bool carries_on(const struct finger *finger, int dx, int dy)
{
    if (!action_is_direction(finger->action))
        return false;
    enum direction way = (enum direction)finger->action;
    int ahead = dx * direction_dx(way) + dy * direction_dy(way);
    return 2 * ahead >= abs(direction_dx(way) ? dy : dx);
}

void gestures_move(struct gestures *gestures, int slot, struct spot at, int64_t now)
{
    if (!is_down(gestures, slot))
        return;
    gestures_advance(gestures, now);
    struct finger *finger = &gestures->fingers[slot];
    struct spot to = in_picture(&gestures->area, at);
    int dx = to.x - finger->anchor.x, dy = to.y - finger->anchor.y;
    int side = side_or_default(min_int(gestures->area.width, gestures->area.height));
    if (carries_on(finger, dx, dy)) {
        finger->anchor = to;
    } else if (max_int(abs(dx), abs(dy)) * SWIPES_ACROSS >= side) {
        finger->anchor = to;
        if (abs(dx) > abs(dy))
            hold(gestures, slot, dx > 0 ? ACTION_RIGHT : ACTION_LEFT);
        else
            hold(gestures, slot, dy > 0 ? ACTION_DOWN : ACTION_UP);
    }
}

void gestures_lift(struct gestures *gestures, int slot, int64_t now)
{
    if (!is_down(gestures, slot))
        return;
    gestures_advance(gestures, now);
    struct finger *finger = &gestures->fingers[slot];
    finger->down = false;
    if (gestures->holder == slot) {
        let_go(gestures);
    } else if (finger->undecided && now - finger->landed_at < LONG_PRESS_MS) {
        finger->action = ACTION_CONFIRM;
        send(gestures, finger, true);
        send(gestures, finger, false);
    }
}

/* The one that is on its way to a long press. A thumb that waits beside another is not. */
static int resting_finger(const struct gestures *gestures)
{
    for (int slot = 0; slot < MAX_FINGERS; slot++) {
        const struct finger *finger = &gestures->fingers[slot];
        if (finger->down && finger->alone && finger->undecided)
            return slot;
    }
    return NOBODY;
}

int64_t gestures_deadline(const struct gestures *gestures)
{
    int slot = resting_finger(gestures);
    return slot == NOBODY ? NEVER : gestures->fingers[slot].landed_at + LONG_PRESS_MS;
}

void gestures_advance(struct gestures *gestures, int64_t now)
{
    if (now >= gestures_deadline(gestures))
        hold(gestures, resting_finger(gestures), ACTION_BACK);
}

void gestures_release(struct gestures *gestures)
{
    let_go(gestures);
    for (int slot = 0; slot < MAX_FINGERS; slot++)
        gestures->fingers[slot].down = false;
}

/* A finger that is down would seem to jump, so it is forgotten. */
void gestures_configure(struct gestures *gestures, struct touch_area area)
{
    if (!touch_area_equal(&area, &gestures->area))
        gestures_release(gestures);
    gestures->area = area;
}

/* A node's axes. Those that its profile gives a direction steer; each end of the others is a
 * control like a button. */
#ifndef SNAKE_INPUT_AXES_H
#define SNAKE_INPUT_AXES_H

#include "profile.h"
#include "snake/input/stick.h"

struct axis {
    struct axis_range range;
    enum action actions[2]; /* of its low and its high end */
    int position;    /* centred until it reports: before that, a 0 to 255 axis reads as an end */
    int resting_end; /* -1 or 1 for a trigger, throttle or pedal, which never presses it; or 0 */
    bool rest_known;
    bool is_pedal;         /* as far as we can tell; it does not steer meanwhile */
    int64_t centred_since; /* or NEVER */
    int pressed_end;       /* -1, 0 or 1, for an end that does not steer */
};

struct axes {
    struct axis all[ABS_CNT];
    struct stick stick, hat;
};

void axes_init(struct axes *axes, const struct capabilities *capabilities,
               const struct profile *profile);
void axes_move(struct axes *axes, int code, int value, int dead_zone, int64_t now);
/* A bit for each direction shown, and in `origins` the end of an axis that shows it. Call when a
 * frame is complete: half of one is no position. */
unsigned axes_read(struct axes *axes, int dead_zone, uint16_t origins[DIRECTION_COUNT]);
/* Takes all to be at rest until they report again. */
void axes_centre(struct axes *axes);

#endif

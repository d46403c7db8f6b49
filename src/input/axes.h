/* A pad's axes. The first stick and the first hat steer; each end of the others is a control that
 * the wizard may give a meaning. */
#ifndef SNAKE_INPUT_AXES_H
#define SNAKE_INPUT_AXES_H

#include "capabilities.h"
#include "snake/input/stick.h"

struct axis {
    struct axis_range range;
    int position;    /* centred until it reports: before that, a 0 to 255 axis reads as an end */
    int resting_end; /* -1 or 1 for a trigger or throttle, which never presses that end; or 0 */
    bool rest_known;
    int pressed_end; /* -1, 0 or 1, for an axis that does not steer */
};

struct axes {
    struct axis all[ABS_CNT];
    struct stick stick, hat;
};

/* `phantoms` has a bit for each axis code to leave out. */
void axes_init(struct axes *axes, const struct capabilities *capabilities, uint64_t phantoms);
void axes_move(struct axes *axes, int code, int value, int dead_zone);
/* A bit for each direction shown. Call when a frame is complete: half of one is no position. */
unsigned axes_read(struct axes *axes, int dead_zone);
/* Takes all to be at rest until they report again. */
void axes_centre(struct axes *axes);

#endif

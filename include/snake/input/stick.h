/* Reads a pair of axes as directions. Encoders report microswitches on the same axes and ranges
 * as thumb sticks, so each movement is judged by itself: switches jump between stops. */
#ifndef SNAKE_INPUT_STICK_H
#define SNAKE_INPUT_STICK_H

#include "snake/base/direction.h"

/* The end of an axis's travel, once it is scaled. */
enum { AXIS_FULL = 1000 };

struct stick {
    int x, y;            /* -AXIS_FULL to AXIS_FULL */
    unsigned directions; /* a bit for each; only switches give two */
};

/* `dead_zone` is in percent, here and below. */
void stick_move(struct stick *stick, int x, int y, int dead_zone);
/* Whether so much `travel` presses. It lets go nearer the centre than it takes hold. */
bool stick_presses(int travel, bool held, int dead_zone);

#endif

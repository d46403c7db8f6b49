#include "axes.h"

#include <stdlib.h>

enum { CENTRE_SLACK = AXIS_FULL / 16 };

static bool code_steers(int code)
{
    return code == ABS_X || code == ABS_Y || code == ABS_HAT0X || code == ABS_HAT0Y;
}

/* Z and RZ are the right stick, unless RX and RY are. */
static bool code_is_trigger(const struct capabilities *capabilities, int code)
{
    if (code == ABS_Z || code == ABS_RZ)
        return axis_exists(&capabilities->axes[ABS_RX]) && axis_exists(&capabilities->axes[ABS_RY]);
    return code == ABS_GAS || code == ABS_BRAKE;
}

static int end_of(int position)
{
    return position < 0 ? -1 : 1;
}

void axes_init(struct axes *axes, const struct capabilities *capabilities, uint64_t phantoms)
{
    *axes = (struct axes){0};
    if (!capabilities_is_pad(capabilities))
        return;
    for (int code = 0; code < ABS_CNT; code++) {
        const struct axis_range *range = &capabilities->axes[code];
        if (!axis_exists(range) || phantoms >> code & 1)
            continue;
        struct axis *axis = &axes->all[code];
        int position = axis_scale(range, range->value);
        axis->range = *range;
        axis->rest_known = code_is_trigger(capabilities, code);
        if (axis->rest_known)
            axis->resting_end = -1;
        else if (abs(position) > AXIS_FULL / 2)
            axis->resting_end = end_of(position);
    }
}

void axes_move(struct axes *axes, int code, int value, int dead_zone)
{
    struct axis *axis = &axes->all[code];
    if (!axis_exists(&axis->range))
        return;
    axis->position = axis_scale(&axis->range, value);
    if (code_steers(code))
        return;
    /* A first report from the centre shows a stick that had only seemed to rest at an end. */
    if (!axis->rest_known && abs(axis->position) <= CENTRE_SLACK)
        axis->resting_end = 0;
    axis->rest_known = true;

    int end = end_of(axis->position);
    bool presses = stick_presses(abs(axis->position), end == axis->pressed_end, dead_zone);
    axis->pressed_end = presses && end != axis->resting_end ? end : 0;
}

unsigned axes_read(struct axes *axes, int dead_zone)
{
    const struct axis *all = axes->all;
    stick_move(&axes->stick, all[ABS_X].position, all[ABS_Y].position, dead_zone);
    stick_move(&axes->hat, all[ABS_HAT0X].position, all[ABS_HAT0Y].position, dead_zone);
    return axes->stick.directions | axes->hat.directions;
}

void axes_centre(struct axes *axes)
{
    for (int code = 0; code < ABS_CNT; code++)
        axes->all[code].position = axes->all[code].pressed_end = 0;
    axes->stick = axes->hat = (struct stick){0};
}

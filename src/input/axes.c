#include "axes.h"

#include <stdlib.h>

#include "debounce.h"

enum {
    CENTRE_SLACK = AXIS_FULL / 8,
    SETTLE_MS = 500, /* only a stick stays at its centre for so long */
};

/* Z and RZ are the right stick, unless RX and RY are. One that has reported its centre is. */
static bool code_is_trigger(const struct capabilities *capabilities, int code)
{
    const struct axis_range *axes = capabilities->axes, *range = &axes[code];
    if (code == ABS_Z || code == ABS_RZ)
        return axis_exists(&axes[ABS_RX]) && axis_exists(&axes[ABS_RY]) &&
               (range->value == 0 || abs(axis_scale(range, range->value)) > CENTRE_SLACK);
    return code == ABS_GAS || code == ABS_BRAKE;
}

static int end_of(int position)
{
    return position < 0 ? -1 : 1;
}

/* Until a device has reported, each of its axes reads 0. */
static bool has_reported(const struct capabilities *capabilities)
{
    for (int code = 0; code < ABS_CNT; code++)
        if (capabilities->axes[code].value != 0)
            return true;
    return false;
}

void axes_init(struct axes *axes, const struct capabilities *capabilities,
               const struct profile *profile)
{
    *axes = (struct axes){0};
    for (int code = 0; code < ABS_CNT; code++) {
        const struct axis_range *range = &capabilities->axes[code];
        if (!axis_exists(range) || profile->phantom_axes >> code & 1)
            continue;
        struct axis *axis = &axes->all[code];
        int position = axis_scale(range, range->value);
        *axis = (struct axis){
            .range = *range,
            .actions = {profile_axis_action(profile, code, false),
                        profile_axis_action(profile, code, true)},
            .rest_known = code_is_trigger(capabilities, code),
            .centred_since = NEVER,
        };
        if (abs(position) > AXIS_FULL / 2) {
            axis->resting_end = end_of(position);
            axis->is_pedal = axis_travel(range) > 2 && has_reported(capabilities) &&
                             action_is_direction(axis->actions[position > 0]);
        } else if (axis->rest_known) {
            axis->resting_end = -1;
        }
    }
}

static bool steers(const struct axis *axis)
{
    return !axis->is_pedal && action_is_direction(axis->actions[axis->position > 0]);
}

/* A stick seems to rest at an end if it was held, or had not reported, when the node was opened.
 * It shows itself by a first report from the centre, or by staying there. */
static void learn_rest(struct axis *axis, int64_t now)
{
    bool centred = abs(axis->position) <= CENTRE_SLACK;
    if ((centred && !axis->rest_known) || axis->centred_since <= now - SETTLE_MS) {
        axis->resting_end = 0;
        axis->is_pedal = false;
    }
    axis->rest_known = true;
    axis->centred_since = centred ? earlier(axis->centred_since, now) : NEVER;
}

void axes_move(struct axes *axes, int code, int value, int dead_zone, int64_t now)
{
    struct axis *axis = &axes->all[code];
    if (!axis_exists(&axis->range))
        return;
    axis->position = axis_scale(&axis->range, value);
    learn_rest(axis, now);
    int end = end_of(axis->position);
    bool presses = stick_presses(abs(axis->position), end == axis->pressed_end, dead_zone);
    axis->pressed_end = presses && end != axis->resting_end && !steers(axis) ? end : 0;
}

/* The hats are read as one stick and the other axes as another, each way by the furthest. */
static unsigned read_stick(struct axes *axes, bool hats, int dead_zone, uint16_t *origins)
{
    int travel[DIRECTION_COUNT] = {0}, ends[DIRECTION_COUNT] = {0};
    for (int code = 0; code < ABS_CNT; code++) {
        const struct axis *axis = &axes->all[code];
        enum action action = axis->actions[axis->position > 0];
        if ((code >= ABS_HAT0X && code <= ABS_HAT3Y) == hats && steers(axis) &&
            abs(axis->position) > travel[action]) {
            travel[action] = abs(axis->position);
            ends[action] = AXIS_END(code, axis->position > 0);
        }
    }
    struct stick *stick = hats ? &axes->hat : &axes->stick;
    stick_move(stick, travel[RIGHT] >= travel[LEFT] ? travel[RIGHT] : -travel[LEFT],
               travel[DOWN] >= travel[UP] ? travel[DOWN] : -travel[UP], dead_zone);
    for (enum direction direction = UP; direction < DIRECTION_COUNT; direction++)
        if (stick->directions & 1U << direction)
            origins[direction] = (uint16_t)ends[direction];
    return stick->directions;
}

unsigned axes_read(struct axes *axes, int dead_zone, uint16_t origins[DIRECTION_COUNT])
{
    unsigned shown = read_stick(axes, false, dead_zone, origins);
    return shown | read_stick(axes, true, dead_zone, origins);
}

void axes_centre(struct axes *axes)
{
    for (int code = 0; code < ABS_CNT; code++)
        axes->all[code].position = axes->all[code].pressed_end = 0;
    axes->stick = axes->hat = (struct stick){0};
}

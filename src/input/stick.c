#include "snake/input/stick.h"

#include <stdlib.h>

enum {
    RELEASE_PERCENT = 70, /* of the travel that presses */
    TURN_PERCENT = 125,   /* of the held axis, for the other to take over: 6 degrees past 45 */
    STOP_SLACK = AXIS_FULL / 50,
};

bool stick_presses(int travel, bool held, int dead_zone)
{
    int threshold = clamp_int(dead_zone, 5, 95) * AXIS_FULL / 100;
    return travel >= (held ? threshold * RELEASE_PERCENT / 100 : threshold);
}

static bool is_at_stop(int position)
{
    return abs(position) <= STOP_SLACK || abs(position) >= AXIS_FULL - STOP_SLACK;
}

static int travel_towards(const struct stick *stick, enum direction direction)
{
    return stick->x * direction_dx(direction) + stick->y * direction_dy(direction);
}

static unsigned read_switches(const struct stick *stick)
{
    unsigned directions = 0;
    for (enum direction direction = UP; direction < DIRECTION_COUNT; direction++)
        if (travel_towards(stick, direction) > STOP_SLACK)
            directions |= 1U << direction;
    return directions;
}

static unsigned read_thumb(const struct stick *stick, int dead_zone)
{
    unsigned best = 0;
    int best_weight = 0;
    for (enum direction direction = UP; direction < DIRECTION_COUNT; direction++) {
        bool held = stick->directions & 1U << direction;
        int travel = travel_towards(stick, direction);
        int weight = travel * (held ? TURN_PERCENT : 100);
        if (stick_presses(travel, held, dead_zone) && weight > best_weight) {
            best = 1U << direction;
            best_weight = weight;
        }
    }
    return best;
}

void stick_move(struct stick *stick, int x, int y, int dead_zone)
{
    if (x == stick->x && y == stick->y)
        return;
    bool jumped = is_at_stop(stick->x) && is_at_stop(stick->y) && is_at_stop(x) && is_at_stop(y);
    stick->x = x;
    stick->y = y;
    stick->directions = jumped ? read_switches(stick) : read_thumb(stick, dead_zone);
}

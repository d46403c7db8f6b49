#include "set_up_tour.h"

#include "rig.h"

void tour_switch_on(struct arcade *arcade)
{
    rig_init(arcade, 7);
    arcade->host.can_power = true;
    arcade_count_boot(arcade);
}

void tour_begin_set_up(struct arcade *arcade)
{
    tour_switch_on(arcade);
    rig_send(arcade, 0, ACTION_DOWN, true);
    rig_wait(arcade, SECONDS(3));
    rig_send(arcade, 0, ACTION_DOWN, false);
}

#include "party_tour.h"

static void add_guest(struct arcade *arcade)
{
    rig_plug_pad(arcade, 1, "usb-2");
    rig_tap(arcade, 1, ACTION_CONFIRM);
}

void party_join(struct arcade *arcade)
{
    rig_choose(arcade, MODE_VERSUS);
    add_guest(arcade);
    rig_type(arcade, "R");
}

void party_teams(struct arcade *arcade)
{
    rig_choose(arcade, MODE_TEAMS);
    add_guest(arcade);
    rig_tap(arcade, 1, ACTION_RIGHT);
}

void party_versus(struct arcade *arcade)
{
    rig_choose(arcade, MODE_VERSUS);
    rig_type(arcade, "RRUc");
    while (!rig_in(arcade, "play") && rig_await(arcade, "play", SECONDS(10)))
        rig_autoplay(arcade, SECONDS(6), 1); /* in the first round that lasts so long */
}

void party_pause(struct arcade *arcade)
{
    party_join(arcade);
    rig_type(arcade, "c");
    rig_await(arcade, "play", SECONDS(10));
    rig_type(arcade, "sD");
}

void party_proposal(struct arcade *arcade)
{
    rig_start(arcade, MODE_ARCADE);
    rig_type(arcade, "..U");
    add_guest(arcade);
    rig_type(arcade, ".");
}

void party_last_round(struct arcade *arcade)
{
    rig_choose(arcade, MODE_VERSUS);
    rig_type(arcade, "RRDc");
    rig_play_out_match(arcade);
    rig_type(arcade, "..");
}

void party_slow_motion(struct arcade *arcade)
{
    party_last_round(arcade);
    rig_type(arcade, "c...");
}

void party_podium(struct arcade *arcade)
{
    party_last_round(arcade);
    rig_await(arcade, "over", SECONDS(20));
    rig_type(arcade, "...");
}

#include "attract_tour.h"

void attract_how_to_play(struct arcade *arcade)
{
    rig_await(arcade, "how_to_play", SECONDS(60));
    rig_wait(arcade, SECONDS(5) + 30);
}

void attract_scores(struct arcade *arcade)
{
    rig_set(arcade, SETTING_OFFER_ARCADE, "off"); /* whose showing would only take time */
    rig_await(arcade, "attract_scores", SECONDS(90));
}

void attract_arcade(struct arcade *arcade)
{
    rig_await(arcade, "demo_arcade", SECONDS(60));
    rig_wait(arcade, SECONDS(12));
}

void attract_boss(struct arcade *arcade)
{
    rig_set(arcade, SETTING_OFFER_ARCADE, "off");
    rig_await(arcade, "demo_boss", SECONDS(300));
    rig_wait(arcade, SECONDS(1));
}

void attract_full_board(struct arcade *arcade)
{
    for (enum setting_id id = SETTING_OFFER_STAGES; id <= SETTING_OFFER_ARCADE_DUO; id++)
        rig_set(arcade, id, "off");
    rig_await(arcade, "demo", SECONDS(300));
    while (rig_in(arcade, "demo") && arcade->playback.game.snakes[0].length < 300)
        arcade_tick(arcade);
}

#include "stage_tour.h"

#include "rig.h"

static struct bot_driver solo;

void stages_boss(struct arcade *arcade)
{
    rig_begin(arcade,
              (struct choice){MODE_STAGES, SPEED_NORMAL, .level = 2 * STAGES_PER_WORLD - 1});
    rig_await(arcade, "play", SECONDS(10));
    rig_solo_play(arcade, &solo, SECONDS(3));
}

void stages_briefing(struct arcade *arcade)
{
    rig_choose(arcade, MODE_STAGES);
}

void stages_play(struct arcade *arcade)
{
    stages_briefing(arcade);
    rig_await(arcade, "play", SECONDS(10));
    rig_solo_play(arcade, &solo, SECONDS(4));
}

void stages_clear(struct arcade *arcade)
{
    stages_briefing(arcade);
    rig_win_round(arcade);
    rig_type(arcade, "..");
}

void stages_life_lost(struct arcade *arcade)
{
    rig_begin(arcade, (struct choice){MODE_STAGES, SPEED_NORMAL, .level = 1});
    rig_await(arcade, "play", SECONDS(10));
    rig_type(arcade, "U");
    rig_await(arcade, "round", SECONDS(30));
    rig_type(arcade, "..");
}

void stages_extra_life(struct arcade *arcade)
{
    stages_briefing(arcade);
    arcade->match.progress.campaign.stars = STARS_A_LIFE - 1;
    rig_end_round(arcade, OUTCOME_WON);
    rig_type(arcade, "..");
}

void stages_worlds(struct arcade *arcade)
{
    for (int stage = 0; stage < 2 * STAGES_PER_WORLD + 5; stage++)
        stars_add(&arcade->records.stars, stage,
                  STAR_CLEARED | (stage % 3 ? STAR_QUICK : 0) | (stage % 4 ? STAR_FOUND : 0));
    stages_briefing(arcade);
    rig_type(arcade, "U");
}

void stages_last_life(struct arcade *arcade)
{
    rig_set(arcade, SETTING_COINS, "1");
    rig_type(arcade, "oo");
    stages_briefing(arcade);
    arcade->match.progress.campaign.lives = 1;
    rig_end_round(arcade, OUTCOME_LOST);
    rig_await(arcade, "continue", SECONDS(10));
    rig_type(arcade, "..");
}

/* The first stage stands in for the last. */
void stages_ending(struct arcade *arcade)
{
    stages_briefing(arcade);
    arcade->match.progress.stage = STAGE_COUNT - 1;
    rig_win_round(arcade);
    rig_type(arcade, ".....");
}

#include "snake/game/campaign.h"

unsigned stage_stars(const struct game *game)
{
    return game->outcome == OUTCOME_WON ? STAR_CLEARED : 0;
}

void campaign_count(struct campaign *campaign, const struct game *game)
{
    int before = campaign->stars / STARS_A_LIFE;
    campaign->stars += count_bits(stage_stars(game));
    campaign->lives_gained =
        min_int(campaign->stars / STARS_A_LIFE - before, MAX_LIVES - campaign->lives);
    campaign->lives += campaign->lives_gained - (game->outcome != OUTCOME_WON);
}

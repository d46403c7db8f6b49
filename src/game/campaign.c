#include "snake/game/campaign.h"

unsigned stage_stars(const struct game *game)
{
    if (game->outcome != OUTCOME_WON)
        return 0;
    unsigned stars = STAR_CLEARED;
    if (game->ticks <= SECONDS(game->rules.star_time))
        stars |= STAR_QUICK;
    for (int i = 0; i < game->snake_count; i++)
        stars |= game->snakes[i].stars > 0 ? STAR_FOUND : 0;
    return stars;
}

void campaign_count(struct campaign *campaign, const struct game *game)
{
    int before = campaign->stars / STARS_A_LIFE;
    campaign->stars += count_bits(stage_stars(game));
    bool beat_boss = game->outcome == OUTCOME_WON && game->rules.goal_hits > 0;
    campaign->lives_gained =
        min_int(campaign->stars / STARS_A_LIFE - before + beat_boss, MAX_LIVES - campaign->lives);
    campaign->lives += campaign->lives_gained - (game->outcome != OUTCOME_WON);
}

unsigned series_champions(const struct series *series)
{
    unsigned champions = 0;
    for (int i = 0; i < MAX_PLAYERS; i++)
        champions |= (unsigned)(series->wins[i] >= ROUNDS_TO_WIN) << i;
    return champions;
}

bool series_count(struct series *series, const struct game *game)
{
    /* A board that is full leaves several sides standing. */
    unsigned winners = game->winners ? game_longest_side(game) : 0;
    for (int i = 0; i < game->snake_count; i++)
        series->wins[i] += (winners & 1U << i) != 0;
    series->draws = winners ? 0 : series->draws + 1;
    return !series_champions(series) && series->draws < MOST_DRAWS;
}

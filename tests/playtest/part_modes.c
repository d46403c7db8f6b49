/* How long one player lasts in each mode, and what they score. */
#include <stdio.h>

#include "parts.h"
#include "snake/game/remix.h"
#include "trial.h"

enum {
    CLASSIC_GAMES = 200,
    ARCADE_GAMES = 60,
    FIRST_GAMES = 200, /* for a fifth percentile */
    TWIST_GAMES = 100,
    STAGE_GAMES = 60,
};

static void add_note(struct figures *figures, enum skill_id skill, const char *what, double value)
{
    char key[sizeof figures->all->key];
    snprintf(key, sizeof key, "%s_%s", SKILLS[skill].name, what);
    figures_add(figures, key, value, ANY, 0, 0);
}

static double seconds_between_rewards(const struct batch *batch)
{
    return ratio(batch_sum(batch, MEASURE_TICKS), batch_sum(batch, MEASURE_REWARDS)) /
           TICKS_PER_SECOND;
}

void measure_classic(struct figures *figures)
{
    for (enum skill_id skill = CHILD; skill < SKILL_COUNT; skill++) {
        const struct batch *batch = batch_run(trial_of(MODE_CLASSIC, skill), CLASSIC_GAMES);
        add_note(figures, skill, "classic_seconds_median", batch_seconds(batch, 50));
        if (skill == REGULAR)
            figures_add(figures, "classic_seconds_between_rewards", seconds_between_rewards(batch),
                        ANY, 0, 0);
    }
}

static const struct batch *play_arcade(enum skill_id skill, enum dashing dashing, int games)
{
    struct trial trial = trial_of(MODE_ARCADE, skill);
    trial.people[0].dashing = dashing;
    const struct batch *batch = batch_run(trial, games);
    printf("  %s dashing %s: %.0f s, %d points, %d waves, %d bumps, %d dashes\n",
           SKILLS[skill].name, (const char *[]){"well", "never", "always"}[dashing],
           batch_seconds(batch, 50), batch_median(batch, MEASURE_SCORE),
           batch_median(batch, MEASURE_WAVES), batch_median(batch, MEASURE_BUMPS),
           batch_median(batch, MEASURE_DASHES));
    return batch;
}

void measure_arcade(struct figures *figures)
{
    const struct batch *batch = play_arcade(NOVICE, DASH_WELL, FIRST_GAMES);
    int novice = batch_median(batch, MEASURE_SCORE);
    figures_add(figures, "novice_seconds_p5", batch_seconds(batch, 5), AT_LEAST, 45, 0);

    batch = play_arcade(REGULAR, DASH_WELL, ARCADE_GAMES);
    int regular = batch_median(batch, MEASURE_SCORE);
    figures_add(figures, "regular_seconds_median", batch_seconds(batch, 50), BETWEEN, 120, 240);
    figures_add(figures, "seconds_between_rewards", seconds_between_rewards(batch), AT_MOST, 0, 1);

    batch = play_arcade(EXPERT, DASH_WELL, ARCADE_GAMES);
    figures_add(figures, "expert_seconds_max", batch_seconds(batch, 100), AT_MOST, 0, 900);
    figures_add(figures, "expert_vs_novice", ratio(batch_median(batch, MEASURE_SCORE), novice),
                AT_LEAST, 4, 0);

    int never = batch_median(play_arcade(REGULAR, DASH_NEVER, ARCADE_GAMES), MEASURE_SCORE);
    int always = batch_median(play_arcade(REGULAR, DASH_ALWAYS, ARCADE_GAMES), MEASURE_SCORE);
    figures_add(figures, "dash_gain", ratio(regular, never), AT_LEAST, 1.25, 0);
    figures_add(figures, "always_dash_gain", ratio(always, never), UNDER, 0, 1);
}

void measure_kids(struct figures *figures)
{
    const struct batch *batch = batch_run(trial_of(MODE_KIDS, CHILD), FIRST_GAMES);
    figures_add(figures, "child_kids_seconds_p5", batch_seconds(batch, 5), AT_LEAST, 90, 0);
    add_note(figures, CHILD, "kids_seconds_median", batch_seconds(batch, 50));
}

/* Each line ends in the worth that would make the twist score as a game without any does. */
void measure_twists(struct figures *figures)
{
    struct trial trial = trial_of(MODE_REMIX, REGULAR);
    int plain = batch_median(batch_run(trial, TWIST_GAMES), MEASURE_SCORE);
    int worst = INT32_MAX, best = 0;
    for (int i = 0; i < TWIST_COUNT; i++) {
        trial.twists = 1U << i;
        const struct batch *batch = batch_run(trial, TWIST_GAMES);
        int score = batch_median(batch, MEASURE_SCORE);
        printf("  %-8s %4.0f s %6d points at worth %3d; level at %3.0f\n", TWISTS[i].name,
               batch_seconds(batch, 50), score, TWISTS[i].worth,
               TWISTS[i].worth * ratio(plain, score));
        worst = min_int(worst, score);
        best = max_int(best, score);
    }
    figures_add(figures, "twist_spread", ratio(best, worst), AT_MOST, 0, 3);
}

void list_stages(struct figures *figures)
{
    static struct level level;
    (void)figures;
    printf("%-28s%s\n",
           "wins, and their median time:", "      novice     regular      expert  star_time");
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        mode_level(&level, MODE_STAGES, SPEED_NORMAL, stage);
        printf("%d-%d %-24s", stage / STAGES_PER_WORLD + 1, stage % STAGES_PER_WORLD + 1,
               level.name);
        for (enum skill_id skill = NOVICE; skill < SKILL_COUNT; skill++) {
            struct trial trial = trial_of(MODE_STAGES, skill);
            trial.stage = stage;
            const struct batch *batch = batch_run(trial, STAGE_GAMES);
            printf("  %3.0f%% %3d s", 100 * ratio(batch_sum(batch, MEASURE_WON), batch->count),
                   batch_percentile(batch, MEASURE_TICKS, 50, true) / TICKS_PER_SECOND);
        }
        printf("%9d s\n", level.rules.star_time);
    }
}

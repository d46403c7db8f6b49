/* `make playtest`: measures the game with simulated players. docs/playtest.md has the methods. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snake/game/remix.h"
#include "trial.h"

enum {
    CLASSIC_GAMES = 200,
    ARCADE_GAMES = 60,
    FIRST_GAMES = 200, /* for a fifth percentile */
    TWIST_GAMES = 60,
    STAGE_GAMES = 60,
    ARCADE_STALL_GAMES = 12,
    STAGE_STALL_GAMES = 6,
    MOST_FIGURES = 40,
};

/* A figure's target. The last is a figure that is only reported. */
enum bound { AT_LEAST, AT_MOST, UNDER, BETWEEN, ANY };

struct figures {
    int count, missed;
    struct {
        char key[48];
        double value;
    } all[MOST_FIGURES];
};

static void add_figure(struct figures *figures, const char *key, double value, enum bound bound,
                       double low, double high)
{
    bool met[] = {[AT_LEAST] = value >= low,
                  [AT_MOST] = value <= high,
                  [UNDER] = (value < high),
                  [BETWEEN] = (value >= low && value <= high),
                  [ANY] = true};
    printf("%-34s%10.3f", key, value);
    if (bound == AT_LEAST)
        printf("  %g or more", low);
    else if (bound == BETWEEN)
        printf("  %g to %g", low, high);
    else if (bound != ANY)
        printf(bound == UNDER ? "  under %g" : "  %g or less", high);
    puts(met[bound] ? "" : "  MISSED");
    fflush(stdout);
    figures->missed += !met[bound];
    snprintf(figures->all[figures->count].key, sizeof figures->all->key, "%s", key);
    figures->all[figures->count++].value = value;
}

static void add_note(struct figures *figures, enum skill_id skill, const char *what, double value)
{
    char key[sizeof figures->all->key];
    snprintf(key, sizeof key, "%s_%s", SKILLS[skill].name, what);
    add_figure(figures, key, value, ANY, 0, 0);
}

static struct trial trial_of(enum mode_id mode, enum skill_id skill)
{
    return (struct trial){.mode = mode, .people = {{.skill = skill}}};
}

static double seconds_at(const struct batch *batch, int percent)
{
    return (double)batch_percentile(batch, MEASURE_TICKS, percent, false) / TICKS_PER_SECOND;
}

static double ratio(int64_t a, int64_t b)
{
    return (double)a / (double)(b > 0 ? b : 1);
}

static double seconds_between_rewards(const struct batch *batch)
{
    return ratio(batch_sum(batch, MEASURE_TICKS), batch_sum(batch, MEASURE_REWARDS)) /
           TICKS_PER_SECOND;
}

static void measure_classic(struct figures *figures)
{
    for (enum skill_id skill = CHILD; skill < SKILL_COUNT; skill++) {
        const struct batch *batch = batch_run(trial_of(MODE_CLASSIC, skill), CLASSIC_GAMES);
        add_note(figures, skill, "classic_seconds_median", seconds_at(batch, 50));
        if (skill == REGULAR)
            add_figure(figures, "classic_seconds_between_rewards", seconds_between_rewards(batch),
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
           seconds_at(batch, 50), batch_median(batch, MEASURE_SCORE),
           batch_median(batch, MEASURE_WAVES), batch_median(batch, MEASURE_BUMPS),
           batch_median(batch, MEASURE_DASHES));
    return batch;
}

static void measure_arcade(struct figures *figures)
{
    const struct batch *batch = play_arcade(NOVICE, DASH_WELL, FIRST_GAMES);
    int novice = batch_median(batch, MEASURE_SCORE);
    add_figure(figures, "novice_seconds_p5", seconds_at(batch, 5), AT_LEAST, 45, 0);

    batch = play_arcade(REGULAR, DASH_WELL, ARCADE_GAMES);
    int regular = batch_median(batch, MEASURE_SCORE);
    add_figure(figures, "regular_seconds_median", seconds_at(batch, 50), BETWEEN, 120, 240);
    add_figure(figures, "seconds_between_rewards", seconds_between_rewards(batch), AT_MOST, 0, 1);

    batch = play_arcade(EXPERT, DASH_WELL, ARCADE_GAMES);
    add_figure(figures, "expert_seconds_max", seconds_at(batch, 100), AT_MOST, 0, 900);
    add_figure(figures, "expert_vs_novice", ratio(batch_median(batch, MEASURE_SCORE), novice),
               AT_LEAST, 4, 0);

    int never = batch_median(play_arcade(REGULAR, DASH_NEVER, ARCADE_GAMES), MEASURE_SCORE);
    int always = batch_median(play_arcade(REGULAR, DASH_ALWAYS, ARCADE_GAMES), MEASURE_SCORE);
    add_figure(figures, "dash_gain", ratio(regular, never), AT_LEAST, 1.25, 0);
    add_figure(figures, "always_dash_gain", ratio(always, never), UNDER, 0, 1);
}

static void measure_kids(struct figures *figures)
{
    const struct batch *batch = batch_run(trial_of(MODE_KIDS, CHILD), FIRST_GAMES);
    add_figure(figures, "child_kids_seconds_p5", seconds_at(batch, 5), AT_LEAST, 90, 0);
    add_note(figures, CHILD, "kids_seconds_median", seconds_at(batch, 50));
}

/* Each line ends in the worth that would make the twist score as a game without any does. */
static void measure_twists(struct figures *figures)
{
    struct trial trial = trial_of(MODE_REMIX, REGULAR);
    int plain = batch_median(batch_run(trial, TWIST_GAMES), MEASURE_SCORE);
    int worst = INT32_MAX, best = 0;
    for (int i = 0; i < TWIST_COUNT; i++) {
        trial.twists = 1U << i;
        const struct batch *batch = batch_run(trial, TWIST_GAMES);
        int score = batch_median(batch, MEASURE_SCORE);
        printf("  %-8s %4.0f s %6d points at worth %3d; level at %3.0f\n", TWISTS[i].name,
               seconds_at(batch, 50), score, TWISTS[i].worth,
               TWISTS[i].worth * ratio(plain, score));
        worst = min_int(worst, score);
        best = max_int(best, score);
    }
    add_figure(figures, "twist_spread", ratio(best, worst), AT_MOST, 0, 3);
}

/* The stalling that has paid best. */
struct stall_record {
    double gain;
    struct trial trial;
};

/* Both games of a pair are the same until the stalling begins. A pair counts only if the stalling
 * took place, and in a stage only if both were won, so that a staller's deaths hide no gain. */
static void try_stalling(struct stall_record *record, struct trial trial,
                         const struct batch *played_on)
{
    const struct batch *batch = batch_run(trial, played_on->count);
    int64_t stalled_sum = 0, played_sum = 0;
    for (int i = 0; i < batch->count; i++) {
        const int *stalled = batch->results[i], *played = played_on->results[i];
        if (trial.mode == MODE_STAGES &&
            (!stalled[MEASURE_WON] || !played[MEASURE_WON] ||
             stalled[MEASURE_TICKS] < played[MEASURE_TICKS] + SECONDS(1)))
            continue;
        stalled_sum += stalled[MEASURE_SCORE];
        played_sum += played[MEASURE_SCORE];
    }
    if (ratio(stalled_sum, played_sum) > record->gain)
        *record = (struct stall_record){ratio(stalled_sum, played_sum), trial};
}

static void try_stallings(struct stall_record *record, enum mode_id mode, int stage)
{
    static const struct stalling ARCADE[] = {{STALL_AT_LAST_ITEM, 0, 3},
                                             {STALL_AT_LAST_ITEM, 0, 10},
                                             {STALL_AT_HALF_MINUTE, 0, TRIAL_MOST_SECONDS}};
    static const struct stalling STAGE[] = {
        {STALL_AT_LAST_ITEM, 0, 5}, {STALL_AT_LAST_ITEM, 0, 30}, {STALL_AT_LAST_ITEM, 0, 150}};
    static struct level level;
    static struct batch played_on;
    struct trial trial = trial_of(mode, EXPERT);
    bool arcade = mode == MODE_ARCADE;
    trial.stage = stage;
    mode_level(&level, mode, SPEED_NORMAL, stage);
    played_on = *batch_run(trial, arcade ? ARCADE_STALL_GAMES : STAGE_STALL_GAMES);
    for (enum farm farm = 0; farm < FARM_COUNT; farm++) {
        /* Arcade's berries clear its waves: to farm them is to play on. */
        bool plays_on = arcade && (farm == FARM_BERRIES || farm == FARM_EVERYTHING);
        for (int i = 0; i < COUNT_OF(STAGE) && farm_is_possible(farm, &level) && !plays_on; i++) {
            trial.people[0].stalling = arcade ? ARCADE[i] : STAGE[i];
            trial.people[0].stalling.farm = farm;
            try_stalling(record, trial, &played_on);
        }
    }
}

static void print_stall_record(const struct stall_record *record)
{
    const struct stalling *stalling = &record->trial.people[0].stalling;
    printf("  %s", MODES[record->trial.mode].name);
    if (record->trial.mode == MODE_STAGES)
        printf(" %d-%d", record->trial.stage / STAGES_PER_WORLD + 1,
               record->trial.stage % STAGES_PER_WORLD + 1);
    printf(": %s for %d s gives %.3f\n", FARM_NAMES[stalling->farm], stalling->seconds,
           record->gain);
}

static void measure_stalling(struct figures *figures)
{
    struct stall_record arcade = {0}, stages = {0};
    try_stallings(&arcade, MODE_ARCADE, 0);
    print_stall_record(&arcade);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        struct stall_record record = {0};
        try_stallings(&record, MODE_STAGES, stage);
        if (record.gain >= 1 || record.gain <= 0)
            printf("  stage %d: %s\n", stage + 1,
                   record.gain > 0 ? "stalling pays" : "no pair won");
        stages = record.gain > stages.gain ? record : stages;
    }
    print_stall_record(&stages);
    add_figure(figures, "stall_gain", arcade.gain > stages.gain ? arcade.gain : stages.gain, UNDER,
               0, 1);
}

static void list_stages(struct figures *figures)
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

static bool write_json(const struct figures *figures, const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    for (int i = 0; i < figures->count; i++)
        fprintf(file, "%s  \"%s\": %.4f", i ? ",\n" : "{\n", figures->all[i].key,
                figures->all[i].value);
    fputs("\n}\n", file);
    return fclose(file) == 0;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(struct figures *figures);
        bool has_figures;
    } PARTS[] = {{"classic", measure_classic, true},   {"arcade", measure_arcade, true},
                 {"kids", measure_kids, true},         {"twists", measure_twists, true},
                 {"stalling", measure_stalling, true}, {"stages", list_stages, false}};
    static struct figures figures;
    bool whole = argc == 3 && strcmp(argv[1], "--json") == 0, known = whole;
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        bool named = argc == 2 && strcmp(argv[1], PARTS[i].name) == 0;
        if (named || (whole && PARTS[i].has_figures))
            PARTS[i].run(&figures);
        known |= named;
    }
    if (!known) {
        fputs(
            "Usage: playtest --json FILE | classic | arcade | kids | twists | stalling | stages\n",
            stderr);
        return 2;
    }
    if (whole && !write_json(&figures, argv[2])) {
        perror(argv[2]);
        return EXIT_FAILURE;
    }
    return figures.missed ? EXIT_FAILURE : EXIT_SUCCESS;
}

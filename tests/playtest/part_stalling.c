/* Whether any way of stalling outscores playing on. */
#include <stdio.h>

#include "parts.h"
#include "trial.h"

enum { ARCADE_STALL_GAMES = 12, STAGE_STALL_GAMES = 6, HARD_STAGE_STALL_GAMES = 30 };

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

static void try_stallings(struct stall_record *record, enum mode_id mode, int stage, int games)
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
    played_on = *batch_run(trial, games);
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

void measure_stalling(struct figures *figures)
{
    struct stall_record arcade = {0}, stages = {0};
    try_stallings(&arcade, MODE_ARCADE, 0, ARCADE_STALL_GAMES);
    print_stall_record(&arcade);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        struct stall_record record = {0};
        try_stallings(&record, MODE_STAGES, stage, STAGE_STALL_GAMES);
        if (record.gain <= 0)
            try_stallings(&record, MODE_STAGES, stage, HARD_STAGE_STALL_GAMES);
        if (record.gain >= 1 || record.gain <= 0)
            printf("  stage %d: %s\n", stage + 1,
                   record.gain > 0 ? "stalling pays" : "no pair won");
        stages = record.gain > stages.gain ? record : stages;
    }
    print_stall_record(&stages);
    figures_add(figures, "stall_gain", arcade.gain > stages.gain ? arcade.gain : stages.gain, UNDER,
                0, 1);
}

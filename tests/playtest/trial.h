/* One seeded round through the real arcade, and batches of them on every core. */
#ifndef SNAKE_TESTS_PLAYTEST_TRIAL_H
#define SNAKE_TESTS_PLAYTEST_TRIAL_H

#include "player.h"

/* A round that lasts longer than this is given up. */
enum { TRIAL_MOST_SECONDS = 1800, BATCH_MOST = 400 };

struct trial {
    enum mode_id mode;
    int stage;
    unsigned twists;
    int partners; /* people beside the first, each on a pad of their own */
    struct profile people[MAX_PLAYERS];
};

static inline struct trial trial_of(enum mode_id mode, enum skill_id skill)
{
    return (struct trial){.mode = mode, .people = {{.skill = skill}}};
}

enum measure {
    MEASURE_TICKS, /* of play, with the pauses in it */
    MEASURE_SCORE,
    MEASURE_WON,
    MEASURE_REWARDS, /* ticks in which the score rose */
    MEASURE_WAVES,
    MEASURE_BUMPS,
    MEASURE_DASHES,
    MEASURE_COUNT,
};

/* The same trial with seeds from 1. */
struct batch {
    int count;
    int results[BATCH_MOST][MEASURE_COUNT];
};

/* The batch lasts until the next call. */
const struct batch *batch_run(struct trial trial, int count);
/* By nearest rank; 100 is the greatest. With `wins_only` it is 0 if there was no win. */
int batch_percentile(const struct batch *batch, enum measure measure, int percent, bool wins_only);
int64_t batch_sum(const struct batch *batch, enum measure measure);

static inline int batch_median(const struct batch *batch, enum measure measure)
{
    return batch_percentile(batch, measure, 50, false);
}

static inline double batch_seconds(const struct batch *batch, int percent)
{
    return (double)batch_percentile(batch, MEASURE_TICKS, percent, false) / TICKS_PER_SECOND;
}

#endif

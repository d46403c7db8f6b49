/* One seeded round through the real arcade, and batches of them on every core. */
#ifndef SNAKE_TESTS_PLAYTEST_TRIAL_H
#define SNAKE_TESTS_PLAYTEST_TRIAL_H

#include "player.h"
#include "support/rig.h"

/* A round that lasts longer than this is given up. */
enum { TRIAL_MOST_SECONDS = 1800, BATCH_MOST = 2000 };

struct cabinet;

struct trial {
    enum mode_id mode;
    int stage;
    unsigned twists;
    int partners; /* people beside the first, each on a pad of their own */
    struct profile people[MAX_PLAYERS];
    /* In place of one round of those people, if it is set. `result` starts at 0. */
    void (*play)(struct cabinet *cabinet, uint32_t seed, int *result);
};

/* Each thread has one. */
struct cabinet {
    const struct trial *trial;
    struct arcade arcade;
    struct player players[MAX_PLAYERS];
};

/* Starts the trial's match, and runs it up to the first tick of play. */
void cabinet_start(struct cabinet *cabinet, uint32_t seed);
/* Plays the round that is about to begin, and adds to `result`. */
void cabinet_play_round(struct cabinet *cabinet, uint32_t seed, int *result);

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
    MEASURE_IDLE_TICKS,   /* of each person who was dead, and had no spirit to steer */
    MEASURE_SPIRIT_TICKS, /* and of each who had */
    MEASURE_RETURNS,      /* of spirits to life */
    MEASURE_BREAK_TICKS,  /* between rounds */
    MEASURE_ROUNDS,
    MEASURE_TIMED_ROUNDS,  /* that the clock decided */
    MEASURE_UNEVEN_ROUNDS, /* that had a winner, and in which one of two ate more */
    MEASURE_LONGER_WINS,   /* those that it won */
    MEASURE_WINNERS,       /* of the match, a bit for each snake */
    MEASURE_STAGE,         /* that was reached, from 1 */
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

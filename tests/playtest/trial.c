#include "trial.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/match_control.h"

enum { MOST_THREADS = 8 };

struct work {
    struct trial trial;
    struct batch batch;
    atomic_int next;
};

struct worker {
    struct work *work;
    struct cabinet cabinet;
};

/* The menus are passed over: every pad wakes, and the match starts as if they had been used. */
void cabinet_start(struct cabinet *cabinet, uint32_t seed)
{
    const struct trial *trial = cabinet->trial;
    struct arcade *arcade = &cabinet->arcade;
    rig_init(arcade, seed);
    for (int pad = 0; pad <= trial->partners; pad++) {
        char port[16];
        snprintf(port, sizeof port, "usb-%d", pad + 1);
        if (pad > 0)
            rig_plug_pad(arcade, pad, port);
        rig_tap(arcade, pad, ACTION_CONFIRM);
    }
    arcade->choice.mode = trial->mode;
    arcade->choice.speed = SPEED_NORMAL;
    arcade->choice.level = trial->stage;
    arcade->choice.twists = trial->twists;
    arcade->choice.people = (2U << trial->partners) - 1;
    arcade_start_match(arcade, 0);
    if (rig_await(arcade, "play", SECONDS(30)))
        return;
    fprintf(stderr, "playtest: %s did not start; the scene is %s\n", MODES[trial->mode].name,
            arcade_scene_name(arcade));
    abort();
}

static void count_dead(const struct game *game, int people, int *result)
{
    for (int i = 0; i < people; i++)
        if (game->snakes[i].fate != FATE_ALIVE)
            result[game_is_spirit(game, i) ? MEASURE_SPIRIT_TICKS : MEASURE_IDLE_TICKS]++;
}

void cabinet_play_round(struct cabinet *cabinet, uint32_t seed, int *result)
{
    const struct trial *trial = cabinet->trial;
    struct arcade *arcade = &cabinet->arcade;
    const struct game *game = &arcade->match.game;
    for (int i = 0; i <= trial->partners; i++)
        player_init(&cabinet->players[i], trial->people[i], game, i, i, seed);
    for (int seen = -1, end = result[MEASURE_TICKS] + SECONDS(TRIAL_MOST_SECONDS);
         rig_in(arcade, "play") && result[MEASURE_TICKS] < end; result[MEASURE_TICKS]++) {
        if (game->ticks != seen) { /* the game holds still for a moment after a big hit */
            result[MEASURE_DASHES] += (game->snakes[0].events & EVENT_DASH) != 0;
            for (int i = 0; i <= trial->partners; i++) {
                result[MEASURE_RETURNS] += (game->snakes[i].events & EVENT_REVIVED) != 0;
                player_act(&cabinet->players[i], arcade, game);
            }
        }
        seen = game->ticks;
        count_dead(game, trial->partners + 1, result);
        arcade_tick(arcade);
        result[MEASURE_REWARDS] += arcade_score(arcade) > result[MEASURE_SCORE];
        result[MEASURE_SCORE] = arcade_score(arcade);
    }
    result[MEASURE_WON] = game->outcome == OUTCOME_WON;
    result[MEASURE_WAVES] = game->wave;
    result[MEASURE_BUMPS] = game->snakes[0].bumps;
}

static void play_one_round(struct cabinet *cabinet, uint32_t seed, int *result)
{
    cabinet_start(cabinet, seed);
    cabinet_play_round(cabinet, seed, result);
}

static void *play_share(void *argument)
{
    struct worker *worker = argument;
    struct work *work = worker->work;
    worker->cabinet.trial = &work->trial;
    for (int i; (i = atomic_fetch_add(&work->next, 1)) < work->batch.count;)
        work->trial.play(&worker->cabinet, (uint32_t)i + 1, work->batch.results[i]);
    return NULL;
}

const struct batch *batch_run(struct trial trial, int count)
{
    static struct work work;
    static struct worker workers[MOST_THREADS];
    pthread_t threads[MOST_THREADS];
    int wanted = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_THREADS), running = 1;
    work.trial = trial;
    work.trial.play = trial.play ? trial.play : play_one_round;
    memset(&work.batch, 0, sizeof work.batch);
    work.batch.count = min_int(count, BATCH_MOST);
    atomic_store(&work.next, 0);
    for (int i = 0; i < wanted; i++)
        workers[i].work = &work;
    while (running < wanted &&
           pthread_create(&threads[running], NULL, play_share, &workers[running]) == 0)
        running++;
    play_share(&workers[0]);
    while (--running > 0)
        pthread_join(threads[running], NULL);
    return &work.batch;
}

static int compare(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

int batch_percentile(const struct batch *batch, enum measure measure, int percent, bool wins_only)
{
    int values[BATCH_MOST], count = 0;
    for (int i = 0; i < batch->count; i++)
        if (!wins_only || batch->results[i][MEASURE_WON])
            values[count++] = batch->results[i][measure];
    qsort(values, (size_t)count, sizeof *values, compare);
    return count ? values[max_int((count * percent + 99) / 100 - 1, 0)] : 0;
}

int64_t batch_sum(const struct batch *batch, enum measure measure)
{
    int64_t sum = 0;
    for (int i = 0; i < batch->count; i++)
        sum += batch->results[i][measure];
    return sum;
}

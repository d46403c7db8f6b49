/* Prints the measured tables of docs/stages.md, and fails if the worlds are out of order. */
#include <stdio.h>
#include <stdlib.h>

#include "playtest/trial.h"
#include "snake/game/mode.h"
#include "support/bot_game.h"

enum { SEEDS = 100, DUEL_SEEDS = 40, EARLY_STAGES = 2 * STAGES_PER_WORLD, EARLY_PERCENT = 60 };

static bool in_order = true;

static void require(bool holds, int stage, const char *fault)
{
    if (!holds)
        fprintf(stderr, "%d-%d: %s\n", stage / STAGES_PER_WORLD + 1, stage % STAGES_PER_WORLD + 1,
                fault);
    in_order &= holds;
}

/* The percentage of games that a simulated regular wins with one life. */
static int measure_stage(int stage)
{
    static struct level level;
    mode_level(&level, MODE_STAGES, SPEED_NORMAL, stage);
    struct trial trial = trial_of(MODE_STAGES, REGULAR);
    trial.stage = stage;
    const struct batch *batch = batch_run(trial, SEEDS);
    int percent = (int)(batch_sum(batch, MEASURE_WON) * 100 / SEEDS);
    require(stage >= EARLY_STAGES || percent >= EARLY_PERCENT, stage,
            "too hard for the first two worlds; lower its goal");
    require(batch_percentile(batch, MEASURE_TICKS, 50, true) < SECONDS(level.rules.star_time),
            stage, "most wins are too slow for the star; raise star_time");
    return percent;
}

static void rank_worlds(void)
{
    int before = 100 * STAGES_PER_WORLD;
    puts("| World | Wins | Against its boss |\n|---|--:|--:|");
    for (int world = 0, stage = 0; world < WORLD_COUNT; world++) {
        int sum = 0, last = 0;
        for (int i = 0; i < STAGES_PER_WORLD; i++) {
            last = measure_stage(stage++);
            sum += last;
        }
        printf("| %s | %d%% | %d%% |\n", WORLD_NAMES[world], sum / STAGES_PER_WORLD, last);
        require(sum <= before, stage - 1, "this world is easier than the last; raise its goals");
        before = sum;
    }
}

static void print_duel(enum bot_kind kind, enum bot_kind other)
{
    printf("| `%s` | `%s` | %d |\n", BOT_NAMES[kind], BOT_NAMES[other],
           bot_game_duels(kind, other, DUEL_SEEDS));
}

int main(void)
{
    rank_worlds();
    printf("\n| Player | Against | Wins in %d |\n|---|---|--:|\n", DUEL_SEEDS * ARENA_COUNT);
    print_duel(BOT_RIVAL_NORMAL, BOT_RIVAL_EASY);
    print_duel(BOT_RIVAL_HARD, BOT_RIVAL_EASY);
    print_duel(BOT_RIVAL_HARD, BOT_RIVAL_NORMAL);
    return in_order ? EXIT_SUCCESS : EXIT_FAILURE;
}

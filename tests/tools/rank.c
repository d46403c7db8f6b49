/* Prints the tables of docs/stages.md, and fails if the stages are out of order. */
#include <stdio.h>
#include <stdlib.h>

#include "snake/game/mode.h"
#include "support/bot_game.h"

enum { SEEDS = 500, DUEL_SEEDS = 40 };

static void print_goal(int goal)
{
    if (goal > 0)
        printf(" %d", goal);
    printf(" |");
}

static void print_stage(int stage, struct bot_game_record record)
{
    struct level level;
    bot_game_read(&level, stage_text(stage), MODE_STAGES);
    printf("| %d-%d | %s |", stage / STAGES_PER_WORLD + 1, stage % STAGES_PER_WORLD + 1,
           level.name);
    print_goal(level.rules.goal_length);
    print_goal(level.rules.goal_growth);
    print_goal(level.rules.goal_poison);
    print_goal(level.rules.goal_gates);
    int per_mille = record.failures * 1000 / SEEDS;
    printf(" %d.%d%% | %d |\n", per_mille / 10, per_mille % 10, record.seconds);
}

static bool rank_stages(void)
{
    bool ordered = true;
    int before = 0;
    puts("| Stage | Name | Length | Apples | Poisons | Gates | Failures | Seconds |\n"
         "|---|---|--:|--:|--:|--:|--:|--:|");
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        struct bot_game_record record = bot_game_stage(stage, BOT_RIVAL_EASY, 1, SEEDS);
        print_stage(stage, record);
        if (record.failures < before) {
            fprintf(stderr, "this stage is easier than the last; move it or raise its goal\n");
            ordered = false;
        }
        before = record.failures;
    }
    return ordered;
}

static void print_duel(enum bot_kind kind, enum bot_kind other)
{
    printf("| `%s` | `%s` | %d |\n", BOT_NAMES[kind], BOT_NAMES[other],
           bot_game_duels(kind, other, DUEL_SEEDS));
}

int main(void)
{
    bool ordered = rank_stages();
    printf("\n| Player | Against | Wins in %d |\n|---|---|--:|\n", DUEL_SEEDS * ARENA_COUNT);
    print_duel(BOT_RIVAL_NORMAL, BOT_RIVAL_EASY);
    print_duel(BOT_RIVAL_HARD, BOT_RIVAL_EASY);
    print_duel(BOT_RIVAL_HARD, BOT_RIVAL_NORMAL);
    return ordered ? EXIT_SUCCESS : EXIT_FAILURE;
}

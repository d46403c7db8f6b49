/* Whole matches of several snakes: Versus, its seats, the champion, and partners. */
#include <stdio.h>
#include <stdlib.h>

#include "parts.h"
#include "support/bot_game.h"
#include "trial.h"

enum {
    DUEL_MATCHES = 150,
    PARTY_MATCHES = 12,
    SEAT_MATCHES = 2000,
    CHAMPION_DUELS = 40 * ARENA_COUNT,
    CAMPAIGNS = 16,
    DUO_GAMES = 16,
    LONGEST_BREAK = SECONDS(60),
    BERRIES_AN_APPLE = 3,
};

static struct trial trial_for(enum mode_id mode, enum skill_id skill, int people)
{
    struct trial trial = {.mode = mode, .partners = people - 1};
    for (int i = 0; i < people; i++)
        trial.people[i].skill = skill;
    return trial;
}

static int eaten_by(const struct snake *snake)
{
    return BERRIES_AN_APPLE * snake->apples + snake->berries;
}

static void count_round(const struct match *match, int *result)
{
    const struct game *game = &match->game;
    int lead = eaten_by(&game->snakes[0]) - eaten_by(&game->snakes[1]);
    result[MEASURE_ROUNDS]++;
    result[MEASURE_TIMED_ROUNDS] += game->rules.time_limit && game_ticks_left(game) == 0;
    result[MEASURE_UNEVEN_ROUNDS] += game->winners && lead != 0;
    result[MEASURE_LONGER_WINS] += lead != 0 && game->winners == (lead > 0 ? 1U : 2U);
    result[MEASURE_WINNERS] = (int)series_champions(&match->progress.series);
    result[MEASURE_STAGE] = match->progress.stage + 1;
}

/* Nobody skips anything. */
static void await_round(struct arcade *arcade, int *result)
{
    for (int waited = 0; !rig_in(arcade, "play"); waited++) {
        if (waited == LONGEST_BREAK) {
            fprintf(stderr, "playtest: no round follows; the scene is %s\n",
                    arcade_scene_name(arcade));
            abort();
        }
        arcade_tick(arcade);
        result[MEASURE_BREAK_TICKS]++;
    }
}

static void play_people(struct cabinet *cabinet, uint32_t seed, int *result)
{
    const struct match *match = &cabinet->arcade.match;
    cabinet_start(cabinet, seed);
    do {
        await_round(&cabinet->arcade, result);
        cabinet_play_round(cabinet, seed + BATCH_MOST * (uint32_t)result[MEASURE_ROUNDS], result);
        count_round(match, result);
    } while (!match->progress.finished && match->game.outcome != OUTCOME_PLAYING);
}

static const struct batch *run_people(enum mode_id mode, enum skill_id skill, int people, int count)
{
    struct trial trial = trial_for(mode, skill, people);
    trial.play = play_people;
    return batch_run(trial, count);
}

static int count_won_by(const struct batch *batch, int winners)
{
    int count = 0;
    for (int i = 0; i < batch->count; i++)
        count += batch->results[i][MEASURE_WINNERS] == winners;
    return count;
}

static int count_ties(const struct batch *batch)
{
    int ties = batch->count;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        ties -= count_won_by(batch, 1 << seat);
    return ties;
}

static double share(const struct batch *batch, enum measure part, enum measure whole)
{
    return ratio(batch_sum(batch, part), batch_sum(batch, whole));
}

static void describe(const char *who, const struct batch *batch)
{
    printf("  %s: %.1f rounds of %.0f s, %.0f%% of them decided by the clock\n", who,
           ratio(batch_sum(batch, MEASURE_ROUNDS), batch->count),
           share(batch, MEASURE_TICKS, MEASURE_ROUNDS) / TICKS_PER_SECOND,
           100 * share(batch, MEASURE_TIMED_ROUNDS, MEASURE_ROUNDS));
}

/* Of Rivals, without the scenes between the rounds. */
static void play_rivals(struct cabinet *cabinet, uint32_t seed, int *result)
{
    struct match *match = &cabinet->arcade.match;
    struct choice choice = {.mode = MODE_VERSUS,
                            .speed = SPEED_NORMAL,
                            .rivals = cabinet->trial->partners + 1,
                            .strength = BOT_RIVAL_EASY};
    for (match_begin(match, choice, NULL, seed);; match_next_round(match)) {
        while (match->game.outcome == OUTCOME_PLAYING &&
               match->game.ticks < SECONDS(TRIAL_MOST_SECONDS))
            match_tick(match);
        result[MEASURE_TICKS] += match->game.ticks;
        count_round(match, result);
        if (match->progress.finished || match->game.outcome == OUTCOME_PLAYING)
            return;
    }
}

void measure_versus(struct figures *figures)
{
    const struct batch *batch = run_people(MODE_VERSUS, REGULAR, 2, DUEL_MATCHES);
    describe("two regulars", batch);
    figures_add(figures, "longer_wins_share",
                share(batch, MEASURE_LONGER_WINS, MEASURE_UNEVEN_ROUNDS), BETWEEN, 0.65, 0.85);

    batch = run_people(MODE_VERSUS, NOVICE, MAX_PLAYERS, PARTY_MATCHES);
    int64_t play = batch_sum(batch, MEASURE_TICKS), breaks = batch_sum(batch, MEASURE_BREAK_TICKS);
    describe("four novices", batch);
    figures_add(figures, "idle_share",
                share(batch, MEASURE_IDLE_TICKS, MEASURE_TICKS) / MAX_PLAYERS, AT_MOST, 0, 0.10);
    figures_add(figures, "spirit_share",
                share(batch, MEASURE_SPIRIT_TICKS, MEASURE_TICKS) / MAX_PLAYERS, ANY, 0, 0);
    figures_add(figures, "hatchings_a_round", share(batch, MEASURE_RETURNS, MEASURE_ROUNDS), ANY, 0,
                0);
    figures_add(figures, "break_share", ratio(breaks, play + breaks), ANY, 0, 0);
}

void measure_seats(struct figures *figures)
{
    double bias = 0;
    int ties = 0;
    for (int seats = 2; seats <= MAX_PLAYERS; seats++) {
        struct trial trial = {.partners = seats - 1, .play = play_rivals};
        const struct batch *batch = batch_run(trial, SEAT_MATCHES);
        describe((const char *[]){"two Rivals", "three Rivals", "four Rivals"}[seats - 2], batch);
        for (int seat = 0; seat < seats; seat++) {
            double won = ratio(count_won_by(batch, 1 << seat), batch->count);
            double off = won > 1.0 / seats ? won - 1.0 / seats : 1.0 / seats - won;
            printf("    seat %d wins %.3f\n", seat + 1, won);
            bias = off > bias ? off : bias;
        }
        ties += count_ties(batch);
    }
    figures_add(figures, "seat_bias", bias, AT_MOST, 0, 0.04);
    figures_add(figures, "tied_matches", ties, AT_MOST, 0, 0);
}

/* Each arena in turn, from one seat and then from the other. Bit 0 of the winners is Champion's. */
static void play_champion(struct cabinet *cabinet, uint32_t seed, int *result)
{
    static _Thread_local struct solo_game duel;
    struct level level;
    enum bot_kind kinds[] = {BOT_RIVAL_HARD, BOT_RIVAL_HARD};
    unsigned seat = seed / ARENA_COUNT % 2;
    (void)cabinet;
    kinds[seat] = BOT_CHAMPION;
    mode_level(&level, MODE_VERSUS, SPEED_NORMAL, (int)((seed - 1) % ARENA_COUNT));
    solo_game_begin_as(&duel, &level, kinds, 2, seed);
    solo_game_finish(&duel);
    if (duel.game.winners)
        result[MEASURE_WINNERS] = duel.game.winners == 1U << seat ? 1 : 2;
}

void measure_champion(struct figures *figures)
{
    const struct batch *batch = batch_run((struct trial){.play = play_champion}, CHAMPION_DUELS);
    int won = count_won_by(batch, 1), lost = count_won_by(batch, 2), losses[ARENA_COUNT] = {0};
    for (int i = 0; i < batch->count; i++)
        losses[i % ARENA_COUNT] += batch->results[i][MEASURE_WINNERS] == 2;
    printf("  won %d of %d; lost in each arena:", won, batch->count);
    for (int arena = 0; arena < ARENA_COUNT; arena++)
        printf(" %d", losses[arena]);
    puts("");
    figures_add(figures, "champion_vs_rival", ratio(won, won + lost), AT_LEAST, 0.90, 0);
}

static int64_t stages_reached(enum mode_id mode, int regulars)
{
    const struct batch *batch = run_people(mode, REGULAR, regulars, CAMPAIGNS);
    printf("  %s: stage %.1f is reached in %.1f tries, with %.1f revivals\n", MODES[mode].name,
           ratio(batch_sum(batch, MEASURE_STAGE), batch->count),
           ratio(batch_sum(batch, MEASURE_ROUNDS), batch->count),
           ratio(batch_sum(batch, MEASURE_RETURNS), batch->count));
    return batch_sum(batch, MEASURE_STAGE);
}

void measure_partners(struct figures *figures)
{
    const struct batch *batch = batch_run(trial_for(MODE_ARCADE_DUO, REGULAR, 2), DUO_GAMES);
    figures_add(figures, "duo_seconds_median", batch_seconds(batch, 50), BETWEEN, 120, 240);

    int64_t one = stages_reached(MODE_STAGES, 1), two = stages_reached(MODE_COOP, 2);
    figures_add(figures, "coop_vs_solo", ratio(two, one), AT_LEAST, 1, 0);
}

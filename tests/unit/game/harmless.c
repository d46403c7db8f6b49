/* The modes in which nothing kills. */
#include "fixture.h"
#include "game/bump.h"
#include "snake/game/mode.h"
#include "support/state.h"

static void begin(enum mode_id mode, uint32_t seed)
{
    static struct level level;
    mode_level(&level, mode, seed % SPEED_COUNT, 0);
    game_init(&game, &level, 1, seed);
}

/* Short waves and no clock, so that careless play gets through every world. */
static void play_carelessly(enum mode_id mode, uint32_t seed)
{
    struct random dice = random_seeded(seed);
    begin(mode, seed);
    game.rules.waves = 4;
    game.rules.time_limit = game.rules.goal_berries = 0;
    while (game.wave <= WORLD_COUNT * WAVES_A_WORLD) {
        int steps = game.steps;
        if (random_below(&dice, 12) == 0)
            game_press(&game, 0, random_below(&dice, DIRECTION_COUNT));
        if (random_below(&dice, 40) == 0)
            game_dash(&game, 0);
        game_tick(&game);
        assert_int_equal(game.outcome, OUTCOME_PLAYING);
        assert_true(game.steps < 20000);
        if (game.steps != steps && state_flaw(&game))
            fail_msg("seed %u, step %d: %s", seed, game.steps, state_flaw(&game));
    }
}

TEST(nothing_kills_in_arcade_or_kids)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        play_carelessly(MODE_ARCADE, seed);
        play_carelessly(MODE_KIDS, seed);
    }
}

TEST(a_kids_game_that_nobody_steers_never_stands_still)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        begin(MODE_KIDS, seed);
        while (game.outcome == OUTCOME_PLAYING && game.steps < 3000) {
            game_step(&game);
            assert_int_equal(snake->fate, FATE_ALIVE);
            assert_true(snake->stalled <= 2 * LONGEST_STALL);
        }
    }
}

TEST(an_arcade_game_that_nobody_steers_runs_out_of_time)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        begin(MODE_ARCADE, seed);
        tick_times(SECONDS(10 * game.rules.time_limit));
        assert_int_equal(game.outcome, OUTCOME_TIME_UP);
    }
}

TEST(counters_at_their_limits_do_not_overflow)
{
    begin(MODE_ARCADE, 1);
    game.rules.time_limit = 0;
    game.rules.waves = 1;
    game.ticks = game.steps = game.wave = game.wave_age = INT32_MAX - 5;
    game.extra_ticks = INT32_MAX / 2 - 5;
    snake->score = MAX_SCORE - 1;
    tick_times(SECONDS(60));
    assert_int_equal(snake->score, MAX_SCORE);
    assert_null(state_flaw(&game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_kills_in_arcade_or_kids),
        cmocka_unit_test(a_kids_game_that_nobody_steers_never_stands_still),
        cmocka_unit_test(an_arcade_game_that_nobody_steers_runs_out_of_time),
        cmocka_unit_test(counters_at_their_limits_do_not_overflow),
    };
    return cmocka_run_group_tests_name("harmless", tests, NULL, NULL);
}

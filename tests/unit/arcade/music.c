/* Which tune the arcade asks for, and how intense. */
#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;
static struct game *const GAME = &arcade.match.game;

static void start(enum mode_id mode)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, mode);
}

static void assert_plays(enum tune tune, int intensity)
{
    assert_int_equal(arcade_tune(&arcade), tune);
    assert_int_equal(arcade_intensity(&arcade), intensity);
}

TEST(arcade_rises_with_each_wave_and_is_highest_in_its_last_ten_seconds)
{
    static const int WANTED[] = {0, 1, 2, 3, 4, 5, 6, 6, 6};
    start(MODE_ARCADE);
    for (GAME->wave = 0; GAME->wave < COUNT_OF(WANTED); GAME->wave++)
        assert_plays(TUNE_ARCADE, WANTED[GAME->wave]);
    GAME->wave = 2;
    GAME->extra_ticks -= game_ticks_left(GAME) - SECONDS(10);
    assert_plays(TUNE_ARCADE, MAX_INTENSITY);
    GAME->extra_ticks++;
    assert_plays(TUNE_ARCADE, 2);
    rig_set(&arcade, SETTING_MUSIC, "off");
    assert_plays(TUNE_NONE, 0);
}

TEST(kids_and_classic_stay_calm)
{
    start(MODE_KIDS);
    GAME->wave = 5;
    assert_plays(TUNE_KIDS, 0);
    start(MODE_CLASSIC);
    assert_plays(TUNE_GARDEN, 0);
}

TEST(a_boss_has_its_own_tune_which_rises_when_it_is_angry)
{
    start(MODE_CLASSIC);
    GAME->rules.goal_hits = 4;
    GAME->snakes[0].hits = 1;
    assert_plays(TUNE_BOSS, 0);
    GAME->snakes[0].hits = 2;
    assert_plays(TUNE_BOSS, ALL_VOICES_INTENSITY);
}

TEST(the_sound_test_reaches_every_effect_and_every_tune)
{
    rig_init(&arcade, 1);
    rig_service(&arcade, "Screen > Sound test");
    assert_true(rig_in(&arcade, "sound_test"));
    for (int step = 1; step <= CUE_COUNT; step++) {
        arcade.requests.cues = 0;
        rig_type(&arcade, "R");
        assert_true(arcade.requests.cues >> step % CUE_COUNT & 1);
    }
    rig_type(&arcade, "D");
    for (enum tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        rig_type(&arcade, "R");
        assert_plays(tune, tune == TUNE_ARCADE || tune == TUNE_BOSS ? ALL_VOICES_INTENSITY : 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arcade_rises_with_each_wave_and_is_highest_in_its_last_ten_seconds),
        cmocka_unit_test(kids_and_classic_stay_calm),
        cmocka_unit_test(a_boss_has_its_own_tune_which_rises_when_it_is_angry),
        cmocka_unit_test(the_sound_test_reaches_every_effect_and_every_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

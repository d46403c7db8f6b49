/* One button both dashes and pauses; and what Arcade shows and sounds of a game's events. */
#include "snake/game/official.h"
#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;
static const struct game *const game = &arcade.match.game;
static struct snake *const snake = &arcade.match.game.snakes[0];

static void start(enum mode_id mode)
{
    rig_init(&arcade, 4);
    rig_start(&arcade, mode);
    arcade_take_requests(&arcade);
}

static bool sounded(enum cue cue)
{
    return arcade_take_requests(&arcade).cues & 1U << cue;
}

TEST(a_tap_dashes_at_once)
{
    start(MODE_ARCADE);
    int length = snake->length;
    rig_type(&arcade, "c");
    arcade_tick(&arcade);
    assert_int_equal(snake->dash, DASH_MOVES);
    assert_int_equal(snake->length, length - DASH_COST);
    assert_true(sounded(CUE_DASH));
    assert_true(rig_in(&arcade, "play"));
}

TEST(a_tap_does_nothing_in_classic_or_strict)
{
    static struct game untouched;
    for (int strict = 0; strict < 2; strict++) {
        start(strict ? MODE_STRICT : MODE_CLASSIC);
        rig_eat(&arcade, 4);
        untouched = *game;
        rig_type(&arcade, "c");
        assert_memory_equal(&untouched, game, sizeof untouched);
    }
}

TEST(a_button_that_is_held_for_a_second_pauses)
{
    start(MODE_ARCADE);
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    rig_wait(&arcade, SECONDS(1) - 1);
    assert_true(rig_in(&arcade, "play"));
    arcade_tick(&arcade);
    assert_true(rig_in(&arcade, "pause"));
}

TEST(a_player_who_leans_on_the_button_and_steers_is_not_paused)
{
    for (int stick_first = 0; stick_first < 2; stick_first++) {
        start(MODE_ARCADE);
        rig_send(&arcade, 0, stick_first ? ACTION_UP : ACTION_CONFIRM, true);
        rig_send(&arcade, 0, stick_first ? ACTION_CONFIRM : ACTION_UP, true);
        rig_wait(&arcade, SECONDS(3));
        assert_true(rig_in(&arcade, "play"));
    }
}

TEST(a_game_with_dashes_replays_and_is_official)
{
    static struct game spare;
    int dashes = 0;
    start(MODE_ARCADE);
    for (int i = 0; i < 20; i++) {
        rig_autoplay(&arcade, SECONDS(1), 1);
        dashes += game_can_dash(game, 0);
        rig_type(&arcade, "c");
    }
    arcade_finish(&arcade);
    assert_true(dashes > 5);
    assert_true(replay_is_official(lines_of(arcade_recording(&arcade)), &spare));
}

TEST(a_bump_shows_the_seconds_that_it_cost_and_the_game_goes_on)
{
    start(MODE_ARCADE);
    board_put(&arcade.match.game.board, point_step(snake_head(snake), snake->heading), SQUARE_WALL);
    while (snake->bumps == 0)
        arcade_tick(&arcade);
    assert_true(sounded(CUE_BUMP));
    assert_int_equal(arcade.effects.list[0].kind, EFFECT_BUMP);
    assert_int_equal(arcade.effects.list[0].value, -game->rules.crash_seconds);
    assert_int_equal(game_ticks_left(game),
                     SECONDS(game->rules.time_limit - game->rules.crash_seconds) - game->ticks);
    rig_wait(&arcade, SECONDS(3));
    assert_true(rig_in(&arcade, "play"));
    assert_int_equal(snake->stalled, 0);
}

TEST(the_next_world_is_announced_while_the_clock_waits)
{
    start(MODE_ARCADE);
    arcade.match.game.wave = WAVES_A_WORLD - 1;
    arcade.match.game.wave_fruit = game->rules.waves;
    while (!game->interlude)
        arcade_tick(&arcade);
    int left = game_ticks_left(game);
    assert_non_null(strstr(rig_text(&arcade), "The desert"));
    rig_wait(&arcade, INTERLUDE);
    assert_null(strstr(rig_text(&arcade), "The desert"));
    assert_int_equal(game_ticks_left(game), left);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_dashes_at_once),
        cmocka_unit_test(a_tap_does_nothing_in_classic_or_strict),
        cmocka_unit_test(a_button_that_is_held_for_a_second_pauses),
        cmocka_unit_test(a_player_who_leans_on_the_button_and_steers_is_not_paused),
        cmocka_unit_test(a_game_with_dashes_replays_and_is_official),
        cmocka_unit_test(a_bump_shows_the_seconds_that_it_cost_and_the_game_goes_on),
        cmocka_unit_test(the_next_world_is_announced_while_the_clock_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

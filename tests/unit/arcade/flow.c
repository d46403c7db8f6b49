/* From the title to the score table and back, as one player with one pad. */
#include "support/check.h"
#include "support/rig.h"

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

static struct arcade arcade;
static const struct game *const game = &arcade.match.game;
static const struct score *const best = &arcade.records.scores.entries[0];

static void start(void)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_CLASSIC);
    assert_scene("play");
}

/* Straight on, through the first apple and into the wall. */
static void crash(void)
{
    assert_true(rig_await(&arcade, "over", SECONDS(20)));
}

static void reach_initials(void)
{
    start();
    crash();
    rig_type(&arcade, "..c.");
    assert_scene("initials");
}

/* Presses one button, once a second, until that scene comes. */
static void press_until(int id, enum action button, const char *scene)
{
    for (int presses = 0; presses < 8 && !rig_in(&arcade, scene); presses++) {
        rig_wait(&arcade, SECONDS(1));
        rig_tap(&arcade, id, button);
    }
    assert_scene(scene);
}

TEST(the_title_acts_on_release)
{
    rig_init(&arcade, 1);
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    assert_scene("title");
    rig_type(&arcade, "UD"); /* a hand that brushes the stick */
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    assert_scene("menu");
}

TEST(the_menu_picks_mode_and_speed)
{
    rig_init(&arcade, 1);
    rig_type(&arcade, "cDRRR");
    press_until(0, ACTION_CONFIRM, "countdown");
    assert_int_equal(arcade.match.choice.mode, MODE_ARCADE);
    assert_int_equal(arcade.match.choice.speed, SPEED_FAST);
}

TEST(back_leaves_the_menu_and_its_release_does_not_return)
{
    rig_init(&arcade, 1);
    rig_type(&arcade, "cb");
    assert_scene("title");
}

TEST(any_one_button_plays_signs_and_plays_again)
{
    for (enum action button = ACTION_CONFIRM; button <= ACTION_SELECT; button++) {
        rig_init(&arcade, 1);
        press_until(0, button, "countdown");
        crash();
        press_until(0, button, "scores");
        assert_string_equal(best->initials, "AAA");
        rig_wait(&arcade, SECONDS(1));
        rig_tap(&arcade, 0, button);
        assert_scene("countdown");
    }
}

TEST(a_button_wired_as_back_still_signs_after_a_replug)
{
    rig_init(&arcade, 1);
    press_until(0, ACTION_BACK, "countdown");
    arcade_unplug(&arcade, 0);
    rig_plug_pad(&arcade, 3, "usb-1");
    crash();
    press_until(3, ACTION_BACK, "scores");
    assert_string_equal(best->initials, "AAA");
}

TEST(start_pauses_a_game_that_start_began)
{
    rig_init(&arcade, 1);
    press_until(0, ACTION_START, "countdown");
    assert_true(rig_await(&arcade, "play", SECONDS(5)));
    rig_type(&arcade, "s");
    assert_scene("pause");
}

TEST(the_main_button_pauses_only_when_held)
{
    start();
    rig_type(&arcade, "c.");
    assert_scene("play");
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    assert_true(rig_await(&arcade, "pause", SECONDS(1)));
}

TEST(a_pause_freezes_the_game_until_a_countdown_has_run)
{
    start();
    rig_type(&arcade, ".s");
    int ticks = game->ticks;
    rig_type(&arcade, "...c");
    assert_scene("countdown");
    assert_true(rig_await(&arcade, "play", SECONDS(5)));
    assert_int_equal(game->ticks, ticks);
}

TEST(a_game_that_is_ended_early_keeps_its_score)
{
    start();
    rig_eat(&arcade, 1);
    rig_type(&arcade, "sDc");
    assert_scene("over");
    arcade_finish(&arcade);
    assert_int_equal(arcade.records.scores.count, 1);

    start();
    rig_eat(&arcade, 1);
    arcade_finish(&arcade);
    assert_int_equal(arcade.records.scores.count, 1);
}

TEST(two_taps_inside_one_step_make_a_u_turn)
{
    start();
    struct point from = snake_head(&game->snakes[0]);
    rig_type(&arcade, "UL");
    for (int i = 0; i < SECONDS(1) && game->steps < 2; i++)
        arcade_tick(&arcade);
    assert_true(point_equal(snake_head(&game->snakes[0]), point_at(from.row - 1, from.column - 1)));
}

TEST(the_score_is_saved_in_the_tick_of_death)
{
    start();
    arcade.requests.saves = 0;
    crash();
    assert_true(arcade.requests.saves & 1U << RECORD_SCORES);
    assert_true(best->points > 0);
    assert_int_equal(best->points, game->snakes[0].score);
    assert_string_equal(best->initials, NO_INITIALS);
}

TEST(mashing_at_death_skips_nothing)
{
    for (int gap = 3; gap <= 20; gap++) {
        start();
        crash();
        for (int ticks = 0; ticks < SECONDS(3); ticks += gap) {
            rig_tap(&arcade, 0, (enum action)(ACTION_CONFIRM + ticks / gap % 4));
            rig_wait(&arcade, gap);
        }
        assert_scene("over");
        assert_contains(rig_text(&arcade), "You hit the wall");
    }
}

TEST(initials_can_be_corrected)
{
    reach_initials();
    rig_type(&arcade, "UcUUcDc"
                      "bUUUU"
                      "LLU"
                      "RRR");
    arcade.requests.saves = 0;
    rig_type(&arcade, "c");
    assert_scene("scores");
    assert_string_equal(best->initials, "CCD");
    assert_true(arcade.requests.saves & 1U << RECORD_SCORES);
}

TEST(initials_left_alone_keep_what_was_picked)
{
    reach_initials();
    assert_true(rig_await(&arcade, "scores", SECONDS(60)));
    assert_string_equal(best->initials, NO_INITIALS);
    reach_initials();
    rig_type(&arcade, "U");
    assert_true(rig_await(&arcade, "scores", SECONDS(60)));
    assert_string_equal(best->initials, "BAA");
}

TEST(without_a_score_one_press_plays_again)
{
    start();
    rig_type(&arcade, "sDc..");
    assert_int_equal(arcade.records.scores.count, 0);
    assert_contains(rig_text(&arcade), "to play again");
    rig_type(&arcade, "c");
    assert_scene("countdown");
}

TEST(every_scene_left_alone_returns_to_the_title)
{
    static const char *const SCRIPTS[] = {"c", "cc", "cc...s", "cc.......", "cc........c.U"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        rig_init(&arcade, 1);
        rig_type(&arcade, SCRIPTS[i]);
        assert_false(rig_in(&arcade, "title"));
        assert_true(rig_await(&arcade, "title", SECONDS(300)));
    }
}

TEST(a_held_direction_repeats_in_initials_but_a_stuck_one_gives_up)
{
    reach_initials();
    rig_send(&arcade, 0, ACTION_UP, true);
    rig_wait(&arcade, 10);
    assert_int_equal(rig_initials(&arcade)[0], 'B');
    rig_wait(&arcade, SECONDS(1));
    assert_in_range(rig_initials(&arcade)[0], 'E', 'Z');
    assert_true(rig_await(&arcade, "title", SECONDS(120)));
}

TEST(a_held_direction_repeats_in_the_menu)
{
    rig_init(&arcade, 1);
    rig_type(&arcade, "c");
    arcade.choice.speed = 0;
    rig_send(&arcade, 0, ACTION_RIGHT, true);
    assert_int_equal(arcade.choice.speed, 1);
    rig_wait(&arcade, SECONDS(1));
    assert_int_equal(arcade.choice.speed, SPEED_COUNT - 1);
}

TEST(a_held_direction_never_repeats_in_play)
{
    start();
    rig_send(&arcade, 0, ACTION_UP, true);
    rig_wait(&arcade, 10);
    game_press(&arcade.match.game, 0, RIGHT); /* behind the arcade's back, so up stays held */
    rig_wait(&arcade, SECONDS(1));
    assert_int_equal(game->snakes[0].heading, RIGHT);
}

TEST(a_stuck_button_blocks_nothing)
{
    for (int seconds = 0; seconds < 40; seconds += 3) {
        rig_init(&arcade, 1);
        rig_send(&arcade, 0, ACTION_SELECT, true);
        rig_wait(&arcade, SECONDS(seconds));
        press_until(0, ACTION_CONFIRM, "countdown");
        crash();
        press_until(0, ACTION_CONFIRM, "scores");
    }
}

static void end_with(int points)
{
    arcade.match.progress.banked[0] = points - game->snakes[0].score;
    rig_type(&arcade, "sDc..");
}

static void start_with_the_usual_minimum(enum mode_id mode)
{
    rig_init(&arcade, 1);
    rig_set(&arcade, SETTING_MINIMUM, SETTINGS[SETTING_MINIMUM].fallback);
    rig_start(&arcade, mode);
}

TEST(a_score_under_ten_apples_is_no_record_and_one_press_plays_again)
{
    start_with_the_usual_minimum(MODE_CLASSIC);
    end_with(149);
    assert_int_equal(arcade.records.scores.count, 0);
    assert_contains(rig_text(&arcade), "Score 149");
    rig_type(&arcade, "c");
    assert_true(rig_await(&arcade, "play", SECONDS(5)));
    end_with(150);
    assert_contains(rig_text(&arcade), "New record 150");
    rig_type(&arcade, "c");
    assert_scene("initials");
}

TEST(an_event_counts_a_tiny_score_and_asks_for_no_initials)
{
    start_with_the_usual_minimum(MODE_ARCADE);
    scores_set_event(&arcade.records.scores, true);
    end_with(20 * game->rules.points - 1);
    assert_int_equal(scores_event_games(&arcade.records.scores), 1);
    assert_null(strstr(rig_text(&arcade), "record"));
    rig_type(&arcade, "c");
    assert_scene("countdown");
}

/* The first player signs BAA, and the second gets as far as the initials. */
static void reach_initials_again(void)
{
    reach_initials();
    rig_type(&arcade, "Ucccc.c");
    assert_true(rig_await(&arcade, "play", SECONDS(5)));
    end_with(900);
    rig_type(&arcade, "c.");
    assert_string_equal(rig_initials(&arcade), "BAA");
}

TEST(one_press_signs_with_the_last_initials_and_one_more_plays_again)
{
    reach_initials_again();
    rig_type(&arcade, "c");
    assert_string_equal(best->initials, "BAA");
    rig_type(&arcade, ".c");
    assert_scene("countdown");
}

TEST(the_last_initials_give_way_to_the_stick_or_to_typing_and_sign_nothing_unasked)
{
    reach_initials_again();
    rig_type(&arcade, "UUcccc");
    assert_string_equal(best->initials, "CAA");
    reach_initials_again();
    for (const char *letter = "XYZW"; *letter; letter++)
        arcade_type(&arcade, *letter);
    assert_string_equal(rig_initials(&arcade), "XYZ");
    reach_initials_again();
    assert_true(rig_await(&arcade, "scores", SECONDS(60)));
    assert_string_equal(best->initials, NO_INITIALS);
}

TEST(kids_ends_in_a_celebration_however_it_ends_and_asks_for_no_initials)
{
    static const enum outcome OUTCOMES[] = {OUTCOME_WON, OUTCOME_TIME_UP, OUTCOME_PLAYING};
    for (int i = 0; i < COUNT_OF(OUTCOMES); i++) {
        start_with_the_usual_minimum(MODE_KIDS);
        arcade.match.progress.banked[0] = 5000;
        if (OUTCOMES[i] == OUTCOME_PLAYING)
            rig_type(&arcade, "sDc");
        else
            rig_end_round(&arcade, OUTCOMES[i]);
        rig_type(&arcade, "c.c.c..");
        assert_scene("celebration");
        assert_contains(rig_text(&arcade), "Hooray!");
        assert_string_equal(best->initials, NO_INITIALS);
        rig_type(&arcade, "c");
        assert_scene("countdown");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_acts_on_release),
        cmocka_unit_test(the_menu_picks_mode_and_speed),
        cmocka_unit_test(back_leaves_the_menu_and_its_release_does_not_return),
        cmocka_unit_test(any_one_button_plays_signs_and_plays_again),
        cmocka_unit_test(a_button_wired_as_back_still_signs_after_a_replug),
        cmocka_unit_test(start_pauses_a_game_that_start_began),
        cmocka_unit_test(the_main_button_pauses_only_when_held),
        cmocka_unit_test(a_pause_freezes_the_game_until_a_countdown_has_run),
        cmocka_unit_test(a_game_that_is_ended_early_keeps_its_score),
        cmocka_unit_test(two_taps_inside_one_step_make_a_u_turn),
        cmocka_unit_test(the_score_is_saved_in_the_tick_of_death),
        cmocka_unit_test(mashing_at_death_skips_nothing),
        cmocka_unit_test(initials_can_be_corrected),
        cmocka_unit_test(initials_left_alone_keep_what_was_picked),
        cmocka_unit_test(without_a_score_one_press_plays_again),
        cmocka_unit_test(every_scene_left_alone_returns_to_the_title),
        cmocka_unit_test(a_held_direction_repeats_in_initials_but_a_stuck_one_gives_up),
        cmocka_unit_test(a_held_direction_repeats_in_the_menu),
        cmocka_unit_test(a_held_direction_never_repeats_in_play),
        cmocka_unit_test(a_stuck_button_blocks_nothing),
        cmocka_unit_test(a_score_under_ten_apples_is_no_record_and_one_press_plays_again),
        cmocka_unit_test(an_event_counts_a_tiny_score_and_asks_for_no_initials),
        cmocka_unit_test(one_press_signs_with_the_last_initials_and_one_more_plays_again),
        cmocka_unit_test(
            the_last_initials_give_way_to_the_stick_or_to_typing_and_sign_nothing_unasked),
        cmocka_unit_test(kids_ends_in_a_celebration_however_it_ends_and_asks_for_no_initials),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A run through the stages: its stars, extra lives, worlds and continues. */
#include "support/check.h"
#include "support/rig.h"

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

static struct arcade arcade;
static struct match *const match = &arcade.match;
static int *const credits = &arcade.records.credits.credits;

static int count_cues(enum cue cue)
{
    int count = 0;
    for (; rig_in(&arcade, "round"); arcade_tick(&arcade))
        count += (arcade_take_requests(&arcade).cues & 1U << cue) != 0;
    return count;
}

TEST(a_cleared_stage_sounds_each_star_and_keeps_them_with_the_earlier_ones)
{
    rig_init(&arcade, 1);
    arcade.records.stars.stages[0] = STAR_FOUND;
    rig_start(&arcade, MODE_STAGES);
    rig_end_round(&arcade, OUTCOME_WON);
    unsigned earned = stage_stars(&match->game);
    assert_int_equal(arcade.records.stars.stages[0], earned | STAR_FOUND);
    assert_true(arcade.requests.saves & 1U << RECORD_STARS);
    assert_int_equal(count_cues(CUE_STAR), count_bits(earned));
    rig_end_round(&arcade, OUTCOME_LOST);
    assert_int_equal(arcade.records.stars.stages[1], 0);
    assert_int_equal(count_cues(CUE_STAR), 0);
}

TEST(enough_stars_give_a_life_which_is_shown_and_sounded)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_STAGES);
    match->progress.campaign.stars = STARS_A_LIFE - 1;
    rig_end_round(&arcade, OUTCOME_WON);
    rig_type(&arcade, "..");
    assert_contains(rig_text(&arcade), "Extra life!");
    assert_int_equal(count_cues(CUE_EXTRA_LIFE), 1);
    assert_int_equal(match->progress.campaign.lives, LIVES + 1);
    rig_end_round(&arcade, OUTCOME_WON);
    assert_int_equal(count_cues(CUE_EXTRA_LIFE), 0);
}

TEST(the_worlds_are_offered_once_a_second_is_reached)
{
    rig_init(&arcade, 1);
    for (int stage = 0; stage < STAGES_PER_WORLD; stage++) {
        rig_choose(&arcade, MODE_STAGES);
        assert_scene("countdown");
        match->progress.stage = stage;
        rig_end_round(&arcade, OUTCOME_WON);
        arcade_finish(&arcade);
    }
    rig_choose(&arcade, MODE_STAGES);
    assert_scene("worlds");
    rig_type(&arcade, "DDDc"); /* past the worlds that are closed */
    assert_int_equal(match->progress.stage, STAGES_PER_WORLD);
    arcade_finish(&arcade);
    rig_choose(&arcade, MODE_COOP);
    rig_type(&arcade, "Uc");
    assert_scene("join");
    rig_type(&arcade, "c");
    assert_int_equal(match->progress.stage, STAGES_PER_WORLD);
}

/* So many people pay for a run, and lose their last life on its second stage. */
static void run_out(int people, int credits_left, int points)
{
    rig_init(&arcade, 1);
    rig_set(&arcade, SETTING_COINS, credits_left < 0 ? "0" : "1");
    *credits = credits_left < 0 ? 0 : people + credits_left;
    rig_choose(&arcade, people > 1 ? MODE_COOP : MODE_STAGES);
    if (people > 1) {
        rig_plug_pad(&arcade, 1, "usb-2");
        rig_tap(&arcade, 1, ACTION_CONFIRM);
        rig_type(&arcade, "c");
    }
    rig_end_round(&arcade, OUTCOME_WON);
    match->progress.banked[0] = points;
    for (int life = 0; life < LIVES; life++)
        rig_end_round(&arcade, OUTCOME_LOST);
    assert_scene("over");
}

enum { FREE_PLAY = -1 };

static void reach_continue(int people, int credits_left)
{
    run_out(people, credits_left, 0);
    assert_true(rig_await(&arcade, "continue", SECONDS(3)));
    rig_type(&arcade, ".");
}

static void assert_continued(void)
{
    assert_scene("countdown");
    assert_int_equal(match->progress.stage, 1);
    assert_int_equal(match->progress.campaign.lives, LIVES);
    assert_int_equal(match_score(match), 0);
}

TEST(a_continue_comes_after_the_initials_and_keeps_the_stage_and_not_the_score)
{
    run_out(1, FREE_PLAY, 900);
    rig_type(&arcade, "..c.Ucccc");
    assert_scene("continue");
    assert_string_equal(arcade.records.scores.entries[0].initials, "BAA");
    rig_type(&arcade, ".c");
    assert_continued();
}

TEST(a_continue_takes_one_credit_of_any_number)
{
    for (int left = 1; left <= 3; left++) {
        reach_continue(1, left);
        assert_contains(rig_text(&arcade), "Press button to continue");
        rig_type(&arcade, "c");
        assert_continued();
        assert_int_equal(*credits, left - 1);
    }
}

TEST(without_a_credit_it_asks_for_a_coin_which_restarts_the_count)
{
    reach_continue(1, 0);
    assert_contains(rig_text(&arcade), "Insert coin");
    rig_type(&arcade, "c........o.........");
    assert_scene("continue");
    assert_int_equal(*credits, 1);
    rig_type(&arcade, "c");
    assert_continued();
    assert_int_equal(*credits, 0);
}

TEST(two_players_need_two_credits)
{
    reach_continue(2, 1);
    assert_contains(rig_text(&arcade), "Credits 1 of 2");
    rig_type(&arcade, "c");
    assert_scene("continue");
    assert_int_equal(*credits, 1);
    rig_type(&arcade, "o.");
    rig_tap(&arcade, 1, ACTION_CONFIRM);
    assert_continued();
    assert_int_equal(match->seats[1], 1);
    assert_int_equal(*credits, 0);
}

TEST(a_timeout_declines_and_playing_again_starts_from_the_beginning)
{
    reach_continue(1, 2);
    rig_wait(&arcade, SECONDS(9) - 1);
    assert_scene("continue");
    rig_wait(&arcade, 1);
    assert_scene("scores");
    assert_int_equal(*credits, 2);
    rig_type(&arcade, ".c");
    assert_int_equal(match->progress.stage, 0);
}

static void mash(int gap, int seconds)
{
    for (int ticks = 0; ticks < SECONDS(seconds); ticks += gap) {
        rig_type(&arcade, "c");
        rig_wait(&arcade, gap);
    }
}

TEST(no_credit_is_spent_by_button_mashing)
{
    for (int gap = 4; gap <= 40; gap += 4) {
        run_out(1, 5, gap % 8 * 100);
        mash(gap, 60);
        assert_int_equal(*credits, 5);
        for (enum mode_id mode = MODE_ARCADE; mode <= MODE_KIDS; mode++) {
            arcade_finish(&arcade);
            *credits = 2;
            rig_start(&arcade, mode);
            rig_end_round(&arcade, OUTCOME_TIME_UP);
            mash(gap, 60);
            assert_int_equal(*credits, 1);
        }
    }
}

TEST(a_run_that_its_player_ends_offers_no_continue)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_STAGES);
    rig_type(&arcade, "sDc");
    assert_false(rig_await(&arcade, "continue", SECONDS(60)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cleared_stage_sounds_each_star_and_keeps_them_with_the_earlier_ones),
        cmocka_unit_test(enough_stars_give_a_life_which_is_shown_and_sounded),
        cmocka_unit_test(the_worlds_are_offered_once_a_second_is_reached),
        cmocka_unit_test(a_continue_comes_after_the_initials_and_keeps_the_stage_and_not_the_score),
        cmocka_unit_test(a_continue_takes_one_credit_of_any_number),
        cmocka_unit_test(without_a_credit_it_asks_for_a_coin_which_restarts_the_count),
        cmocka_unit_test(two_players_need_two_credits),
        cmocka_unit_test(a_timeout_declines_and_playing_again_starts_from_the_beginning),
        cmocka_unit_test(no_credit_is_spent_by_button_mashing),
        cmocka_unit_test(a_run_that_its_player_ends_offers_no_continue),
    };
    return cmocka_run_group_tests_name("campaign", tests, NULL, NULL);
}

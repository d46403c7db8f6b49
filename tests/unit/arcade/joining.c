/* People who come to a game that is on, or leave it, and what they pay. */
#include "snake/game/official.h"
#include "support/check.h"
#include "support/rig.h"

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

enum { GUEST = 1, POINTS = 900 };

static struct arcade arcade;
static struct match *const match = &arcade.match;
static int *const credits = &arcade.records.credits.credits;

/* One person has paid, and so many credits are left. */
static void start(enum mode_id mode, int credits_left)
{
    rig_init(&arcade, 1);
    rig_plug_pad(&arcade, 1, "usb-2");
    rig_plug_pad(&arcade, 2, "usb-3");
    rig_plug_pad(&arcade, 3, "usb-4");
    rig_set(&arcade, SETTING_COINS, "1");
    *credits = credits_left + 1;
    rig_start(&arcade, mode);
    assert_scene("play");
    rig_type(&arcade, "c");
}

static void knock(int pad)
{
    rig_tap(&arcade, pad, ACTION_CONFIRM);
}

static void start_as_two(int credits_left)
{
    start(MODE_VERSUS, credits_left + 1);
    knock(GUEST);
    assert_true(rig_await(&arcade, "play", SECONDS(5)));
}

TEST(a_button_takes_a_computer_s_snake_for_one_credit)
{
    static const enum mode_id WITH_COMPUTERS[] = {MODE_VERSUS, MODE_TEAMS, MODE_COOP,
                                                  MODE_ARCADE_DUO};
    for (int i = 0; i < COUNT_OF(WITH_COMPUTERS); i++) {
        for (int left = 0; left <= 3; left++) {
            start(WITH_COMPUTERS[i], left);
            rig_wait(&arcade, 20);
            knock(GUEST);
            knock(GUEST);
            assert_int_equal(*credits, max_int(left - 1, 0));
            assert_int_equal(match_people(match), left ? 2 : 1);
            assert_int_equal(match->game.ticks, 20);
            assert_scene(left ? "countdown" : "play");
            assert_contains(rig_text(&arcade), left ? "P2" : "Insert coin to join");
        }
    }
}

TEST(the_newcomer_steers_and_a_full_game_takes_no_credit)
{
    start(MODE_COOP, 2);
    knock(GUEST);
    knock(2);
    assert_int_equal(*credits, 1);
    assert_true(rig_await(&arcade, "play", SECONDS(8)));
    enum direction turn = direction_turn(snake_intent(&match->game.snakes[1]), 1);
    rig_tap(&arcade, GUEST, (enum action)turn);
    assert_int_equal(snake_intent(&match->game.snakes[1]), turn);
}

TEST(a_third_plays_from_the_next_round_and_the_replay_is_official)
{
    static struct game game;
    start_as_two(2);
    knock(2);
    knock(2);
    assert_contains(rig_text(&arcade), "You play from the next round");
    assert_int_equal(*credits, 1);
    assert_int_equal(match->game.snake_count, 2);
    rig_wait_out_round(&arcade);
    assert_true(rig_await(&arcade, "play", SECONDS(20)));
    assert_int_equal(match->game.snake_count, 3);
    assert_int_equal(match->seats[2], 2);
    arcade_finish(&arcade);
    assert_int_equal(*credits, 1);
    assert_true(replay_is_official(lines_of(arcade_recording(&arcade)), &game));
}

TEST(one_whose_round_never_comes_gets_the_credit_back)
{
    start_as_two(1);
    knock(2);
    assert_int_equal(*credits, 0);
    arcade_finish(&arcade);
    assert_int_equal(*credits, 1);
}

TEST(the_computer_s_points_enter_no_table)
{
    start(MODE_VERSUS, 1);
    match->progress.banked[1] = POINTS;
    knock(GUEST);
    assert_int_equal(match_scorer(match), 0);
    assert_true(rig_await(&arcade, "play", SECONDS(8)));
    rig_type(&arcade, "sDc");
    arcade_finish(&arcade);
    assert_int_equal(arcade.records.scores.count, 0);
}

TEST(nobody_pays_to_join_a_match_that_was_left)
{
    start(MODE_VERSUS, 1);
    rig_wait(&arcade, SECONDS(9));
    knock(GUEST);
    assert_true(rig_await(&arcade, "menu", SECONDS(5)));
    assert_int_equal(*credits, 1);
}

TEST(people_pick_their_teams_and_a_team_holds_two)
{
    rig_init(&arcade, 1);
    rig_choose(&arcade, MODE_TEAMS);
    for (int pad = 1; pad <= 2; pad++) {
        rig_plug_pad(&arcade, pad, pad == 1 ? "usb-2" : "usb-3");
        knock(pad);
    }
    rig_type(&arcade, "R");
    rig_tap(&arcade, 1, ACTION_RIGHT);
    rig_type(&arcade, "c");
    assert_memory_equal(match->seats, ((int[]){1, NO_SEAT, 0, 2}), sizeof match->seats);
}

TEST(an_accepted_offer_costs_the_guest_one_credit_and_keeps_the_score)
{
    static const struct {
        enum mode_id solo, next;
        const char *answer;
    } CASES[] = {{MODE_STAGES, MODE_COOP, ".Dc"},
                 {MODE_ARCADE, MODE_ARCADE_DUO, ".Dc"},
                 {MODE_ARCADE, MODE_VERSUS, ".Uc"},
                 {MODE_CLASSIC, MODE_VERSUS, ".Uc"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int left = 1; left <= 3; left++) {
            int stage = CASES[i].solo == MODE_STAGES ? 5 : 0;
            start(CASES[i].solo, left);
            match->progress.banked[0] = POINTS;
            match->progress.stage = stage;
            knock(GUEST);
            rig_type(&arcade, CASES[i].answer);
            assert_int_equal(arcade.records.scores.entries[0].points, POINTS);
            assert_int_equal(arcade.records.scores.entries[0].mode, CASES[i].solo);
            rig_wait(&arcade, 1); /* by when the front end has taken the recording */
            assert_contains(arcade_recording(&arcade).at, "\nscore 900");
            assert_true(rig_await(&arcade, "play", SECONDS(10)));
            assert_int_equal(match->choice.mode, CASES[i].next);
            assert_int_equal(match->progress.stage, stage);
            assert_int_equal(match_people(match), 2);
            assert_int_equal(*credits, left - 1);
        }
    }
}

TEST(without_a_credit_there_is_no_offer_until_there_is_one)
{
    start(MODE_ARCADE, 0);
    knock(GUEST);
    assert_scene("play");
    assert_contains(rig_text(&arcade), "Insert coin to join");
    rig_tap(&arcade, GUEST, ACTION_COIN);
    knock(GUEST);
    assert_scene("proposal");
}

TEST(a_refusal_or_silence_costs_nothing_and_ends_the_offers)
{
    static const char *const ANSWERS[] = {".c", ".Ub", "Uc.c", "........"};
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        start(MODE_ARCADE, 1);
        knock(GUEST);
        assert_scene("proposal");
        rig_type(&arcade, ANSWERS[i]);
        assert_true(rig_await(&arcade, "play", SECONDS(4)));
        rig_type(&arcade, "U");
        knock(GUEST);
        knock(2);
        assert_scene("play");
        assert_int_equal(match->choice.mode, MODE_ARCADE);
        assert_int_equal(*credits, 1);
    }
}

TEST(an_offer_does_not_keep_a_game_that_was_left_from_being_freed)
{
    for (int delay = 0; delay < SECONDS(10); delay += 40) {
        start(MODE_ARCADE, 1);
        rig_wait(&arcade, delay);
        for (int ticks = delay; !rig_in(&arcade, "menu"); ticks++) {
            assert_true(ticks < SECONDS(10));
            if ((ticks - delay) % 30 == 0)
                knock(GUEST);
            rig_wait(&arcade, !rig_in(&arcade, "menu"));
        }
        assert_int_equal(*credits, 1);
    }
}

TEST(the_guest_cannot_answer_and_kids_are_not_asked)
{
    start(MODE_ARCADE, 1);
    knock(GUEST);
    rig_wait(&arcade, SECONDS(1));
    rig_tap(&arcade, GUEST, ACTION_UP);
    knock(GUEST);
    assert_false(match->progress.finished);
    start(MODE_KIDS, 1);
    knock(GUEST);
    assert_scene("play");
}

TEST(the_dead_cannot_pause_and_the_living_only_three_times)
{
    start(MODE_TEAMS, 1);
    knock(GUEST);
    for (int pauses = 0; pauses <= 3; pauses++) {
        assert_true(rig_await(&arcade, "play", SECONDS(8)));
        rig_type(&arcade, "s");
        assert_scene(pauses < 3 ? "pause" : "play");
        rig_type(&arcade, "c");
    }
    match->game.snakes[match_player(match, GUEST)].fate = FATE_WALL;
    rig_tap(&arcade, GUEST, ACTION_START);
    assert_scene("play");
}

TEST(each_can_only_leave_and_the_last_ends_the_match)
{
    start_as_two(0);
    rig_type(&arcade, "sD");
    knock(GUEST); /* who only wants to go on */
    assert_int_equal(match_people(match), 2);
    assert_true(rig_await(&arcade, "play", SECONDS(8)));
    rig_type(&arcade, "sDc");
    assert_memory_equal(match->seats, ((int[]){NO_SEAT, GUEST}), 2 * sizeof(int));
    assert_true(rig_await(&arcade, "play", SECONDS(8)));
    rig_tap(&arcade, GUEST, ACTION_START);
    rig_tap(&arcade, GUEST, ACTION_DOWN);
    knock(GUEST);
    assert_scene("over");
}

TEST(the_others_can_go_on_without_a_lost_pad)
{
    start_as_two(0);
    arcade_unplug(&arcade, GUEST);
    assert_contains(rig_text(&arcade), "Go on without P2");
    rig_type(&arcade, "Dc");
    assert_true(rig_await(&arcade, "play", SECONDS(8)));
    assert_int_equal(match->seats[1], NO_SEAT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_takes_a_computer_s_snake_for_one_credit),
        cmocka_unit_test(the_newcomer_steers_and_a_full_game_takes_no_credit),
        cmocka_unit_test(a_third_plays_from_the_next_round_and_the_replay_is_official),
        cmocka_unit_test(one_whose_round_never_comes_gets_the_credit_back),
        cmocka_unit_test(the_computer_s_points_enter_no_table),
        cmocka_unit_test(nobody_pays_to_join_a_match_that_was_left),
        cmocka_unit_test(people_pick_their_teams_and_a_team_holds_two),
        cmocka_unit_test(an_accepted_offer_costs_the_guest_one_credit_and_keeps_the_score),
        cmocka_unit_test(without_a_credit_there_is_no_offer_until_there_is_one),
        cmocka_unit_test(a_refusal_or_silence_costs_nothing_and_ends_the_offers),
        cmocka_unit_test(an_offer_does_not_keep_a_game_that_was_left_from_being_freed),
        cmocka_unit_test(the_guest_cannot_answer_and_kids_are_not_asked),
        cmocka_unit_test(the_dead_cannot_pause_and_the_living_only_three_times),
        cmocka_unit_test(each_can_only_leave_and_the_last_ends_the_match),
        cmocka_unit_test(the_others_can_go_on_without_a_lost_pad),
    };
    return cmocka_run_group_tests_name("joining", tests, NULL, NULL);
}

/* Rules between partners: passing, reviving, bells, and winning as a side. */
#include <stdio.h>

#include "fixture.h"
#include "game/bells.h"
#include "game/spirit.h"

static struct snake *const second = &game.snakes[1];

TEST(partners_pass_beneath_each_other)
{
    start("teams = together\n[map]\n.v...\n.>...\n.....\n");
    step_times(1);
    assert_board("...../..B../.A...");
}

TEST(of_two_that_want_one_square_the_second_waits_for_nothing)
{
    start("teams = together\n[map]\n>.<\n");
    second->shield = true;
    step_times(1);
    assert_board(".AB");
    assert_true(second->fate == FATE_ALIVE && second->shield);
}

TEST(one_waits_for_a_partner_that_it_cannot_pass)
{
    start("teams = together\n[map]\n.v...\n.>...\n");
    step_times(1);
    assert_board(".A.../..B..");
    assert_int_equal(snake->fate, FATE_ALIVE);
}

TEST(pairs_are_the_first_two_and_the_others)
{
    start(
        "teams = pairs\nending = last_standing\nwin_points = 5\n[map]\n>....\n....>\n...>.\n....>\n");
    step_times(1);
    assert_int_equal(game.outcome, OUTCOME_PLAYING);
    step_times(1);
    assert_int_equal(game.outcome, OUTCOME_WON);
    assert_int_equal(game.winners, 3);
    assert_true(second->score == 5 && game.snakes[2].score == 0);
}

TEST(the_longest_side_counts_its_living_snakes_together)
{
    start("teams = pairs\n[map]\n>+++.\n>....\n>++..\n>++..\n");
    step_times(2);
    assert_int_equal(game_longest_side(&game), 3U << 2);
    step_times(1);
    assert_int_equal(game_longest_side(&game), 3U << 2);
    game.snakes[3].fate = FATE_WALL;
    assert_int_equal(game_longest_side(&game), 3);
    second->length = 0;
    snake->length = 3;
    assert_int_equal(game_longest_side(&game), 0);
}

static void die_beside_partner(const char *teams)
{
    char text[200];
    snprintf(text, sizeof text,
             "teams = %s\nspirits = on\nclear_dead = on\nedges = wrap\nlength = 3\n"
             "[map]\n..>#....\n........\n..>.....\n",
             teams);
    start(text);
    step_times(1);
    snake->spirit.at = point_at(1, 3);
    game_press(&game, 0, RIGHT);
}

TEST(a_partner_revives_a_spirit_once_it_has_waited)
{
    die_beside_partner("together");
    assert_false(game_dash(&game, 0));
    step_times(SPIRIT_WAIT - 1);
    assert_int_equal(snake->fate, FATE_WALL);
    step_times(1);
    assert_true(snake->fate == FATE_ALIVE && snake->events & EVENT_REVIVED);
    assert_int_equal(second->revivals, 1);
    step_times(2);
    assert_int_equal(snake->length, 3);
}

TEST(a_rival_does_not)
{
    die_beside_partner("none");
    step_times(2 * SPIRIT_WAIT);
    assert_int_equal(snake->fate, FATE_WALL);
}

static void hang_bells(int first_row)
{
    start(
        "teams = together\ntime_limit = 10\nformat = 2\n[map]\n>.......\n>.......\n........\n........\n.......s\n");
    game.bells =
        (struct bells){.left = 5, .at = {point_at(first_row, 2), point_at(1 - first_row, 4)}};
}

TEST(both_bells_give_shields_and_time_and_burst_the_enemies)
{
    hang_bells(0);
    step_times(3);
    assert_true(game.bells.rung == 1 && !snake->shield);
    step_times(1);
    assert_true(snake->shield && second->shield);
    assert_int_equal(event_of(BOARD_BELLS)->value, BELL_SECONDS);
    assert_int_equal(second->enemies, 1);
}

TEST(bells_give_no_time_once_waves_give_none)
{
    hang_bells(0);
    game.wave = 20;
    step_times(4);
    assert_true(snake->shield);
    assert_int_equal(event_of(BOARD_BELLS)->value, 0);
}

TEST(nobody_can_ring_the_bell_of_the_other)
{
    hang_bells(1);
    step_times(5);
    assert_true(game.bells.rung == 0 && game.bells.left == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(partners_pass_beneath_each_other),
        cmocka_unit_test(of_two_that_want_one_square_the_second_waits_for_nothing),
        cmocka_unit_test(one_waits_for_a_partner_that_it_cannot_pass),
        cmocka_unit_test(pairs_are_the_first_two_and_the_others),
        cmocka_unit_test(the_longest_side_counts_its_living_snakes_together),
        cmocka_unit_test(a_partner_revives_a_spirit_once_it_has_waited),
        cmocka_unit_test(a_rival_does_not),
        cmocka_unit_test(both_bells_give_shields_and_time_and_burst_the_enemies),
        cmocka_unit_test(bells_give_no_time_once_waves_give_none),
        cmocka_unit_test(nobody_can_ring_the_bell_of_the_other),
    };
    return cmocka_run_group_tests_name("teams", tests, NULL, NULL);
}

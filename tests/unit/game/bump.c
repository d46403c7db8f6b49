/* Crashes that do not kill: bumps, walls that stall, and the shield. */
#include "game/bump.h"

#include "fixture.h"
#include "game/move.h"

#define BUMP "crash = bump\ntime_limit = 60\ncrash_seconds = 3\n"
#define STALL "walls = stall\n"

TEST(a_bump_costs_time_and_the_chain_once)
{
    start(BUMP "length = 2\n[map]\n.>#\n...\n");
    snake->streak = snake->chain = 2;
    play("X");
    assert_board("aA#/...");
    assert_int_equal(snake->events, EVENT_BUMPED);
    assert_true(is_at(snake->hit, 0, 2));
    assert_int_equal(snake->streak + snake->chain, 0);
    assert_int_equal(snake->lost_seconds, 3);
    play("X");
    assert_int_equal(snake->events, 0);
    assert_int_equal(game_ticks_left(&game), SECONDS(57));
}

TEST(a_second_bump_is_free_only_for_a_while)
{
    for (int gap = SAFE_STEPS - 1; gap <= SAFE_STEPS; gap++) {
        start(BUMP MAP_2 ">m..............................\n");
        board_put_ground(&game.board, point_at(0, 1 + gap), GROUND_MINE);
        step_times(1 + gap);
        assert_int_equal(snake->bumps, 1 + (gap == SAFE_STEPS));
        assert_int_equal(game.board.ground_count[GROUND_MINE], 0);
        assert_head(0, 1 + gap);
    }
}

TEST(a_bump_can_use_up_the_clock)
{
    start("crash = bump\ntime_limit = 2\ncrash_seconds = 3\n[map]\n>#.\n");
    play("X");
    game_tick(&game);
    assert_int_equal(game.outcome, OUTCOME_TIME_UP);
}

TEST(a_snake_that_runs_into_itself_bites_off_its_tail)
{
    start(BUMP "length = 6\n[map]\n.....>\n......\n");
    play("DLU");
    assert_board("....A./....aa");
    assert_int_equal(snake->bumps, 1);
}

TEST(it_stands_still_if_too_little_would_be_left)
{
    start(BUMP "length = 6\nmin_length = 5\n[map]\n.....>\n......\n");
    play("DLU");
    assert_board("..aaaa/....Aa");
    assert_int_equal(snake->stalled, 1);
}

TEST(an_enemy_that_is_bumped_goes_for_no_reward)
{
    start(BUMP "points = 10\n" MAP_2 ">b.\n");
    play("X");
    assert_board(".A.");
    assert_int_equal(game.entity_count, 0);
    assert_int_equal(snake->score + snake->enemies, 0);
    assert_int_equal(snake->bumps, 1);
}

TEST(a_wall_that_stalls_costs_nothing_and_a_body_still_kills)
{
    start(STALL "time_limit = 9\ncrash_seconds = 3\nlength = 5\n[map]\n....>\n.....\n");
    play("X");
    assert_int_equal(snake->events, EVENT_STALLED);
    play("X");
    assert_int_equal(snake->events, 0);
    assert_int_equal(game_ticks_left(&game), SECONDS(9));
    play("DLU");
    assert_int_equal(snake->fate, FATE_SELF);
}

TEST(a_stalled_snake_turns_to_the_freer_side_by_itself)
{
    start(STALL "[map]\n.\n>\n.\n.\n");
    step_times(LONGEST_STALL);
    assert_head(1, 0);
    play("X");
    assert_head(2, 0);
    start(STALL "[map]\n.\n.\n>\n.\n");
    step_times(LONGEST_STALL + 1);
    assert_head(1, 0);
}

TEST(it_backs_out_of_a_dead_end)
{
    start(STALL "length = 3\n[map]\n....>\n");
    step_times(LONGEST_STALL + 1);
    assert_board("..Aa.");
}

TEST(an_early_turn_waits_for_its_opening_but_not_for_ever)
{
    start(STALL "[map]\n>.......\n#.######\n");
    play("DX");
    assert_head(1, 1);
    start(STALL "[map]\n>.......\n########\n");
    play("D");
    step_times(LONGEST_HOLD - 1);
    assert_int_equal(snake->queued, 1);
    play("X");
    assert_int_equal(snake->queued, 0);
    assert_head(0, LONGEST_HOLD + 1);
}

TEST(a_turn_into_a_wall_does_not_keep_two_snakes_head_to_head)
{
    start(BUMP "length = 2\n[map]\n...><...\n");
    game_press(&game, 1, UP);
    play("U");
    step_times(LONGEST_STALL);
    assert_board(".Aa..bB.");
}

TEST(a_snake_that_an_arrow_stops_is_in_nobodys_way)
{
    start(STALL MAP_2 ">6<\n...\n");
    play("X");
    assert_board(".AB/...");
    assert_int_equal(snake->fate, FATE_ALIVE);
}

TEST(turning_back_is_a_bump_too)
{
    start(BUMP "reverse = fatal\nlength = 2\n[map]\n.>..\n");
    play("LX");
    assert_board(".aA.");
    assert_int_equal(snake->bumps, 1);
}

TEST(a_shield_takes_one_crash_and_keeps_the_chain)
{
    start("time_limit = 9\ncrash_seconds = 3\n" MAP_2 ">.m.............................\n");
    put(0, 1, SQUARE_SHIELD);
    play("X");
    assert_true(snake->shield);
    snake->chain = 2;
    play("X");
    assert_true(snake->events & EVENT_BUMPED);
    assert_false(snake->shield);
    assert_int_equal(snake->chain, 2);
    assert_int_equal(game_ticks_left(&game), SECONDS(9));
    step_times(40);
    assert_int_equal(snake->fate, FATE_WALL);
}

TEST(a_stalled_snake_has_no_more_grace)
{
    start(STALL "pace = 100\ngrace = 4\n[map]\n>#.\n");
    tick_times(6 + 3);
    assert_int_equal(game.steps, 0);
    tick_times(1 + 6);
    assert_int_equal(game.steps, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bump_costs_time_and_the_chain_once),
        cmocka_unit_test(a_second_bump_is_free_only_for_a_while),
        cmocka_unit_test(a_bump_can_use_up_the_clock),
        cmocka_unit_test(a_snake_that_runs_into_itself_bites_off_its_tail),
        cmocka_unit_test(it_stands_still_if_too_little_would_be_left),
        cmocka_unit_test(an_enemy_that_is_bumped_goes_for_no_reward),
        cmocka_unit_test(a_wall_that_stalls_costs_nothing_and_a_body_still_kills),
        cmocka_unit_test(a_stalled_snake_turns_to_the_freer_side_by_itself),
        cmocka_unit_test(it_backs_out_of_a_dead_end),
        cmocka_unit_test(an_early_turn_waits_for_its_opening_but_not_for_ever),
        cmocka_unit_test(a_turn_into_a_wall_does_not_keep_two_snakes_head_to_head),
        cmocka_unit_test(a_snake_that_an_arrow_stops_is_in_nobodys_way),
        cmocka_unit_test(turning_back_is_a_bump_too),
        cmocka_unit_test(a_shield_takes_one_crash_and_keeps_the_chain),
        cmocka_unit_test(a_stalled_snake_has_no_more_grace),
    };
    return cmocka_run_group_tests_name("bump", tests, NULL, NULL);
}

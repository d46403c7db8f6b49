/* The dash: what it costs, how fast it goes, and how it mixes with other rules. */
#include "fixture.h"
#include "snake/game/replay.h"
#include "support/state.h"

#define RULES "dash = on\npace = 100\nlength = 12\n"
#define BODY "............"
#define LANE RULES "[map]\n" BODY ">" BODY BODY BODY BODY "\n"

enum { STEP = 6 /* ticks */, LENGTH = 12, START = 12 /* column */ };

static void dash(void)
{
    assert_true(game_dash(&game, 0));
    game_tick(&game);
}

TEST(it_costs_length_at_the_next_tick)
{
    start(LANE);
    assert_true(game_dash(&game, 0));
    assert_false(game_dash(&game, 0));
    assert_int_equal(snake->length, LENGTH);
    game_tick(&game);
    assert_int_equal(snake->length, LENGTH - DASH_COST);
    assert_int_equal(snake->events, EVENT_DASH);
    assert_false(game_can_dash(&game, 0));
}

TEST(the_last_one_that_a_snake_can_pay_for_costs_its_chain)
{
    for (int spare = 0; spare <= 1; spare++) {
        start("chain = 5\ncombo = 99\n" LANE);
        game.rules.min_length = LENGTH - 2 * DASH_COST + !spare;
        snake->streak = 4;
        dash();
        assert_int_equal(snake->streak, spare ? 4 : 0);
        assert_int_equal(snake->events, spare ? EVENT_DASH : EVENT_DASH | EVENT_SPENT);
    }
}

TEST(it_doubles_the_pace_for_its_moves)
{
    start(LANE);
    dash();
    tick_times(STEP / 2 * DASH_MOVES - 1);
    assert_head(0, START + DASH_MOVES);
    assert_int_equal(game.steps, DASH_MOVES / 2);
    assert_true(game_can_dash(&game, 0));
    tick_times(2 * STEP);
    assert_head(0, START + DASH_MOVES + 2);
}

TEST(it_needs_the_rule_a_snake_and_length_to_spare)
{
    start(LANE);
    assert_false(game_dash(&game, 1));
    game.rules.min_length = LENGTH - DASH_COST + 1;
    assert_false(game_dash(&game, 0));
    game.rules.min_length--;
    assert_true(game_can_dash(&game, 0));
    game.interlude = 1;
    assert_false(game_dash(&game, 0));
    start("length = 12\n[map]\n" BODY ">.\n");
    assert_false(game_dash(&game, 0));
    start("dash = on\nlength = 3\n[map]\n..>.\n");
    assert_false(game_dash(&game, 0));
}

TEST(the_dead_the_stalled_and_the_winner_do_not_dash)
{
    start(RULES "[map]\n" BODY ">#.\n" BODY ">..\n");
    play("X");
    assert_false(game_can_dash(&game, 0));
    assert_true(game_can_dash(&game, 1));
    start("walls = stall\n" RULES "[map]\n" BODY ">#\n");
    play("X");
    assert_false(game_can_dash(&game, 0));
    start("goal_growth = 1\n" RULES "[map]\n" BODY ">+\n");
    play("X");
    assert_false(game_can_dash(&game, 0));
}

TEST(its_extra_move_never_crashes)
{
    static const char *const LEVELS[] = {
        RULES MAP_2 BODY ".#\n" BODY ">#\n",
        RULES MAP_2 BODY "..\n" BODY ">m\n",
        RULES MAP_2 BODY "..\n" BODY ">4\n",
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        start(LEVELS[i]);
        dash();
        tick_times(STEP - 2);
        assert_head(1, START);
        game_press(&game, 0, UP);
        game_tick(&game);
        assert_head(0, START);
        assert_int_equal(snake->fate, FATE_ALIVE);
    }
}

TEST(only_the_snake_that_dashes_moves_between_steps)
{
    start(RULES "[map]\n" BODY ">...\n" BODY ">...\n");
    dash();
    tick_times(STEP / 2 - 1);
    assert_true(snake->half_stepped);
    assert_head(0, START + 1);
    assert_true(is_at(snake_head(&game.snakes[1]), 1, START));
}

TEST(a_step_that_grows_longer_has_still_one_extra_move)
{
    start(LANE);
    put(0, START + 1, SQUARE_SNOWFLAKE);
    dash();
    while (game.steps == 0)
        game_tick(&game);
    assert_head(0, START + 2);
}

TEST(what_the_extra_move_eats_is_replaced_and_can_win)
{
    start("spawn = on\napples = 1\nbonus_every = 1\nswap = on\n" RULES "[map]\n" BODY ">+..\n");
    dash();
    tick_times(STEP / 2 - 1);
    assert_int_equal(game.board.count[SQUARE_APPLE], 1);
    assert_int_equal(game.board.count[SQUARE_BONUS], 1);
    assert_int_equal(snake->heading, LEFT);
    start("goal_growth = 1\n" RULES "[map]\n" BODY ">+..\n");
    dash();
    tick_times(STEP / 2 - 1);
    assert_int_equal(game.outcome, OUTCOME_WON);
}

TEST(a_twin_keeps_up_even_if_it_cannot_pay)
{
    start("mirror = on\n" RULES "[map]\n" BODY ">" BODY "\n" BODY "<" BODY "\n");
    struct snake *twin = &game.snakes[1];
    while (twin->length > 2)
        snake_pop_tail(twin, &game.board);
    dash();
    tick_times(STEP - 1);
    assert_head(0, START + 2);
    assert_true(is_at(snake_head(twin), 1, START - 2));
    assert_int_equal(twin->length, 2);
}

TEST(a_replay_holds_it)
{
    static struct recorder recorder;
    static struct level level;
    static struct game again;
    struct replay replay;
    level_parse(&level, span_of(RULES "[map]\n" BODY ">" BODY "\n" BODY ">" BODY "\n"),
                &(struct rules){0}, NULL);
    game_init(&game, &level, 2, 1);
    recorder_begin(&recorder, "custom", "normal");
    recorder_begin_round(&recorder, &level, 2, 1);
    for (int player = 0; player < 2; player++) {
        tick_times(4);
        assert_true(recorder_dash(&recorder, &game, player));
        assert_false(recorder_dash(&recorder, &game, player));
    }
    tick_times(3 * STEP);
    recorder_end_round(&recorder, &game);
    recorder_end(&recorder, 0, 1);
    assert_contains(recorder.text, "[presses]\n4x 4x2\nend");
    assert_true(replay_open(&replay, lines_of(span_of(recorder.text)), &again, NULL));
    assert_true(replay_seek(&replay, &again, INT32_MAX, NULL));
    assert_int_equal(state_hash(&again), state_hash(&game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_costs_length_at_the_next_tick),
        cmocka_unit_test(the_last_one_that_a_snake_can_pay_for_costs_its_chain),
        cmocka_unit_test(it_doubles_the_pace_for_its_moves),
        cmocka_unit_test(it_needs_the_rule_a_snake_and_length_to_spare),
        cmocka_unit_test(the_dead_the_stalled_and_the_winner_do_not_dash),
        cmocka_unit_test(its_extra_move_never_crashes),
        cmocka_unit_test(only_the_snake_that_dashes_moves_between_steps),
        cmocka_unit_test(a_step_that_grows_longer_has_still_one_extra_move),
        cmocka_unit_test(what_the_extra_move_eats_is_replaced_and_can_win),
        cmocka_unit_test(a_twin_keeps_up_even_if_it_cannot_pay),
        cmocka_unit_test(a_replay_holds_it),
    };
    return cmocka_run_group_tests_name("dash", tests, NULL, NULL);
}

/* Power-ups. The shield is with the bumps. */
#include "fixture.h"
#include "game/eat.h"
#include "game/spawn.h"

#define ROW "....................\n"
#define ROWS ROW ROW ROW ROW
#define FIELD "edges = wrap\n[map]\n>...................\n" ROWS ROWS

/* The first snake, which heads right, takes it in one step. */
static void take(enum square_kind kind)
{
    board_put(&game.board, point_step(snake_head(snake), RIGHT), kind);
    play("X");
    assert_true(snake->events & EVENT_POWER_UP);
}

TEST(they_appear_at_their_times_and_go_again)
{
    start("power_ups = drill\npower_up_every = 200\n" FIELD);
    step_times(199);
    assert_int_equal(game.item_count, 0);
    step_times(1);
    assert_int_equal(game.board.count[SQUARE_DRILL], 1);
    step_times(POWER_UP_LIFE - 1);
    assert_int_equal(game.board.count[SQUARE_DRILL], 1);
    step_times(1);
    assert_int_equal(game.item_count, 0);
}

TEST(all_kinds_come_and_never_crowd_out_the_apples)
{
    unsigned seen = 0;
    start("power_ups = all\npower_up_every = 1\n" FIELD);
    for (int step = 0; step < 20 * POWER_UP_LIFE; step++) {
        play("X");
        assert_true(game.item_count <= MOST_POWER_UPS);
        for (int i = 0; i < game.item_count; i++)
            seen |= 1U << (game.items[i].kind - SQUARE_SHIELD);
    }
    assert_int_equal(seen, (1U << (SQUARE_SCISSORS - SQUARE_SHIELD)) - 1);
}

TEST(one_lasts_its_steps_and_replaces_the_one_before)
{
    start(FIELD);
    take(SQUARE_MAGNET);
    take(SQUARE_DRILL);
    assert_false(game_has_power(&game, SQUARE_MAGNET));
    step_times(POWER_STEPS - 1);
    assert_true(game_has_power(&game, SQUARE_DRILL));
    step_times(1);
    assert_int_equal(snake->power, SQUARE_FLOOR);
}

TEST(a_magnet_pulls_in_near_fruit_and_no_poison)
{
    start("points = 10\n[map]\n>.......\n........\n........\n........\n........\n........\n");
    put(0, 2, SQUARE_POISON);
    put(MAGNET_REACH, 1, SQUARE_APPLE);
    put(MAGNET_REACH + 1, 1, SQUARE_APPLE);
    take(SQUARE_MAGNET);
    assert_true(is_at(event_of(BOARD_PULLED)->at, MAGNET_REACH, 1));
    assert_int_equal(snake->score, 10);
    assert_int_equal(game.board.count[SQUARE_POISON], 1);
    play("D");
    assert_int_equal(snake->length, 2);
}

TEST(it_does_not_take_what_another_head_eats)
{
    start("magnet = on\n[map]\n>...\n>+..\n");
    play("X");
    assert_int_equal(game_tally(&game).growth, 1);
    assert_int_equal(game.snakes[1].apples, 1);
}

TEST(a_drill_passes_beneath_walls_and_bodies_but_not_off_the_board)
{
    start("[map]\n>.##.#\n");
    take(SQUARE_DRILL);
    play("X");
    assert_head(0, 4);
    play("X");
    assert_int_equal(snake->fate, FATE_WALL);
    start("length = 5\n[map]\n......\n....>.\n......\n");
    take(SQUARE_DRILL);
    play("DLU");
    assert_head(0, 4);
}

TEST(a_chilli_makes_dashes_free_and_bursts_enemies)
{
    start("dash = on\npace = 100\n" MAP_2 ">.b.................\n" ROWS);
    take(SQUARE_CHILLI);
    play("X");
    assert_int_equal(snake->enemies, 1);
    assert_true(game_dash(&game, 0));
    game_tick(&game);
    assert_int_equal(snake->dash, DASH_MOVES);
    assert_int_equal(snake->length, 1);
}

TEST(a_snowflake_stops_the_clock_and_the_enemies_and_slows_the_pace)
{
    start("time_limit = 60\npace = 100\n" MAP_2 ">..............b....\n" ROWS);
    int period = game_period(&game), wait = game.entities[0].wait;
    take(SQUARE_SNOWFLAKE);
    assert_true(game_period(&game) > period);
    while (game.steps < 14)
        game_tick(&game);
    assert_int_equal(game_ticks_left(&game), SECONDS(60));
    assert_int_equal(game.entities[0].wait, wait);
    play("X");
    assert_int_equal(snake->enemies, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_appear_at_their_times_and_go_again),
        cmocka_unit_test(all_kinds_come_and_never_crowd_out_the_apples),
        cmocka_unit_test(one_lasts_its_steps_and_replaces_the_one_before),
        cmocka_unit_test(a_magnet_pulls_in_near_fruit_and_no_poison),
        cmocka_unit_test(it_does_not_take_what_another_head_eats),
        cmocka_unit_test(a_drill_passes_beneath_walls_and_bodies_but_not_off_the_board),
        cmocka_unit_test(a_chilli_makes_dashes_free_and_bursts_enemies),
        cmocka_unit_test(a_snowflake_stops_the_clock_and_the_enemies_and_slows_the_pace),
    };
    return cmocka_run_group_tests_name("power_up", tests, NULL, NULL);
}

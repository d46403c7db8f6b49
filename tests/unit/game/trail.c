/* Berries, trails and chains. */
#include "game/trail.h"

#include "fixture.h"
#include "game/eat.h"

#define ROW "....................\n"
#define ROWS ROW ROW ROW ROW
#define FIELD "time_limit = 60\n[map]\n" ROWS ROW ">...................\n" ROWS ROWS

static struct trail *const trail = &game.trails[0];

static void eat_squares(int from, int to)
{
    for (int i = from; i < to; i++)
        board_put(&game.board, trail->squares[i], SQUARE_FLOOR);
}

static void put_head(struct point at)
{
    snake_pop_tail(snake, &game.board);
    snake_push_head(snake, &game.board, 0, at);
}

TEST(berries_are_parts_of_an_apple)
{
    start("points = 30\n" MAP_2 ">::::::::..\n");
    step_times(BERRIES_AN_APPLE);
    assert_int_equal(snake->score, 30 / BERRIES_AN_APPLE * BERRIES_AN_APPLE);
    assert_int_equal(snake->length, 1);
    play("X");
    assert_int_equal(snake->length, 2);
}

TEST(a_snake_grows_no_further_than_its_limit)
{
    start("max_length = 2\n[map]\n>+++.\n");
    play("XXX");
    assert_board("..aA.");
    assert_int_equal(snake->apples, 3);
}

TEST(a_mission_pays_only_for_the_berries_that_it_needs)
{
    start("points = 30\nscoring = mission\ngoal_berries = 2\ngoal_growth = 1\n" MAP_2 ">::::.\n");
    play("XXXX");
    assert_int_equal(snake->score, 2 * (30 / BERRIES_AN_APPLE));
}

TEST(a_chain_raises_the_multiplier_up_to_its_most)
{
    start("points = 1\nchain = 2\ncombo = 3\n[map]\n>++++++++++++++++++++++++++++++.\n");
    play("X");
    assert_int_equal(snake->last_points, 1);
    play("X");
    assert_true(snake->events & EVENT_MULTIPLIER);
    assert_int_equal(snake->last_points, 2);
    step_times(28);
    assert_int_equal(snake->last_points, MAX_CHAIN_MULTIPLIER);
}

TEST(it_lapses_one_rise_at_a_time)
{
    start("chain = 1\ncombo = 3\n[map]\n>++..........\n");
    play("XXXX");
    assert_int_equal(snake->streak, 2);
    play("X");
    assert_int_equal(snake->streak, 1);
    play("XXX");
    assert_int_equal(snake->streak, 0);
}

TEST(a_dash_scores_more_only_where_there_are_chains)
{
    for (int chain = 0; chain <= 9; chain += 9) {
        start_with("points = 10\n[map]\n>+.\n", (struct rules){.chain = chain}, 1);
        snake->dash = 1;
        play("X");
        assert_int_equal(snake->score > 10, chain > 0);
    }
}

TEST(a_trail_is_a_line_of_berries_that_ends_in_an_apple)
{
    for (uint32_t seed = 0; seed < 50; seed++) {
        start_with("trails = 2\n" FIELD, (struct rules){0}, seed);
        assert_true(trail->length > 1);
        assert_int_equal(trail->squares[0].row, snake_head(snake).row);
        for (const struct trail *each = trail; each < trail + 2; each++)
            for (int i = 0; i < each->length; i++)
                assert_int_equal(board_kind(&game.board, each->squares[i]),
                                 i + 1 < each->length ? SQUARE_BERRY : SQUARE_APPLE);
        for (int i = 0; i < trail[0].length; i++)
            for (int j = 0; j < trail[1].length; j++)
                assert_true(point_distance(trail[0].squares[i], trail[1].squares[j]) > 1);
    }
}

TEST(one_that_is_eaten_whole_gives_time_and_another_is_laid)
{
    start("trails = 1\n" FIELD);
    eat_squares(0, trail->length);
    trails_after_step(&game);
    int seconds = event_of(BOARD_TRAIL)->value;
    assert_int_equal(game_ticks_left(&game), SECONDS(60 + seconds));
    assert_int_equal(game.board.count[SQUARE_APPLE], 1);
    assert_int_equal(game.board.count[SQUARE_BERRY], trail->length - 1);
}

TEST(it_gives_no_time_once_waves_give_none)
{
    start("trails = 1\n" FIELD);
    game.wave = 20;
    eat_squares(0, trail->length);
    trails_after_step(&game);
    assert_int_equal(event_of(BOARD_TRAIL)->value, 0);
    assert_int_equal(game_ticks_left(&game), SECONDS(60));
}

TEST(one_that_is_half_eaten_goes_once_it_is_left_behind)
{
    start("trails = 1\n" FIELD);
    struct trail first = *trail;
    eat_squares(0, first.length - 1);
    put_head(first.squares[first.length - 2]);
    trails_after_step(&game);
    assert_int_equal(game.board.count[SQUARE_BERRY], 0);
    put_head(point_at(first.squares[first.length - 1].row < 6 ? 12 : 0, 0));
    trails_after_step(&game);
    assert_memory_not_equal(trail->squares, first.squares, sizeof first.squares);
    assert_int_equal(game.board.count[SQUARE_APPLE], 1);
    assert_null(event_of(BOARD_TRAIL));
}

TEST(fruit_that_falls_where_it_was_eaten_is_no_part_of_it)
{
    start("trails = 1\n" FIELD);
    struct point first = trail->squares[0];
    eat_squares(0, 1);
    trails_after_step(&game);
    board_put(&game.board, first, SQUARE_BONUS);
    eat_squares(1, trail->length);
    trails_after_step(&game);
    assert_non_null(event_of(BOARD_TRAIL));
    assert_int_equal(board_kind(&game.board, first), SQUARE_BONUS);
}

TEST(one_that_a_wall_buries_gives_nothing)
{
    start("trails = 1\n" FIELD);
    eat_squares(1, trail->length);
    board_put(&game.board, trail->squares[0], SQUARE_WALL);
    trails_after_step(&game);
    assert_null(event_of(BOARD_TRAIL));
    assert_int_equal(game_ticks_left(&game), SECONDS(60));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(berries_are_parts_of_an_apple),
        cmocka_unit_test(a_snake_grows_no_further_than_its_limit),
        cmocka_unit_test(a_mission_pays_only_for_the_berries_that_it_needs),
        cmocka_unit_test(a_chain_raises_the_multiplier_up_to_its_most),
        cmocka_unit_test(it_lapses_one_rise_at_a_time),
        cmocka_unit_test(a_dash_scores_more_only_where_there_are_chains),
        cmocka_unit_test(a_trail_is_a_line_of_berries_that_ends_in_an_apple),
        cmocka_unit_test(one_that_is_eaten_whole_gives_time_and_another_is_laid),
        cmocka_unit_test(it_gives_no_time_once_waves_give_none),
        cmocka_unit_test(one_that_is_half_eaten_goes_once_it_is_left_behind),
        cmocka_unit_test(fruit_that_falls_where_it_was_eaten_is_no_part_of_it),
        cmocka_unit_test(one_that_a_wall_buries_gives_nothing),
    };
    return cmocka_run_group_tests_name("trail", tests, NULL, NULL);
}

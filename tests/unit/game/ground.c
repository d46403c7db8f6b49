/* Ice, arrows, vents, mines, bridges, gaps and statues. */
#include "game/ground.h"

#include "fixture.h"

#define ROW "....................\n"
#define ROWS ROW ROW ROW ROW
#define FIELD "[map]\n" ROWS "...>+...............\n" ROWS

static int count_ground(void)
{
    return game.board.rows * game.board.columns - game.board.ground_count[GROUND_PLAIN];
}

TEST(a_turn_waits_until_the_ice_ends)
{
    start(MAP_2 ">~~..\n.....\n");
    play("XDX");
    assert_head(0, 3);
    play("X");
    assert_head(1, 3);
}

TEST(a_snake_that_stalls_on_ice_can_turn)
{
    start("walls = stall\n" MAP_2 ">~#\n...\n");
    play("XXD");
    assert_head(1, 1);
}

TEST(an_arrow_turns_a_head_and_is_a_wall_from_the_front)
{
    start(MAP_2 ">2.\n.6.\n");
    play("XXX");
    assert_head(1, 2);
    start(MAP_2 ">4.\n");
    play("X");
    assert_int_equal(snake->fate, FATE_WALL);
}

TEST(a_press_along_or_against_an_arrow_is_spent_there)
{
    for (const char *const *moves = (const char *const[]){"XU", "XD", NULL}; *moves; moves++) {
        start("reverse = fatal\n" MAP_2 ">2.\n...\n");
        play(*moves);
        play("R");
        assert_head(1, 2);
    }
}

TEST(vents_warn_and_then_erupt_by_turns)
{
    int steps[3] = {0};
    for (int step = 0; step < VENT_CYCLE; step++) {
        enum vent_state now = ground_vent_state(GROUND_VENT, step);
        steps[now]++;
        assert_false(now == VENT_QUIET &&
                     ground_vent_state(GROUND_VENT, step + 1) == VENT_ERUPTING);
        assert_false(now == VENT_ERUPTING && ground_vent_state(GROUND_LATE_VENT, step) == now);
        assert_int_equal(ground_vent_state(GROUND_ICE, step), VENT_QUIET);
    }
    assert_int_equal(steps[VENT_WARNING], VENT_WARNING_STEPS);
    assert_int_equal(steps[VENT_ERUPTING], VENT_ERUPTION_STEPS);
}

TEST(a_vent_burns_a_head_only_while_it_erupts)
{
    for (int step = 0; step < VENT_CYCLE; step++) {
        start(MAP_2 ">o.\n");
        game.steps = step;
        play("X");
        bool erupts = ground_vent_state(GROUND_VENT, game.steps) == VENT_ERUPTING;
        assert_int_equal(snake->fate, erupts ? FATE_BURNT : FATE_ALIVE);
    }
}

TEST(a_mine_kills)
{
    start(MAP_2 ">m.\n");
    play("X");
    assert_int_equal(snake->fate, FATE_MINE);
}

TEST(no_apple_appears_on_a_mine_or_flees_to_one)
{
    start("spawn = on\napples = 1\nflee = on\n" MAP_2 ">~~~~~.m\n#######m\n");
    play("XX");
    assert_board("..A...+./#######.");
}

TEST(a_head_passes_beneath_bridges_if_it_can_come_out)
{
    start("length = 2\n" MAP_2 "..>==+=#\n");
    play("X");
    assert_board(".aa==A=#");
    play("X");
    assert_int_equal(snake->fate, FATE_WALL);
}

TEST(a_head_passes_beneath_every_third_square_of_a_straight_body)
{
    int passed = 0;
    for (int lead = 0; lead < 3; lead++) {
        start("gaps = on\nlength = 9\n[map]\n" ROW "........>...........\n" ROW);
        step_times(3 + lead);
        play("DLU");
        passed += snake->fate == FATE_ALIVE && is_at(snake_head(snake), 0, 10 + lead);
    }
    assert_int_equal(passed, 1);
}

TEST(a_statue_rises_where_the_body_was_and_crumbles)
{
    start("statues = on\nlength = 3\nedges = wrap\n[map]\n..>+..\n......\n");
    play("XDRXX");
    assert_board("&&&.../A..aaa");
    step_times(STATUE_STEPS - 6);
    assert_int_equal(game.board.count[SQUARE_STATUE], 3);
    step_times(1);
    assert_int_equal(game.board.count[SQUARE_STATUE] + count_ground(), 0);
}

TEST(each_twist_lays_its_ground_after_an_apple_away_from_the_head)
{
    static const struct {
        struct rules rules;
        int squares;
    } TWISTS[] = {
        {{.arrows = true}, 1}, {{.mines = true}, 1}, {{.vents = true}, 1}, {{.ice = true}, 4}};
    for (int i = 0; i < COUNT_OF(TWISTS); i++) {
        int laid = 0;
        for (uint32_t seed = 0; seed < 20; seed++) {
            start_with(FIELD, TWISTS[i].rules, seed);
            play("X");
            laid += count_ground() > 0;
            assert_true(count_ground() == 0 || count_ground() == TWISTS[i].squares);
            for (int n = 0; n < game.board.rows * game.board.columns; n++)
                assert_true(board_ground(&game.board, board_point(&game.board, n)) ==
                                GROUND_PLAIN ||
                            point_distance(board_point(&game.board, n), snake_head(snake)) > 3);
        }
        assert_true(laid >= 10);
    }
}

TEST(twists_lay_only_so_much)
{
    start("mines = on\nbridges = on\n[map]\n>...................\n" ROWS ROWS ROWS ROWS ROWS ROWS
              ROWS);
    for (int apple = 0; apple < 200; apple++)
        ground_after_apple(&game);
    assert_int_equal(count_ground(), MOST_MINES);
    assert_int_equal(game.board.count[SQUARE_BRIDGE], MOST_BRIDGES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_waits_until_the_ice_ends),
        cmocka_unit_test(a_snake_that_stalls_on_ice_can_turn),
        cmocka_unit_test(an_arrow_turns_a_head_and_is_a_wall_from_the_front),
        cmocka_unit_test(a_press_along_or_against_an_arrow_is_spent_there),
        cmocka_unit_test(vents_warn_and_then_erupt_by_turns),
        cmocka_unit_test(a_vent_burns_a_head_only_while_it_erupts),
        cmocka_unit_test(a_mine_kills),
        cmocka_unit_test(no_apple_appears_on_a_mine_or_flees_to_one),
        cmocka_unit_test(a_head_passes_beneath_bridges_if_it_can_come_out),
        cmocka_unit_test(a_head_passes_beneath_every_third_square_of_a_straight_body),
        cmocka_unit_test(a_statue_rises_where_the_body_was_and_crumbles),
        cmocka_unit_test(each_twist_lays_its_ground_after_an_apple_away_from_the_head),
        cmocka_unit_test(twists_lay_only_so_much),
    };
    return cmocka_run_group_tests_name("ground", tests, NULL, NULL);
}

/* Boxes that a head kicks. */
#include "game/box.h"

#include "fixture.h"
#include "game/entities.h"

#define DOTS "................"

TEST(it_slides_to_a_wall_and_opens)
{
    start(MAP_2 ">x.....#\n");
    play("X");
    assert_true(snake->events & EVENT_KICK);
    assert_true(is_at(game.entities[0].at, 0, 1 + BOX_SPEED));
    while (!event_of(BOARD_OPENED))
        play("X");
    assert_int_equal(board_kind(&game.board, point_at(0, 6)), SQUARE_APPLE);
    assert_int_equal(game.entity_count + snake->apples, 0);
}

TEST(it_slides_only_so_far)
{
    start(MAP_2 ">x" DOTS "\n");
    step_times(BOX_RANGE / BOX_SPEED + 1);
    assert_int_equal(board_kind(&game.board, point_at(0, 1 + BOX_RANGE)), SQUARE_APPLE);
}

TEST(one_with_no_room_is_eaten_at_once)
{
    start(MAP_2 ">x#.\n");
    play("X");
    assert_board("aA#.");
}

TEST(it_bursts_small_enemies_and_stuns_a_boss)
{
    start(MAP_2 DOTS "\n>x.b............\n" DOTS "\n");
    play("XX");
    assert_int_equal(snake->enemies, 1);
    start(MAP_2 DOTS "\n>x....B.........\n" DOTS "\n");
    play("XX");
    assert_int_equal(game.entities[0].state, ENTITY_STUNNED);
    assert_true(is_at(event_of(BOARD_OPENED)->at, 1, 4));
}

TEST(its_apple_rolls_off_ground_that_is_not_plain)
{
    start(MAP_2 ">x.m#\n");
    play("XU");
    assert_board(".A+.#");
}

TEST(a_dash_does_not_overtake_it)
{
    start("dash = on\npace = 100\n" MAP_2 ">x" DOTS "\n");
    snake->dash = DASH_MOVES;
    tick_times(6);
    assert_head(0, 2);
    assert_true(is_at(game.entities[0].at, 0, 1 + 2 * BOX_SPEED));
}

TEST(the_twist_packs_apples_and_counts_one_that_slides)
{
    start("boxes = on\nspawn = on\napples = 1\n[map]\n>..............."
          "\n" DOTS "\n" DOTS "\n" DOTS "\n" DOTS "\n" DOTS "\n");
    assert_int_equal(game.board.count[SQUARE_BOX], 1);
    put(game.items[0].at.row, game.items[0].at.column, SQUARE_FLOOR);
    put(0, 1, SQUARE_BOX);
    play("X");
    assert_int_equal(entities_count(&game, ENTITY_BOX), 1);
    assert_int_equal(game.board.count[SQUARE_BOX] + game.board.count[SQUARE_APPLE], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_slides_to_a_wall_and_opens),
        cmocka_unit_test(it_slides_only_so_far),
        cmocka_unit_test(one_with_no_room_is_eaten_at_once),
        cmocka_unit_test(it_bursts_small_enemies_and_stuns_a_boss),
        cmocka_unit_test(its_apple_rolls_off_ground_that_is_not_plain),
        cmocka_unit_test(a_dash_does_not_overtake_it),
        cmocka_unit_test(the_twist_packs_apples_and_counts_one_that_slides),
    };
    return cmocka_run_group_tests_name("box", tests, NULL, NULL);
}

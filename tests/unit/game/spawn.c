/* Items that appear by themselves, and the modes that use them. */
#include "fixture.h"
#include "snake/game/mode.h"

static void start_mode(enum mode_id mode, enum speed_id speed, uint32_t seed)
{
    start_with(MODES[mode].level, mode_rules(mode, speed), seed);
}

TEST(with_spawn_off_only_the_map_has_items)
{
    start("apples=3\npoisons=3\nitem_life=1\ngate_life=1\n[map]\n>+...\n#+!.#");
    play("XXX");
    assert_board("..aA./#+!.#");
}

TEST(an_apple_is_as_likely_on_every_free_square)
{
    int hits[5] = {0};
    for (uint32_t seed = 0; seed < 900; seed++) {
        start_with("spawn=on\napples=1\n[map]\n.>#..", (struct rules){0}, seed);
        hits[game.items[0].at.column]++;
    }
    assert_int_equal(hits[1] + hits[2], 0);
    assert_in_range(hits[0], 250, 350);
    assert_in_range(hits[3], 250, 350);
    assert_in_range(hits[4], 250, 350);
}

TEST(an_item_moves_elsewhere_when_its_time_is_up)
{
    for (uint32_t seed = 0; seed < 50; seed++) {
        start_with("spawn=on\napples=1\nitem_life=3\nedges=wrap\ntail=follow\n[map]\n>\n.\n.",
                   (struct rules){0}, seed);
        struct point first = game.items[0].at;
        play("XX");
        assert_int_equal(board_kind(&game.board, first), SQUARE_APPLE);
        play("X");
        assert_int_equal(board_kind(&game.board, first), SQUARE_FLOOR);
        assert_int_equal(game.board.count[SQUARE_APPLE], 1);
    }
}

TEST(a_board_can_be_filled)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        start_with("spawn=on\napples=1\npoisons=1\nitem_life=9\n[map]\n>..\n...", (struct rules){0},
                   seed);
        for (int lap = 0; lap < 50; lap++)
            play("RRDLLU");
        assert_int_equal(game.outcome, OUTCOME_WON);
    }
}

TEST(classic_has_one_apple_that_is_worth_more_at_speed)
{
    int worth = 0;
    for (enum speed_id speed = 0; speed < SPEED_COUNT; speed++) {
        start_mode(MODE_CLASSIC, speed, 1);
        assert_int_equal(snake->length, 3);
        while (snake->apples == 0 && game.outcome == OUTCOME_PLAYING)
            play("X");
        assert_true(game.snakes[0].score > worth);
        worth = game.snakes[0].score;
        assert_int_equal(game.board.count[SQUARE_APPLE], 1);
        assert_int_equal(game.board.count[SQUARE_POISON] + game.board.count[SQUARE_GATE], 0);
    }
}

TEST(strict_keeps_three_items_at_most_and_one_pair_of_gates)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        start_mode(MODE_STRICT, SPEED_NORMAL, seed);
        assert_int_equal(snake->heading, UP);
        assert_int_equal(snake->length, 3);
        for (int lap = 0; lap < 50 && game.outcome == OUTCOME_PLAYING; lap++) {
            assert_in_range(game.board.count[SQUARE_APPLE], 1, 2);
            assert_int_equal(game.board.count[SQUARE_POISON], 1);
            assert_int_equal(game.board.count[SQUARE_GATE], 2);
            play("UURRDDLL");
        }
    }
}

TEST(modes_and_speeds_are_found_by_name)
{
    assert_int_equal(mode_named(span_of("Strict")), MODE_STRICT);
    assert_int_equal(mode_named(span_of("hard")), -1);
    assert_int_equal(speed_named(span_of("FAST")), SPEED_FAST);
    assert_int_equal(speed_named(span_of("")), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_spawn_off_only_the_map_has_items),
        cmocka_unit_test(an_apple_is_as_likely_on_every_free_square),
        cmocka_unit_test(an_item_moves_elsewhere_when_its_time_is_up),
        cmocka_unit_test(a_board_can_be_filled),
        cmocka_unit_test(classic_has_one_apple_that_is_worth_more_at_speed),
        cmocka_unit_test(strict_keeps_three_items_at_most_and_one_pair_of_gates),
        cmocka_unit_test(modes_and_speeds_are_found_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

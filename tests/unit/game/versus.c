/* Rules between rivals: head-on meetings, the round's clock, remains, scissors and eggs. */
#include "fixture.h"
#include "game/spirit.h"
#include "snake/game/campaign.h"

static struct snake *const second = &game.snakes[1];

static void meet(const char *map, struct rules rules)
{
    start_with(map, rules, 1);
    for (int i = 0; i < 4 && second->fate == FATE_ALIVE && !second->stalled; i++)
        game_step(&game);
}

TEST(by_default_both_die_head_on)
{
    meet("length = 2\n[map]\n.>+..<.\n", (struct rules){0});
    assert_int_equal(game.outcome, OUTCOME_LOST);
    meet("length = 2\n[map]\n.>+...<.\n", (struct rules){0});
    assert_int_equal(game.outcome, OUTCOME_LOST);
}

TEST(the_longer_takes_the_square_that_both_reach)
{
    meet("length = 2\n[map]\n.>+..<.\n", (struct rules){.head_on = HEAD_ON_LONGER});
    assert_board(".aaABb.");
    assert_int_equal(second->fate, FATE_OTHER);
    assert_true(snake->events & EVENT_WON_HEAD_ON);
    assert_int_equal(snake->kills, 1);
}

TEST(and_the_head_of_one_that_comes_the_other_way)
{
    meet("length = 2\n[map]\n.>+...<.\n", (struct rules){.head_on = HEAD_ON_LONGER});
    assert_board("..aaAB..");
    assert_int_equal(snake->fate, FATE_ALIVE);
    assert_true(is_at(second->died_at, 0, 4));
}

TEST(equals_both_die_unless_one_has_a_chilli)
{
    meet("length = 2\n[map]\n.>...<.\n", (struct rules){.head_on = HEAD_ON_LONGER});
    assert_int_equal(game.outcome, OUTCOME_LOST);
    start("head_on = longer\nlength = 2\n[map]\n.>+..<.\n");
    put(0, 4, SQUARE_CHILLI);
    step_times(2);
    assert_int_equal(snake->fate, FATE_OTHER);
    assert_int_equal(second->fate, FATE_ALIVE);
}

TEST(a_shield_stops_the_longer_one_without_harm)
{
    start("head_on = longer\nlength = 2\n[map]\n.>+...<.\n");
    second->shield = true;
    step_times(3);
    assert_board(".aaABb..");
    assert_true(snake->fate == FATE_ALIVE && second->fate == FATE_ALIVE && !second->shield);
}

TEST(the_winner_eats_its_way_through_the_loser)
{
    start("head_on = longer\ndead_fruit = on\nlength = 4\n[map]\n...>+...<.......\n");
    step_times(4);
    assert_int_equal(second->length, 1);
    step_times(3);
    assert_int_equal(second->length, 0);
    assert_int_equal(snake->fate, FATE_ALIVE);
    assert_int_equal(snake->apples, 3);
    assert_int_equal(snake->berries, 1);
}

#define RACE "time_limit = 1\ntime_up = longest\npace = 250\nwin_points = 7\n[map]\n"

TEST(when_time_is_up_the_longest_wins)
{
    start(RACE ">.........\n>+........\n");
    tick_times(SECONDS(1) - 1);
    assert_int_equal(game.outcome, OUTCOME_PLAYING);
    tick_times(1);
    assert_int_equal(game.outcome, OUTCOME_WON);
    assert_int_equal(game.winners, 1U << 1);
    assert_true(snake->score == 0 && second->score == 7);
}

TEST(level_snakes_play_on_until_one_is_longer)
{
    start(RACE ">.....+...\n>.........\n");
    tick_times(SECONDS(1) + 10);
    assert_int_equal(game.outcome, OUTCOME_PLAYING);
    tick_times(SECONDS(1));
    assert_int_equal(game.winners, 1U << 0);
}

TEST(scissors_halve_the_longer_rivals_only)
{
    start("length = 2\n[map]\n.>......\n.>++++..\n.>......\n");
    put(0, 6, SQUARE_SCISSORS);
    step_times(5);
    assert_board(".....aA./.:+:bbB./.....cC.");
    assert_true(second->events & EVENT_CUT);
    assert_int_equal(snake->power, SQUARE_FLOOR);
}

TEST(scissors_take_the_place_of_the_snowflake_between_rivals)
{
    struct rules rules = {.power_ups = POWER_UPS_ALL, .power_up_every = 1};
    assert_true(rules_offer(&rules, POWER_UPS_SNOWFLAKE) &&
                !rules_offer(&rules, POWER_UPS_SCISSORS));
    rules.ending = ENDING_LAST_STANDING;
    assert_true(!rules_offer(&rules, POWER_UPS_SNOWFLAKE) &&
                rules_offer(&rules, POWER_UPS_SCISSORS));
}

/* The first snake dies at once, and its spirit flies to the second one's row and lays there. */
static void lay_egg_at(int column)
{
    char text[200] = "spirits = on\ndead_fruit = on\npace = 2000\n[map]\n"
                     "....................\n>...................\n";
    strstr(text, "[map]\n")[6 + column] = '^';
    start(text);
    step_times(2);
    assert_true(game_is_spirit(&game, 0));
    assert_true(is_at(snake->spirit.at, 1, column));
    assert_true(game_dash(&game, 0));
    game_tick(&game);
    assert_false(game_dash(&game, 0));
    step_times(EGG_FALL_STEPS - 1);
    assert_int_equal(game.board.count[SQUARE_EGG], 0);
    step_times(1);
}

TEST(a_rival_that_dies_on_an_egg_hatches_its_spirit)
{
    lay_egg_at(12);
    assert_int_equal(board_kind(&game.board, point_at(1, 12)), SQUARE_EGG);
    step_times(5);
    assert_int_equal(second->fate, FATE_WALL);
    assert_int_equal(snake->fate, FATE_ALIVE);
    assert_head(1, 12);
    assert_true(snake->kills == 1 && game.outcome == OUTCOME_PLAYING);
}

TEST(an_egg_never_lands_in_front_of_a_head)
{
    lay_egg_at(9);
    assert_int_equal(game.board.count[SQUARE_EGG], 0);
    assert_int_equal(snake->spirit.egg, EGG_NONE);
}

TEST(a_spirit_turns_at_once_and_bounces_off_the_edge)
{
    start("spirits = on\n[map]\n^.........\n>.........\n");
    step_times(1);
    assert_true(game_press(&game, 0, LEFT));
    assert_false(game_press(&game, 0, LEFT));
    step_times(3);
    assert_true(is_at(snake->spirit.at, 0, 2));
}

TEST(a_match_goes_to_three_wins_and_ends_after_five_draws)
{
    struct series series = {0};
    start("ending = last_standing\n[map]\n>....\n....>\n");
    step_times(1);
    assert_true(series_count(&series, &game) && series_count(&series, &game));
    assert_int_equal(series_champions(&series), 0);
    assert_false(series_count(&series, &game));
    assert_int_equal(series_champions(&series), 1U << 0);

    series = (struct series){0};
    start("ending = last_standing\n[map]\n>.<\n");
    step_times(1);
    for (int i = 1; i <= MOST_DRAWS; i++)
        assert_int_equal(series_count(&series, &game), i < MOST_DRAWS);
    assert_int_equal(series_champions(&series), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_default_both_die_head_on),
        cmocka_unit_test(the_longer_takes_the_square_that_both_reach),
        cmocka_unit_test(and_the_head_of_one_that_comes_the_other_way),
        cmocka_unit_test(equals_both_die_unless_one_has_a_chilli),
        cmocka_unit_test(a_shield_stops_the_longer_one_without_harm),
        cmocka_unit_test(the_winner_eats_its_way_through_the_loser),
        cmocka_unit_test(when_time_is_up_the_longest_wins),
        cmocka_unit_test(level_snakes_play_on_until_one_is_longer),
        cmocka_unit_test(scissors_halve_the_longer_rivals_only),
        cmocka_unit_test(scissors_take_the_place_of_the_snowflake_between_rivals),
        cmocka_unit_test(a_rival_that_dies_on_an_egg_hatches_its_spirit),
        cmocka_unit_test(an_egg_never_lands_in_front_of_a_head),
        cmocka_unit_test(a_spirit_turns_at_once_and_bounces_off_the_edge),
        cmocka_unit_test(a_match_goes_to_three_wins_and_ends_after_five_draws),
    };
    return cmocka_run_group_tests_name("versus", tests, NULL, NULL);
}

/* Each twist, and each rule that the modes added. */
#include "fixture.h"
#include "snake/game/mode.h"
#include "snake/game/remix.h"

#define ROW "..............\n"
#define FIELD "[map]\n" ROW ROW ROW ".>++++++......\n" ROW ROW ROW ROW ROW
#define BARE "[map]\n" ROW ROW ROW ".>............\n" ROW ROW ROW ROW ROW
#define SPAWN "spawn = on\napples = 1\n"

static int count(enum square_kind kind)
{
    return game.board.count[kind];
}

static struct item *item_of(enum square_kind kind)
{
    for (int i = 0; i < game.item_count; i++)
        if (game.items[i].kind == kind)
            return &game.items[i];
    fail_msg("there is no '%c'", level_symbol(kind));
    return NULL;
}

static void move_item(enum square_kind kind, int row, int column)
{
    struct item *item = item_of(kind);
    board_put(&game.board, item->at, SQUARE_FLOOR);
    item->at = point_at(row, column);
    board_put(&game.board, item->at, kind);
}

static void assert_twinned(void)
{
    assert_int_equal(count(SQUARE_POISON), 1);
    assert_int_equal(point_distance(item_of(SQUARE_APPLE)->at, item_of(SQUARE_POISON)->at), 1);
}

TEST(every_twist_changes_a_rule_of_its_own)
{
    struct rules rules = mode_rules(MODE_REMIX, SPEED_NORMAL);
    static struct level all, without;
    remix_level(&all, ~0U, &rules);
    assert_true(TWIST_COUNT >= 22);
    for (int i = 0; i < TWIST_COUNT; i++) {
        remix_level(&without, ~(1U << i), &rules);
        without.rules.points = all.rules.points;
        without.rules.world = all.rules.world;
        assert_memory_not_equal(&without.rules, &all.rules, sizeof rules);
    }
}

TEST(the_worths_of_twists_multiply)
{
    struct rules rules = mode_rules(MODE_REMIX, SPEED_NORMAL);
    static struct level level;
    rules.points = 100;
    for (int i = 0; i < TWIST_COUNT; i++) {
        int other = (i + 1) % TWIST_COUNT;
        remix_level(&level, 1U << i, &rules);
        assert_int_equal(level.rules.points, TWISTS[i].worth);
        remix_level(&level, 1U << i | 1U << other, &rules);
        assert_int_equal(level.rules.points,
                         min_int((TWISTS[i].worth * TWISTS[other].worth + 50) / 100, 1000));
    }
}

TEST(the_enemies_of_any_mix_are_the_gardens)
{
    struct rules rules = mode_rules(MODE_REMIX, SPEED_NORMAL);
    static struct level level;
    int hunted = 0;
    for (int i = 0; i < TWIST_COUNT; i++) {
        remix_level(&level, 1U << i | 1U, &rules);
        hunted += level.rules.enemies > 0;
        assert_int_equal(level.rules.world == WORLD_GARDEN, level.rules.enemies > 0);
    }
    assert_true(hunted > 0);
}

TEST(a_surprise_has_two_to_four_twists_and_any_may_come)
{
    struct random random = random_seeded(1);
    unsigned seen = 0;
    for (int i = 0; i < 200; i++) {
        unsigned twists = remix_surprise(&random);
        assert_in_range(__builtin_popcount(twists), 2, 4);
        seen |= twists;
    }
    assert_int_equal(seen, (1U << TWIST_COUNT) - 1);
}

TEST(an_apple_leaves_a_brick_away_from_the_head)
{
    start("bricks = on\n" FIELD);
    play("X");
    assert_int_equal(count(SQUARE_WALL), 1);
    for (int row = 0; row < game.board.rows; row++)
        for (int column = 0; column < game.board.columns; column++)
            if (game.board.squares[row][column].kind == SQUARE_WALL)
                assert_true(point_distance(point_at(row, column), snake_head(snake)) >= 4);
    play("UU");
    assert_int_equal(count(SQUARE_WALL), 1);
}

TEST(fruit_flees_at_half_speed_but_not_from_close_by)
{
    start(SPAWN "flee = on\n" BARE);
    move_item(SQUARE_APPLE, 3, 7);
    play("X");
    assert_true(is_at(item_of(SQUARE_APPLE)->at, 3, 7));
    play("X");
    assert_int_equal(point_distance(item_of(SQUARE_APPLE)->at, snake_head(snake)), 5);
    move_item(SQUARE_APPLE, 3, 7);
    play("XXXX");
    assert_int_equal(snake->apples, 1);
}

TEST(portals_open_on_the_floor_and_leave_floor)
{
    start("spawn = on\nportals = on\ngate_life = 2\n" BARE);
    assert_int_equal(count(SQUARE_GATE), 2);
    struct point first = game.gates[0];
    struct move move = game_move_from(&game, point_step(first, LEFT), RIGHT);
    assert_true(point_equal(move.to, point_step(game.gates[1], RIGHT)));
    play("UU");
    assert_int_equal(board_kind(&game.board, first), SQUARE_FLOOR);
    assert_int_equal(count(SQUARE_WALL), 0);
}

TEST(an_apple_keeps_its_twin_when_it_moves_or_flees)
{
    start(SPAWN "poison_twins = on\nitem_life = 2\n" BARE);
    for (const char *move = "UUURRRR"; *move; move++) {
        assert_twinned();
        play((char[]){*move, '\0'});
    }
    start(SPAWN "poison_twins = on\nflee = on\n" BARE);
    move_item(SQUARE_APPLE, 3, 7);
    move_item(SQUARE_POISON, 2, 7);
    play("XX");
    assert_false(is_at(item_of(SQUARE_APPLE)->at, 3, 7));
    assert_twinned();
}

TEST(a_twin_goes_with_its_apple)
{
    start(SPAWN "poison_twins = on\n" BARE);
    move_item(SQUARE_APPLE, 3, 2);
    move_item(SQUARE_POISON, 3, 3);
    play("X");
    assert_int_equal(board_kind(&game.board, point_at(3, 3)), SQUARE_FLOOR);
    assert_twinned();
}

TEST(eating_swaps_the_ends_and_the_clock_waits)
{
    start("swap = on\nlength = 2\n[map]\n...>+.\n");
    play("X");
    assert_board("..Aaa.");
    for (int i = 0; i < 30; i++)
        game_tick(&game);
    assert_board("..Aaa.");
    game_tick(&game);
    assert_board(".Aaa..");
}

TEST(a_lock_is_a_wall_until_the_key_is_taken)
{
    start(SPAWN "locks = on\n" BARE);
    move_item(SQUARE_LOCK, 3, 3);
    move_item(SQUARE_KEY, 2, 1);
    static struct game before;
    before = game;
    play("XX");
    assert_int_equal(snake->fate, FATE_WALL);
    game = before;
    play("URRD");
    assert_int_equal(snake->apples, 1);
    assert_int_equal(count(SQUARE_LOCK), 1);
}

TEST(a_twin_snake_turns_the_other_way)
{
    start("mirror = on\n[map]\n.>...\n.....\n...<.\n");
    play("XD");
    assert_int_equal(game.outcome, OUTCOME_LOST);
    assert_board("..A../...../..B..");
    start("mirror = on\n[map]\n.>...\n.....\n...<.\n");
    play("D");
    assert_board("...../.A.B./.....");
}

TEST(every_fifth_apple_sheds_three_squares)
{
    start("shed = on\n[map]\n>+++++.\n");
    play("XXXX");
    assert_board("aaaaA+.");
    play("X");
    assert_board("%%%aaA.");
}

/* Skin can wall a corner in, and with it the only thing to eat. */
TEST(among_shed_skin_no_apple_or_key_stays_for_good)
{
    struct rules rules = mode_rules(MODE_REMIX, SPEED_NORMAL);
    struct level level;
    for (int i = 0; i < TWIST_COUNT; i++) {
        remix_level(&level, 1U << i, &rules);
        assert_true(!level.rules.shed || level.rules.item_life > 0);
    }
    start(SPAWN "locks = on\nitem_life = 2\n" BARE);
    struct point key = item_of(SQUARE_KEY)->at;
    play("UU");
    assert_false(point_equal(item_of(SQUARE_KEY)->at, key));
}

TEST(quick_eating_multiplies_up_to_five)
{
    start("points = 10\ncombo = 2\n" FIELD);
    play("XXXXXX");
    assert_int_equal(snake->score, 10 + 20 + 30 + 40 + 50 + 50);
    start("points = 10\ncombo = 2\n[map]\n>+.+..+.\n");
    play("XXXXXX");
    assert_int_equal(snake->score, 10 + 20 + 10);
}

TEST(bonus_fruit_is_worth_five_apples_and_runs_out)
{
    static struct game before;
    start("spawn = on\npoints = 10\nbonus_every = 2\nedges = wrap\n[map]\n>++.....\n........\n");
    play("X");
    assert_int_equal(count(SQUARE_BONUS), 0);
    play("X");
    move_item(SQUARE_BONUS, 1, 2);
    before = game;
    play("D");
    assert_int_equal(snake->score, 70);
    assert_int_equal(snake->length, 3);
    game = before;
    while (count(SQUARE_BONUS) > 0 && game.steps < 100)
        play("X");
    assert_in_range(game.steps - before.steps, 36, 45);
}

TEST(a_win_pays_for_each_second_under_par)
{
    start(
        "goal_growth = 1\nwin_points = 100\npar = 10\npar_points = 2\npace = 1000\n[map]\n>..+.\n");
    while (game.outcome == OUTCOME_PLAYING)
        game_tick(&game);
    assert_int_equal(snake->score, 100 + 7 * 2);
}

TEST(the_ending_says_which_death_counts)
{
#define PAIR "length = 2\n[map]\n.>#.....\n.>......\n"
    start(PAIR);
    play("XX");
    assert_int_equal(game.outcome, OUTCOME_PLAYING);
    assert_board("aA#...../..bB....");
    start("clear_dead = on\n" PAIR);
    play("XX");
    assert_board("..#...../..bB....");
    start("ending = first_death\n" PAIR);
    play("X");
    assert_int_equal(game.outcome, OUTCOME_LOST);
    start("ending = last_standing\nwin_points = 9\n" PAIR);
    play("X");
    assert_int_equal(game.outcome, OUTCOME_WON);
    assert_int_equal(game.snakes[0].score, 0);
    assert_int_equal(game.snakes[1].score, 9);
}

TEST(the_walls_close_in_around_a_snake)
{
    start("close_after = 2\n[map]\n......\n>.....\n......\n......\n......\n......\n");
    play("X");
    assert_int_equal(count(SQUARE_FIXED_WALL), 0);
    play("X");
    assert_board("@@@@@@/@@A@@@/@@..@@/@@..@@/@@@@@@/@@@@@@");
    play("D");
    assert_board("@@@@@@/@@@@@@/@@A.@@/@@..@@/@@@@@@/@@@@@@");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_twist_changes_a_rule_of_its_own),
        cmocka_unit_test(the_worths_of_twists_multiply),
        cmocka_unit_test(the_enemies_of_any_mix_are_the_gardens),
        cmocka_unit_test(a_surprise_has_two_to_four_twists_and_any_may_come),
        cmocka_unit_test(an_apple_leaves_a_brick_away_from_the_head),
        cmocka_unit_test(fruit_flees_at_half_speed_but_not_from_close_by),
        cmocka_unit_test(portals_open_on_the_floor_and_leave_floor),
        cmocka_unit_test(an_apple_keeps_its_twin_when_it_moves_or_flees),
        cmocka_unit_test(a_twin_goes_with_its_apple),
        cmocka_unit_test(eating_swaps_the_ends_and_the_clock_waits),
        cmocka_unit_test(a_lock_is_a_wall_until_the_key_is_taken),
        cmocka_unit_test(a_twin_snake_turns_the_other_way),
        cmocka_unit_test(every_fifth_apple_sheds_three_squares),
        cmocka_unit_test(among_shed_skin_no_apple_or_key_stays_for_good),
        cmocka_unit_test(quick_eating_multiplies_up_to_five),
        cmocka_unit_test(bonus_fruit_is_worth_five_apples_and_runs_out),
        cmocka_unit_test(a_win_pays_for_each_second_under_par),
        cmocka_unit_test(the_ending_says_which_death_counts),
        cmocka_unit_test(the_walls_close_in_around_a_snake),
    };
    return cmocka_run_group_tests_name("twist", tests, NULL, NULL);
}

#include <limits.h>

#include "bot/champion_territory.h"
#include "support/bot_game.h"
#include "support/check.h"

#define QUIET "spawn=off\npower_ups=none\nclose_after=0\ntime_limit=0\n"

static struct bot_game bot_game;
static struct game *const game = &bot_game.game;
static const enum bot_kind CHAMPIONS[] = {BOT_CHAMPION, BOT_CHAMPION, BOT_CHAMPION, BOT_CHAMPION};

static void begin(struct span text, int players)
{
    struct level level;
    bot_game_read(&level, text, MODE_VERSUS);
    bot_game_begin(&bot_game, &level, CHAMPIONS, players, 1);
}

static enum direction decide(int player)
{
    int budget = INT_MAX;
    enum direction direction;
    assert_true(bot_think(&bot_game.bots[player], game, &budget, &direction));
    return direction;
}

TEST(it_leaves_an_apple_that_an_equal_could_take_too)
{
    begin(span_of(QUIET "[map]\n.......\n.......\n.......\n..>+<..\n.......\n.......\n.......\n"),
          2);
    assert_int_not_equal(decide(0), RIGHT);
}

TEST(it_kills_a_shorter_snake_that_has_one_way_out)
{
    begin(span_of(QUIET "[map]\n......####\n...>+..<..\n......####\n"), 2);
    bot_game_finish(&bot_game);
    assert_int_equal(game->winners, 1);
    assert_int_equal(game->steps, 2);
}

/* The other snake keeps straight on, and is as long. */
TEST(it_dashes_across_the_nose_of_a_snake_beside_it)
{
    static struct bot_driver driver;
    begin(
        span_of(QUIET
                "length=6\n[map]\n..............\n..............\n......>.......\n.....>........\n"
                "..............\n..............\n"),
        2);
    bot_driver_init(&driver, BOT_CHAMPION, game, 0, 1);
    while (game->steps == 0) {
        int budget = BOT_TICK_BUDGET;
        enum direction direction;
        if (bot_driver_think(&driver, game, &budget, &direction) &&
            game_press(game, 0, direction) && bot_driver_dashes(&driver))
            game_dash(game, 0);
        game_tick(game);
    }
    assert_int_equal(game->winners, 1);
    assert_int_equal(game->snakes[0].length, 6 - DASH_COST);
}

TEST(it_does_not_fear_a_partner)
{
    begin(
        span_of(QUIET "teams=pairs\n[map]\n.......\n..>+<..\n.......\n#######\n..>....\n....<..\n"),
        4);
    assert_int_equal(decide(0), RIGHT);
}

TEST(it_avoids_the_square_where_an_egg_will_be)
{
    static const char MAP[] = QUIET "[map]\n..........\n..>..+....\n..........\n..>....<..\n";
    begin(span_of(MAP), 3);
    game->snakes[1].fate = FATE_WALL;
    game->snakes[1].spirit =
        (struct spirit){.egg = EGG_FALLING, .egg_at = point_at(1, 5), .egg_left = 1};
    decide(0);
    const struct model *model = &bot_game.bots[0].champion.model;
    assert_int_equal(model->cells[model->stride + 5].blocked & 0xf, 0xc);
}

/* For the first snake, among the squares that are free now. */
static int longest_path(const char *text)
{
    begin(span_of(text), 1);
    decide(0);
    const struct champion *champion = &bot_game.bots[0].champion;
    const struct position *root = &champion->search.positions[0];
    struct bitboard region = champion->model.open;
    int work = 0;
    for (int i = 0; i < COUNT_OF(region.words); i++)
        region.words[i] &= ~root->occupied.words[i];
    return chambers_longest_path(&champion->model, &region,
                                 position_head(&champion->model, root, SELF), &work);
}

TEST(only_one_of_two_chambers_can_be_filled)
{
    assert_int_equal(longest_path("[map]\n###..\n###..\n###.#\n..>.#\n###.#\n###..\n"), 6);
}

TEST(a_chamber_is_filled_on_both_colours_by_turns)
{
    assert_int_equal(longest_path("[map]\n###...\n..>...\n###...\n"), 8);
    assert_int_equal(longest_path("[map]\n..>...\n###...\n###...\n"), 9);
}

TEST(shut_in_it_fills_its_space)
{
    begin(span_of(QUIET "length=1\n[map]\n....#.\n>...#.\n....#^\n"), 2);
    game->snakes[0].growing = 100;
    game->rules.ending = ENDING_ALL_DEAD;
    while (game->snakes[0].fate == FATE_ALIVE)
        bot_game_step(&bot_game);
    assert_int_equal(game->snakes[0].length, 12);
}

TEST(how_the_budget_is_cut_changes_no_decision)
{
    static struct bot twin;
    begin(arena_text(1), 2);
    assert_true(bot_init(&twin, BOT_CHAMPION, game, 0, 1));
    for (int step = 0; step < 30; step++) {
        enum direction direction;
        for (int budget = 1; !bot_think(&twin, game, &budget, &direction);)
            budget = 1;
        assert_int_equal(direction, decide(0));
        game_press(game, 0, direction);
        game_press(game, 1, decide(1));
        game_step(game);
    }
}

static void assert_all_decide_in_time(int players)
{
    static struct bot_driver drivers[MAX_PLAYERS];
    for (int i = 0; i < players; i++)
        assert_true(bot_driver_init(&drivers[i], BOT_CHAMPION, game, i, 1));
    while (game->steps < 10) {
        int budget = BOT_TICK_BUDGET, step = game->steps;
        enum direction direction;
        for (int i = 0; i < players; i++)
            if (bot_driver_think(&drivers[i], game, &budget, &direction))
                game_press(game, i, direction);
        game_tick(game);
        for (int i = 0; i < players && game->steps > step; i++) {
            assert_int_equal(drivers[i].decided_step, step);
            assert_int_equal(game->snakes[i].fate, FATE_ALIVE);
        }
    }
}

TEST(two_to_four_share_the_ticks_of_a_step_in_every_arena_at_top_speed)
{
    for (int arena = 0; arena < ARENA_COUNT; arena++) {
        for (int players = 2; players <= MAX_PLAYERS; players++) {
            begin(arena_text(arena), players);
            game->rules.pace = 76;
            assert_all_decide_in_time(players);
        }
    }
}

TEST(it_beats_hard_rival_nine_times_in_ten)
{
    static struct bot_driver drivers[2];
    int won = 0, games = 2 * ARENA_COUNT;
    for (int i = 0; i < games; i++) {
        int seat = i % 2;
        begin(arena_text(i / 2), 2);
        for (int player = 0; player < 2; player++)
            bot_driver_init(&drivers[player], player == seat ? BOT_CHAMPION : BOT_RIVAL_HARD, game,
                            player, 1);
        while (game->outcome == OUTCOME_PLAYING) {
            int budget = BOT_TICK_BUDGET;
            enum direction direction;
            for (int player = 0; player < 2; player++) {
                if (!bot_driver_think(&drivers[player], game, &budget, &direction))
                    continue;
                game_press(game, player, direction);
                if (bot_driver_dashes(&drivers[player]))
                    game_dash(game, player);
            }
            game_tick(game);
        }
        won += game->winners == 1U << seat;
    }
    assert_in_range(won, games * 9 / 10, games);
}

TEST(it_refuses_a_board_that_its_bitboards_cannot_hold)
{
    struct level level;
    struct rules rules = mode_rules(MODE_VERSUS, SPEED_NORMAL);
    for (int side = CHAMPION_MAX_SIDE; side <= CHAMPION_MAX_SIDE + 1; side++) {
        level_init(&level, &rules, side, side);
        level.starts[level.start_count++] = (struct start){point_at(side - 1, side - 1), RIGHT};
        game_init(game, &level, 1, 1);
        bool fits = side == CHAMPION_MAX_SIDE;
        assert_int_equal(bot_init(&bot_game.bots[0], BOT_CHAMPION, game, 0, 1), fits);
        assert_true(!fits || decide(0) == UP);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_leaves_an_apple_that_an_equal_could_take_too),
        cmocka_unit_test(it_kills_a_shorter_snake_that_has_one_way_out),
        cmocka_unit_test(it_dashes_across_the_nose_of_a_snake_beside_it),
        cmocka_unit_test(it_does_not_fear_a_partner),
        cmocka_unit_test(it_avoids_the_square_where_an_egg_will_be),
        cmocka_unit_test(only_one_of_two_chambers_can_be_filled),
        cmocka_unit_test(a_chamber_is_filled_on_both_colours_by_turns),
        cmocka_unit_test(shut_in_it_fills_its_space),
        cmocka_unit_test(how_the_budget_is_cut_changes_no_decision),
        cmocka_unit_test(two_to_four_share_the_ticks_of_a_step_in_every_arena_at_top_speed),
        cmocka_unit_test(it_beats_hard_rival_nine_times_in_ten),
        cmocka_unit_test(it_refuses_a_board_that_its_bitboards_cannot_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

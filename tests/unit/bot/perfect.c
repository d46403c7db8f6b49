#include "support/bot_game.h"
#include "support/check.h"

static const struct rules PLAIN = {.length = 2, .spawn = true, .apples = 1};

static struct bot_game bot_game;
static struct game *const game = &bot_game.game;
static struct bot *const bot = &bot_game.bots[0];
static struct level level;

static void lay_out(const struct rules *rules, int rows, int columns)
{
    level_init(&level, rules, rows, columns);
    level.starts[level.start_count++] = (struct start){point_at(rows / 2, columns / 2), RIGHT};
}

static void begin(uint32_t seed)
{
    bot_game_begin(&bot_game, &level, (enum bot_kind[MAX_PLAYERS]){BOT_PERFECT}, 1, seed);
}

/* Plays until the next apple is eaten or the game ends. */
static void play_apple(void)
{
    int length = game->snakes[0].length, limit = game->steps + 2 * bot->perfect.lanes.squares;
    while (game->outcome == OUTCOME_PLAYING && game->snakes[0].length == length) {
        assert_true(game->steps < limit);
        bot_game_step(&bot_game);
    }
}

static void play_out(void)
{
    while (game->outcome == OUTCOME_PLAYING)
        play_apple();
}

static void assert_fills(uint32_t seed)
{
    begin(seed);
    play_out();
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_int_equal(game->board.count[SQUARE_FLOOR] + game->board.count[SQUARE_APPLE], 0);
}

TEST(it_fills_every_small_board_that_has_a_cycle)
{
    for (int rows = 4; rows <= 11; rows++) {
        for (int columns = 4; columns <= 11; columns++) {
            lay_out(&PLAIN, rows, columns);
            for (uint32_t seed = 1; seed <= 12 && rows * columns % 2 == 0; seed++)
                assert_fills(seed);
        }
    }
}

TEST(it_fills_long_thin_boards)
{
    lay_out(&PLAIN, 4, BOARD_MAX);
    assert_fills(1);
    lay_out(&PLAIN, BOARD_MAX, 5);
    assert_fills(1);
}

TEST(it_fills_all_but_one_square_of_an_odd_board_and_sometimes_that)
{
    int wins = 0;
    for (int side = 5; side <= 9; side += 2) {
        lay_out(&PLAIN, side, 14 - side);
        for (uint32_t seed = 1; seed <= 40; seed++) {
            begin(seed);
            assert_false(perfect_is_sure(&bot->perfect, game));
            play_out();
            assert_true(game->snakes[0].length >= side * (14 - side) - 1);
            wins += game->outcome == OUTCOME_WON;
        }
    }
    assert_true(wins > 0);
}

TEST(it_fills_an_odd_board_if_it_may_follow_its_tail)
{
    struct rules rules = PLAIN;
    rules.tail = TAIL_FOLLOW;
    lay_out(&rules, 7, 5);
    for (uint32_t seed = 1; seed <= 40; seed++)
        assert_fills(seed);
    assert_true(perfect_is_sure(&bot->perfect, game));
}

static bool start_fits(void)
{
    struct point tail = level.starts[0].head;
    for (int i = 1; i < level.rules.length; i++)
        tail = point_step(tail, direction_opposite(level.starts[0].heading));
    return board_contains(&level.board, tail);
}

TEST(it_starts_anywhere_and_facing_any_way)
{
    struct rules rules = PLAIN;
    rules.reverse = REVERSE_FATAL;
    for (int shape = 0; shape < 9; shape++) {
        int rows = 6 - (shape % 3 == 1), columns = 6 - (shape % 3 == 2);
        rules.length = 1 + shape / 3;
        lay_out(&rules, rows, columns);
        for (int i = 0; i < rows * columns * DIRECTION_COUNT; i++) {
            int square = i / DIRECTION_COUNT;
            level.starts[0] =
                (struct start){point_at(square / columns, square % columns), direction_turn(UP, i)};
            if (start_fits())
                assert_fills((uint32_t)i);
        }
    }
}

TEST(on_an_odd_board_no_start_costs_it_more_than_the_last_square)
{
    enum { SIDE = 5 };
    struct rules rules = PLAIN;
    rules.reverse = REVERSE_FATAL;
    for (rules.length = 1; rules.length <= 3; rules.length++) {
        lay_out(&rules, SIDE, SIDE);
        for (int i = 0; i < SIDE * SIDE * DIRECTION_COUNT; i++) {
            int square = i / DIRECTION_COUNT;
            level.starts[0] =
                (struct start){point_at(square / SIDE, square % SIDE), direction_turn(UP, i)};
            if (!start_fits())
                continue;
            begin((uint32_t)i);
            play_out();
            assert_true(game->snakes[0].length >= SIDE * SIDE - 1);
        }
    }
}

/* What never dying rests on: whenever it has eaten, the snake is part of a cycle. */
static void assert_on_a_cycle(void)
{
    static struct forecast forecast;
    const struct lanes *lanes = &bot->perfect.lanes;
    const struct snake *snake = &game->snakes[0];
    struct route route;
    bool seen[BOARD_MAX_SQUARES] = {false};
    assert_true(forecast_admits(&forecast, lanes, snake));
    forecast_survey(&forecast, lanes, snake, game->items[0].at, &route);
    struct point at = snake_head(snake);
    for (int step = 0; step < lanes->squares - snake->length; step++) {
        int way = (int)(route.ways[step / 32] >> step % 32 & 1);
        int next = lanes->lane[lanes_square(lanes, at)].next[way];
        assert_int_equal(point_distance(at, lanes->lane[next].at), 1);
        at = lanes->lane[next].at;
        assert_true(square_is_open(board_kind(&game->board, at)) && !seen[next]);
        seen[next] = true;
    }
    assert_int_equal(point_distance(at, snake_tail(snake)), 1);
}

TEST(after_every_apple_the_snake_is_part_of_a_cycle_through_every_square)
{
    for (uint32_t seed = 1; seed <= 12; seed++) {
        lay_out(&PLAIN, 12 + (seed % 3 == 1), 14 + (seed % 3 == 2));
        for (begin(seed); game->outcome == OUTCOME_PLAYING; play_apple())
            assert_on_a_cycle();
    }
}

static void move_apple(struct point to)
{
    board_put(&game->board, game->items[0].at, SQUARE_FLOOR);
    board_put(&game->board, to, SQUARE_APPLE);
    game->items[0].at = to;
}

/* Apples in a row hold the tail still, which is what traps a snake that chases it. */
TEST(it_survives_apples_that_appear_right_beside_its_head)
{
    lay_out(&PLAIN, 10, 12);
    for (uint32_t seed = 1; seed <= 30; seed++) {
        struct random random = random_seeded(seed);
        for (begin(seed); game->outcome == OUTCOME_PLAYING; play_apple()) {
            enum direction side = direction_turn(UP, random_below(&random, DIRECTION_COUNT));
            for (int i = 0; i < DIRECTION_COUNT; i++) {
                struct point at = point_step(snake_head(&game->snakes[0]), direction_turn(side, i));
                if (board_kind(&game->board, at) == SQUARE_FLOOR)
                    move_apple(at);
            }
        }
        assert_int_equal(game->outcome, OUTCOME_WON);
    }
}

TEST(it_fills_the_cabinets_board)
{
    bot_game_read(&level, span_of(MODES[MODE_CLASSIC].level), MODE_CLASSIC);
    assert_fills(1);
}

TEST(it_beats_the_published_records)
{
    enum { GAMES = 4 };
    int steps = 0;
    lay_out(&PLAIN, 30, 30);
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        assert_fills(seed);
        steps += game->steps;
    }
    assert_in_range(steps / GAMES, 0, 43000);
}

TEST(it_plays_the_largest_board)
{
    lay_out(&PLAIN, BOARD_MAX, BOARD_MAX);
    begin(1);
    for (int apple = 0; apple < 100; apple++)
        play_apple();
    assert_int_equal(game->snakes[0].length, 102);
    assert_on_a_cycle();
}

TEST(how_the_budget_is_cut_changes_no_decision)
{
    static struct bot hurried;
    struct random random = random_seeded(1);
    int pauses = 0;
    lay_out(&PLAIN, 12, 12);
    begin(1);
    memset(&hurried, 0xa5, sizeof hurried);
    assert_true(bot_init(&hurried, BOT_PERFECT, game, 0, 1));
    while (game->outcome == OUTCOME_PLAYING) {
        enum direction direction;
        for (int budget = 0; !bot_think(&hurried, game, &budget, &direction); pauses++)
            budget = random_below(&random, 5000);
        bot_game_step(&bot_game);
        assert_int_equal(game->snakes[0].heading, direction);
    }
    assert_true(pauses > 2 * game->steps);
}

TEST(it_says_why_it_cannot_play_a_level)
{
#define ROOM "[map]\n......\n...>..\n......\n......\n"
    static const char *const CASES[][2] = {
        {"poisons=1\n" ROOM, "poison"},
        {"gate_life=9\n" ROOM, "gates"},
        {"apples=2\n" ROOM, "one apple"},
        {"spawn=off\n" ROOM, "one apple"},
        {"item_life=9\n" ROOM, "one apple"},
        {"bricks=on\n" ROOM, "twists"},
        {"swap=on\n" ROOM, "twists"},
        {"close_after=9\n" ROOM, "closing walls"},
        {"bonus_every=3\n" ROOM, "bonus"},
        {"min_length=4\n" ROOM, "min_length"},
        {ROOM "..#...\n", "rectangle"},
        {ROOM "..>...\n", "alone"},
        {"[map]\n......\n...>..\n......\n", "4x4"},
        {"length=4\n[map]\n....\n...>\n....\n....\n", "shorter"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        bot_game_read(&level, span_of(CASES[i][0]), MODE_CLASSIC);
        game_init(game, &level, MAX_PLAYERS, 1);
        assert_false(bot_init(bot, BOT_PERFECT, game, 0, 1));
        assert_contains(perfect_init(&bot->perfect, game), CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fills_every_small_board_that_has_a_cycle),
        cmocka_unit_test(it_fills_long_thin_boards),
        cmocka_unit_test(it_fills_all_but_one_square_of_an_odd_board_and_sometimes_that),
        cmocka_unit_test(it_fills_an_odd_board_if_it_may_follow_its_tail),
        cmocka_unit_test(it_starts_anywhere_and_facing_any_way),
        cmocka_unit_test(on_an_odd_board_no_start_costs_it_more_than_the_last_square),
        cmocka_unit_test(after_every_apple_the_snake_is_part_of_a_cycle_through_every_square),
        cmocka_unit_test(it_survives_apples_that_appear_right_beside_its_head),
        cmocka_unit_test(it_fills_the_cabinets_board),
        cmocka_unit_test(it_beats_the_published_records),
        cmocka_unit_test(it_plays_the_largest_board),
        cmocka_unit_test(how_the_budget_is_cut_changes_no_decision),
        cmocka_unit_test(it_says_why_it_cannot_play_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

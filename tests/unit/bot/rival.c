#include <limits.h>

#include "snake/game/mode.h"
#include "support/bot_game.h"
#include "support/check.h"

static struct bot_game bot_game;
static struct game *const game = &bot_game.game;

/* Every snake of the level is played by `kind`. */
static void begin(struct span text, enum mode_id mode, enum bot_kind kind, uint32_t seed)
{
    struct level level;
    bot_game_read(&level, text, mode);
    bot_game_begin(&bot_game, &level, (enum bot_kind[]){kind, kind, kind, kind}, level.start_count,
                   seed);
}

static void begin_map(const char *text, enum bot_kind kind, uint32_t seed)
{
    begin(span_of(text), MODE_STAGES, kind, seed);
}

static enum direction decide(struct bot *bot)
{
    int budget = INT_MAX;
    enum direction direction;
    assert_true(bot_think(bot, game, &budget, &direction));
    return direction;
}

static void assert_wins_in(const char *text, int steps)
{
    begin_map(text, BOT_RIVAL_HARD, 1);
    bot_game_finish(&bot_game);
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_int_equal(game->steps, steps);
}

TEST(it_takes_the_short_way_over_an_edge_or_through_a_gate)
{
    assert_wins_in("edges=wrap\ngoal_growth=1\n[map]\n..........\n.+......>.\n..........\n", 3);
    assert_wins_in("goal_growth=1\n[map]\n...........G\n..>........+\nG...........\n", 5);
}

TEST(it_seeks_poison_and_gates_only_for_a_mission)
{
    assert_wins_in("goal_growth=1\n[map]\n.......\n..>.!.+\n.......\n", 6);
    assert_int_equal(game->snakes[0].poisons, 0);
    assert_wins_in("goal_poison=1\n[map]\n....!..\n..>...+\n.......\n", 3);
    assert_wins_in("goal_gates=1\n[map]\n....G..\n..>...+\nG......\n", 3);
}

TEST(it_grows_before_poison_that_would_kill_it)
{
    assert_wins_in("length=2\nspawn=off\ngoal_poison=1\n[map]\n.>!.+\n.....\n.....\n", 7);
    assert_int_equal(game->snakes[0].apples, 1);
}

TEST(it_leaves_an_apple_that_is_bait_in_a_dead_end)
{
    begin_map("[map]\n.....###\n..>....+\n.....###\n", BOT_RIVAL_HARD, 1);
    bot_game_finish(&bot_game);
    assert_int_equal(game->steps, BOT_GAME_MAX_STEPS);
}

TEST(it_enters_a_long_dead_end_only_when_nothing_else_is_left)
{
    static const char ALLEY[] = "goal_growth=1\n[map]\n"
                                ".....############\n"
                                "..>.............+\n"
                                ".....############\n";
    begin_map(ALLEY, BOT_RIVAL_HARD, 1);
    bot_game_finish(&bot_game);
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_true(game->steps > 2 * game->board.columns);
}

TEST(it_leaves_an_apple_that_another_head_could_take_too)
{
    begin_map("[map]\n.......\n.......\n..>+<..\n.......\n.......\n", BOT_RIVAL_HARD, 1);
    assert_int_not_equal(decide(&bot_game.bots[0]), RIGHT);
    assert_int_not_equal(decide(&bot_game.bots[1]), LEFT);
}

TEST(only_the_hardest_passes_an_apple_to_shut_another_snake_in)
{
    static const char ALLEY[] = "spawn=off\n[map]\n"
                                "..>...........\n"
                                "######........\n"
                                "######^+......\n"
                                "######........\n"
                                "######........\n";
    begin(span_of(ALLEY), MODE_VERSUS, BOT_RIVAL_HARD, 1);
    assert_int_equal(decide(&bot_game.bots[1]), UP);
    begin(span_of(ALLEY), MODE_VERSUS, BOT_RIVAL_NORMAL, 1);
    assert_int_equal(decide(&bot_game.bots[1]), RIGHT);
}

/* Steps that pass before it turns to an apple that appears beside its path. */
static int steps_to_react(enum bot_kind kind)
{
    begin_map("spawn=off\n[map]\n..>.........\n............\n............\n", kind, 1);
    bot_game_step(&bot_game);
    int row = 2, before = game->steps;
    for (int column = 0; column < 12; column++)
        board_put(&game->board, point_at(row, column), SQUARE_APPLE);
    while (decide(&bot_game.bots[0]) == RIGHT)
        game_step(game);
    return game->steps - before;
}

TEST(the_lower_strengths_notice_late)
{
    assert_int_equal(steps_to_react(BOT_RIVAL_HARD), 0);
    assert_int_equal(steps_to_react(BOT_RIVAL_NORMAL), 2); /* of 135 ms */
    assert_int_equal(steps_to_react(BOT_RIVAL_EASY), 3);
}

TEST(each_strength_beats_the_one_below_but_not_always)
{
    enum { SEEDS = 10, DUELS = SEEDS * ARENA_COUNT };
    assert_in_range(bot_game_duels(BOT_RIVAL_NORMAL, BOT_RIVAL_EASY, SEEDS), DUELS * 3 / 5,
                    DUELS - 1);
    assert_in_range(bot_game_duels(BOT_RIVAL_HARD, BOT_RIVAL_NORMAL, SEEDS), DUELS * 3 / 5,
                    DUELS - 1);
}

TEST(three_decisions_fit_one_tick)
{
    for (int arena = 0; arena < ARENA_COUNT; arena++) {
        begin(arena_text(arena), MODE_VERSUS, BOT_RIVAL_HARD, 1);
        bot_game_finish(&bot_game);
        assert_in_range(bot_game.most_work, 1, 250000);
    }
}

/* Decides in slices of `slice`, none of which it may overdraw by much. */
static enum direction decide_slowly(struct bot *bot, int slice)
{
    enum direction direction;
    for (bool decided = false; !decided;) {
        int budget = slice;
        decided = bot_think(bot, game, &budget, &direction);
        assert_true(budget > -BOT_TICK_BUDGET / 10);
    }
    return direction;
}

static void assert_slices_change_nothing(int steps)
{
    static struct bot sliced;
    sliced = bot_game.bots[0];
    while (game->steps < steps && game->outcome == OUTCOME_PLAYING &&
           game->snakes[0].fate == FATE_ALIVE) {
        enum direction direction = decide_slowly(&sliced, 1 + game->steps * 97 % 5000);
        bot_game_step(&bot_game);
        assert_int_equal(direction, bot_game.bots[0].rival.search.best);
    }
}

TEST(how_the_budget_is_cut_changes_no_decision)
{
    for (int arena = 0; arena < ARENA_COUNT; arena++) {
        begin(arena_text(arena), MODE_VERSUS, BOT_RIVAL_HARD, 2);
        assert_slices_change_nothing(150);
    }
}

TEST(it_starts_afresh_when_the_game_has_moved_on)
{
    for (int slice = 1; slice < 12000; slice += 100) {
        int budget = slice;
        enum direction direction;
        begin_map("[map]\n....+\n.....\n..>.#\n#####\n", BOT_RIVAL_HARD, 1);
        bot_think(&bot_game.bots[0], game, &budget, &direction);
        game_step(game);
        assert_int_equal(decide(&bot_game.bots[0]), UP);
    }
}

TEST(it_plays_the_largest_board)
{
    static struct level level;
    struct rules rules = mode_rules(MODE_STAGES, SPEED_NORMAL);
    rules.edges = EDGES_WRAP;
    rules.goal_growth = 5;
    level_init(&level, &rules, BOARD_MAX, BOARD_MAX);
    level.starts[level.start_count++] =
        (struct start){point_at(BOARD_MAX - 1, BOARD_MAX - 1), DOWN};
    bot_game_begin(&bot_game, &level, (enum bot_kind[]){BOT_RIVAL_HARD}, 1, 1);
    assert_slices_change_nothing(BOT_GAME_MAX_STEPS);
    assert_int_equal(game->outcome, OUTCOME_WON);
}

TEST(it_fetches_keys_for_locked_apples)
{
    begin_map("locks=on\ngoal_growth=3\n[map]\n........\n..>.....\n........\n........\n........\n",
              BOT_RIVAL_HARD, 1);
    bot_game_finish(&bot_game);
    assert_int_equal(game->outcome, OUTCOME_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_the_short_way_over_an_edge_or_through_a_gate),
        cmocka_unit_test(it_seeks_poison_and_gates_only_for_a_mission),
        cmocka_unit_test(it_grows_before_poison_that_would_kill_it),
        cmocka_unit_test(it_leaves_an_apple_that_is_bait_in_a_dead_end),
        cmocka_unit_test(it_enters_a_long_dead_end_only_when_nothing_else_is_left),
        cmocka_unit_test(it_leaves_an_apple_that_another_head_could_take_too),
        cmocka_unit_test(only_the_hardest_passes_an_apple_to_shut_another_snake_in),
        cmocka_unit_test(the_lower_strengths_notice_late),
        cmocka_unit_test(each_strength_beats_the_one_below_but_not_always),
        cmocka_unit_test(three_decisions_fit_one_tick),
        cmocka_unit_test(how_the_budget_is_cut_changes_no_decision),
        cmocka_unit_test(it_starts_afresh_when_the_game_has_moved_on),
        cmocka_unit_test(it_plays_the_largest_board),
        cmocka_unit_test(it_fetches_keys_for_locked_apples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

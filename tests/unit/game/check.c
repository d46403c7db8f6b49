#include "snake/game/check.h"

#include "snake/game/game.h"
#include "snake/game/mode.h"
#include "support/check.h"

#define ROOM "[map]\n#######\n#..>..#\n#.....#\n#######\n"
#define TWO_ROOMS(right) "[map]\n#########\n#..>.#" right "#\n#....#..#\n#########\n"
#define TEN "..........\n..........\n..........\n..........\n..........\n"

/* Each problem as "line:column text". */
static const char *problems_of(struct span text)
{
    static char memory[2000];
    struct buffer out = BUFFER_OF(memory);
    struct report report = {0};
    struct level level;
    bool fit = check_level(&level, text, &report);
    assert_int_equal(fit, report_errors(&report) == 0);
    for (int i = 0; i < report.count; i++)
        buffer_print(&out, "%d:%d %s\n", report.problems[i].line, report.problems[i].column,
                     report.problems[i].text);
    return memory;
}

#define assert_fit(text) assert_string_equal(problems_of(span_of(text)), "")
#define assert_unfit(text, problem) assert_contains(problems_of(span_of(text)), problem)

TEST(the_built_in_levels_raise_no_alarm)
{
    for (int i = 0; i < STAGE_COUNT; i++)
        assert_string_equal(problems_of(stage_text(i)), "");
    for (int i = 0; i < ARENA_COUNT; i++)
        assert_string_equal(problems_of(arena_text(i)), "");
}

TEST(a_map_must_fit_the_screen)
{
    assert_fit("[map]\n..>.........................\n............................\n");
    assert_unfit("[map]\n  ..>..........................\n", "2:31 the map is too wide");
    assert_fit("[map]\n..>.......\n..........\n" TEN TEN TEN TEN);
    assert_unfit("[map]\n..>.......\n..........\n..........\n" TEN TEN TEN TEN,
                 "24:1 the map is too tall");
}

TEST(a_start_needs_a_way_on)
{
    assert_unfit("[map]\n..>#.\n.....\n", "2:3 the start is blocked");
    assert_unfit("[map]\n..>\n...\n", "2:3 the start is blocked");
    assert_fit("edges = wrap\n[map]\n...>\n....\n");
    assert_unfit("[map]\n..>..\n####.\n",
                 "2:3 the start is blocked: this snake's only way is a dead end");
    assert_fit("goal_growth = 1\n[map]\n..>.+\n");
    assert_unfit("min_length = 4\n" ROOM, "1:14 the snake starts too short");
}

TEST(items_and_gates_must_be_in_reach)
{
    assert_unfit(TWO_ROOMS(".+"), "3:8 this apple cannot be reached");
    assert_unfit(TWO_ROOMS("!."), "3:7 this poison cannot be reached");
    assert_unfit(TWO_ROOMS("GG"), "3:8 this gate cannot be reached");
    assert_unfit(TWO_ROOMS(".."), "3:7 this floor cannot be reached");
    assert_fit("spawn = off\n" TWO_ROOMS(".."));
    assert_fit("item_life = 50\n" TWO_ROOMS(".."));
}

TEST(gates_and_edges_lead_on)
{
    assert_fit("gate_life = 50\n" TWO_ROOMS(".+"));
    assert_unfit("gate_life = 50\n[map]\n..>.@+#\n....@.#\n", "3:6 this apple");
    assert_fit("[map]\n#G####G##\n#..>.#.+#\n#....#..#\n#########\n");
    assert_fit("edges = wrap\n[map]\n..>.#+\n....#.\n");
    assert_unfit("[map]\n..>.#+\n....#.\n", "2:6 this apple");
}

TEST(only_snakes_that_play_reach_anything)
{
    assert_unfit("[map]\n..>.#..>+\n....#....\n", "2:9 this apple");
    assert_fit("mirror = on\n[map]\n..>.#..>+\n....#....\n");
}

TEST(a_mission_must_be_possible)
{
    assert_fit("goal_length = 10\n" ROOM);
    assert_unfit("\ngoal_length = 11\n" ROOM, "2:15 the mission cannot be met: goal_length is 11");
    assert_fit("goal_growth = 7\n" ROOM);
    assert_unfit("goal_growth = 8\n" ROOM, "goal_growth is 8");
    assert_unfit("spawn = off\ngoal_growth = 1\n" ROOM, "goal_growth is 1");
    assert_unfit("goal_poison = 1\n" ROOM, "goal_poison is 1");
    assert_fit("poison_twins = on\ngoal_poison = 1\n" ROOM);
    assert_unfit("goal_gates = 1\n" ROOM, "goal_gates is 1");
    assert_fit("gate_life = 9\ngoal_gates = 1\n" ROOM);
    assert_fit("pace = 100\ntime_limit = 1\ngoal_growth = 5\n" ROOM);
    assert_unfit("pace = 1000\ntime_limit = 1\ngoal_growth = 5\n" ROOM,
                 "2:14 the mission cannot be met");
}

TEST(poison_counts_against_the_length)
{
    assert_fit("spawn = off\ngoal_length = 4\n[map]\n..>.+\n...!.\n");
    assert_unfit("spawn = off\ngoal_length = 4\ngoal_poison = 1\n[map]\n..>.+\n...!.\n",
                 "goal_length is 4");
    assert_unfit("spawn = off\ngoal_poison = 3\n[map]\n..>..\n..!!!\n", "goal_poison is 3");
}

#define STILL "spawn = off\npace_gain = 0\n"
#define LANE(squares) "[map]\n..>" squares "\n"

TEST(the_clock_must_allow_the_way)
{
    assert_fit(STILL "pace = 250\ntime_limit = 2\ngoal_growth = 1\n" LANE("......+"));
    assert_unfit(
        STILL "pace = 250\ntime_limit = 2\ngoal_growth = 1\n" LANE(".......+"),
        "4:14 the mission cannot be met: it takes at least 8 steps, and time_limit allows 7");
    assert_unfit(STILL "pace = 250\ntime_limit = 2\ngoal_poison = 1\n" LANE(".......!"), "8 steps");
    assert_unfit(STILL
                 "pace = 250\ntime_limit = 2\ngoal_growth = 2\n[map]\n+....>....+\n...........\n",
                 "17 steps");
    assert_unfit(STILL
                 "pace = 250\ntime_limit = 2\ngoal_growth = 9\n[map]\n..>+++++++++\n............\n",
                 "9 steps");
    assert_unfit(STILL
                 "pace = 250\ntime_limit = 2\ngoal_gates = 1\n[map]\n..>.......G\n..........G\n",
                 "8 steps");
}

TEST(poison_that_kills_bars_the_way)
{
    assert_unfit(STILL "min_length = 3\ngoal_growth = 1\n[map]\n..>.!+\n....#.\n", "more poison");
    assert_fit(STILL "min_length = 2\ngoal_growth = 1\n[map]\n..>.!+\n....#.\n");
    assert_fit(STILL "min_length = 3\ngoal_growth = 2\n[map]\n..>+!+\n....#.\n");
    assert_unfit(STILL "min_length = 2\ngoal_growth = 1\n[map]\n..>.!!+\n....##.\n", "more poison");
    assert_unfit(STILL "goal_length = 4\n[map]\n..>.!+\n....#.\n", "more poison");
}

TEST(dead_ends_closing_walls_and_shedding_count)
{
    assert_unfit(STILL "goal_growth = 2\n[map]\n#+#+#\n..>..\n.....\n", "dead end");
    assert_fit(STILL "goal_growth = 1\n[map]\n#+#+#\n..>..\n.....\n");
    assert_unfit(STILL "close_after = 3\ngoal_growth = 1\n[map]\n" TEN "...>......\n.........+\n",
                 "closing walls");
    assert_unfit(STILL "shed = on\ngoal_length = 9\n[map]\n..>++++++\n.........\n", "sheds");
}

static void write_random_level(struct random *dice, struct buffer *text)
{
    static const char *const RULES[] = {"",
                                        "edges = wrap\n",
                                        "tail = follow\n",
                                        "shed = on\n",
                                        "swap = on\n",
                                        "close_after = 6\n",
                                        "min_length = 3\n",
                                        "time_limit = 1\n",
                                        "spawn = on\n"};
    buffer_print(text, "spawn = off\ngoal_growth = %d\ngoal_length = %d\ngoal_poison = %d\n",
                 random_below(dice, 4), random_below(dice, 7), random_below(dice, 3) / 2);
    for (int i = 0; i < 3; i++)
        buffer_add(text, span_of(RULES[random_below(dice, COUNT_OF(RULES))]));
    buffer_print(text, "[map]\n");
    for (int i = 0; i < 30; i++)
        buffer_print(text, "%c%s",
                     i >= 12 && i < 16 ? "..>."[i - 12] : "......##++!!"[random_below(dice, 12)],
                     i % 6 == 5 ? "\n" : "");
}

static bool is_won_by_chance(const struct level *level, struct random *dice)
{
    static struct game game;
    for (int attempt = 0; attempt < 60; attempt++) {
        game_init(&game, level, 1, random_next(dice));
        for (int pressed = -1; game.outcome == OUTCOME_PLAYING && game.steps < 40;
             game_tick(&game)) {
            enum direction way = (enum direction)random_below(dice, DIRECTION_COUNT);
            if (pressed != game.steps &&
                square_is_open(board_kind(
                    &game.board, game_move_from(&game, snake_head(&game.snakes[0]), way).to))) {
                game_press(&game, 0, way);
                pressed = game.steps;
            }
        }
        struct tally tally = game_tally(&game); /* filling the board wins too, but is no mission */
        if (game.outcome == OUTCOME_WON && tally.length >= level->rules.goal_length &&
            tally.growth >= level->rules.goal_growth && tally.poison >= level->rules.goal_poison)
            return true;
    }
    return false;
}

TEST(no_mission_that_was_met_is_called_impossible)
{
    struct random dice = random_seeded(13);
    int refused = 0, won = 0;
    for (int i = 0; i < 2500; i++) {
        char memory[400];
        struct buffer text = BUFFER_OF(memory);
        struct report report = {0};
        struct level level;
        write_random_level(&dice, &text);
        if (!check_level(&level, buffer_span(&text), &report))
            continue;
        refused += report.warnings;
        if ((report.warnings || won < 20) && is_won_by_chance(&level, &dice)) {
            won++;
            if (report.warnings)
                fail_msg("%s\n%s", report.problems[0].text, memory);
        }
    }
    assert_true(refused > 20 && won >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_levels_raise_no_alarm),
        cmocka_unit_test(a_map_must_fit_the_screen),
        cmocka_unit_test(a_start_needs_a_way_on),
        cmocka_unit_test(items_and_gates_must_be_in_reach),
        cmocka_unit_test(gates_and_edges_lead_on),
        cmocka_unit_test(only_snakes_that_play_reach_anything),
        cmocka_unit_test(a_mission_must_be_possible),
        cmocka_unit_test(poison_counts_against_the_length),
        cmocka_unit_test(the_clock_must_allow_the_way),
        cmocka_unit_test(poison_that_kills_bars_the_way),
        cmocka_unit_test(dead_ends_closing_walls_and_shedding_count),
        cmocka_unit_test(no_mission_that_was_met_is_called_impossible),
    };
    return cmocka_run_group_tests_name("check", tests, NULL, NULL);
}

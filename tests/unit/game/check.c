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

#define NEW "format = 2\nspawn = off\n"
#define HALL(middle) "[map]\n..>......\n.........\n" middle "\n.........\n"

TEST(berries_boxes_and_stars_must_be_in_reach)
{
    assert_unfit(NEW TWO_ROOMS(".:"), "5:8 this berry cannot be reached");
    assert_unfit(NEW TWO_ROOMS(".x"), "5:8 this box cannot be reached");
    assert_unfit(NEW TWO_ROOMS(".*"), "5:8 this star cannot be reached");
    assert_fit(NEW "[map]\n..>.=:*\n....#x.\n");
    assert_fit(NEW "[map]\n:=..>.\n.#....\n"); /* once its tail has gone */
}

TEST(arrows_and_ice_decide_what_is_in_reach)
{
    assert_fit(NEW "[map]\n..>.6:.\n....#..\n");
    assert_unfit(NEW "[map]\n..>.4:.\n....#..\n", "4:6 this berry");
    assert_unfit(NEW "[map]\n..>.~~.\n....#:#\n", "5:6 this berry");
    assert_fit(NEW "walls = stall\n[map]\n..>.~~#\n....#:#\n");
    assert_fit("format = 2\n[map]\n..>.#~\n....#~\n");
}

TEST(a_magnet_or_a_drill_gets_past_a_wall)
{
    assert_fit(NEW "magnet = on\ngoal_berries = 1\n" TWO_ROOMS(":."));
    assert_unfit(NEW "magnet = on\n" TWO_ROOMS(".:"), "this berry");
    assert_unfit(NEW "magnet = on\n" TWO_ROOMS("*."), "this star");
    assert_fit(NEW "power_ups = drill\npower_up_every = 9\ngoal_growth = 1\n" TWO_ROOMS("*+"));
    assert_unfit(NEW "power_ups = drill\n" TWO_ROOMS("*+"), "this star");
}

TEST(ice_or_an_arrow_must_not_kill_at_the_start)
{
    assert_unfit(NEW "[map]\n..>~~#\n......\n", "4:3 the start is deadly");
    assert_unfit(NEW "[map]\n..>8..\n......\n", "4:3 the start is deadly");
    assert_unfit(NEW "[map]\n..>4..\n......\n", "4:3 the start is blocked");
    assert_unfit(NEW "[map]\n..>m..\n......\n", "4:3 the start is blocked");
    assert_fit(NEW "[map]\n..>~~.\n......\n");
    assert_fit(NEW "[map]\n..>2..\n......\n");
    assert_fit(NEW "walls = stall\n[map]\n..>~~#\n......\n");
    assert_fit(NEW "crash = bump\n[map]\n..>#\n....\n");
}

TEST(berries_and_enemies_must_be_enough)
{
    assert_fit(NEW "goal_berries = 2\n" HALL("..::....."));
    assert_unfit(NEW "goal_berries = 3\n" HALL("..::....."),
                 "3:16 the mission cannot be met: goal_berries is 3, but without 'trails'");
    assert_fit(NEW "trails = 1\ngoal_berries = 99\ngoal_growth = 9\n" HALL("........."));
    assert_unfit(NEW "goal_berries = 2\n[map]\n#:#:#\n..>..\n.....\n", "3:16 the mission");
    assert_fit(NEW "goal_enemies = 2\n" HALL("..b...s.."));
    assert_unfit(NEW "goal_enemies = 3\n" HALL("..b...s.."), "is 3, but without 'respawn'");
    assert_fit(NEW "respawn = 9\ngoal_enemies = 99\n" HALL("..b......"));
    assert_fit(NEW "respawn = 9\nenemies = 1\ngoal_enemies = 99\n" HALL("........."));
    assert_unfit(NEW "respawn = 9\ngoal_enemies = 1\n" TWO_ROOMS("b."), "in reach are at most 0");
}

TEST(a_boss_needs_hits_and_room_and_hits_need_a_boss)
{
    assert_fit(NEW "goal_hits = 3\ngoal_enemies = 2\n" HALL("......B.."));
    assert_unfit(NEW HALL("......B.."), "6:7 this boss has no hits to take");
    assert_unfit(NEW "goal_hits = 3\n" HALL("......B#."), "7:7 this boss has no room");
    assert_unfit(NEW "goal_hits = 3\n" HALL("......b.."), "goal_hits is 3, but with no boss");
    assert_unfit(NEW "goal_hits = 3\n[map]\n..>.#...\n....#.B.\n....#...\n", "with no boss");
}

TEST(a_snake_also_grows_by_boxes_berries_and_enemies)
{
    assert_fit(NEW "goal_growth = 1\n" HALL("....x...."));
    assert_fit(NEW "goal_growth = 2\n" HALL("....b...."));
    assert_unfit(NEW "goal_growth = 3\n" HALL("....b...."), "goal_growth is 3");
    assert_fit(NEW "goal_length = 4\n" HALL("..:::...."));
    assert_unfit(NEW "goal_length = 4\n" HALL("..::....."), "goal_length is 4");
    assert_unfit("max_length = 5\ngoal_length = 6\n" ROOM, "max_length allows");
    assert_fit("max_length = 5\ngoal_growth = 99\n" ROOM);
}

#define HURRY "pace_gain = 0\npace = 250\ntime_limit = 2\n"

TEST(a_dash_a_magnet_or_a_trail_beats_the_clock)
{
    assert_unfit(NEW HURRY "goal_berries = 1\n" LANE(".......:"), "8 steps");
    assert_fit(NEW HURRY "dash = on\ngoal_berries = 1\n" LANE(".......:"));
    assert_fit(NEW HURRY "magnet = on\ngoal_berries = 1\n" LANE(".......:"));
    assert_fit(NEW HURRY "trails = 1\ngoal_berries = 30\n" HALL("........."));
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

static void write_random_new_level(struct random *dice, struct buffer *text)
{
    static const char *const RULES[] = {"edges = wrap\n", "walls = stall\n",  "crash = bump\n",
                                        "magnet = on\n",  "dash = on\n",      "gaps = on\n",
                                        "respawn = 2\n",  "max_length = 4\n", "time_limit = 1\n",
                                        "swap = on\n",    "close_after = 6\n"};
    static const char SYMBOLS[] = "............##+:::x=~~8624mb";
    buffer_print(text, NEW "goal_growth = %d\ngoal_length = %d\n", random_below(dice, 3),
                 random_below(dice, 6));
    buffer_print(text, "goal_berries = %d\ngoal_enemies = %d\n", random_below(dice, 4),
                 random_below(dice, 3) / 2);
    for (int i = random_below(dice, 3); i > 0; i--)
        buffer_add(text, span_of(RULES[random_below(dice, COUNT_OF(RULES))]));
    buffer_print(text, "[map]\n");
    for (int i = 0; i < 30; i++)
        buffer_print(text, "%c%s",
                     i >= 12 && i < 16 ? "..>."[i - 12]
                                       : SYMBOLS[random_below(dice, sizeof SYMBOLS - 1)],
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
                if (game.rules.dash && random_below(dice, 4) == 0)
                    game_dash(&game, 0);
            }
        }
        struct tally tally = game_tally(&game); /* filling the board wins too, but is no mission */
        if (game.outcome == OUTCOME_WON && tally.length >= level->rules.goal_length &&
            tally.growth >= level->rules.goal_growth && tally.poison >= level->rules.goal_poison &&
            tally.berries >= level->rules.goal_berries &&
            tally.enemies >= level->rules.goal_enemies)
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

static bool calls_impossible(const struct report *report)
{
    for (int i = 0; i < report->count; i++)
        if (strstr(report->problems[i].text, "the mission cannot be met"))
            return true;
    return false;
}

TEST(nor_is_one_with_berries_boxes_enemies_or_special_ground)
{
    struct random dice = random_seeded(14);
    int refused = 0, won = 0;
    for (int i = 0; i < 1000; i++) {
        char memory[400];
        struct buffer text = BUFFER_OF(memory);
        struct report report = {0};
        struct level level;
        write_random_new_level(&dice, &text);
        check_level(&level, buffer_span(&text), &report);
        bool impossible = calls_impossible(&report);
        refused += impossible;
        if ((impossible || won < 20) && is_won_by_chance(&level, &dice)) {
            won++;
            if (impossible)
                fail_msg("%s\n%s", report.problems[report.count - 1].text, memory);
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
        cmocka_unit_test(berries_boxes_and_stars_must_be_in_reach),
        cmocka_unit_test(arrows_and_ice_decide_what_is_in_reach),
        cmocka_unit_test(a_magnet_or_a_drill_gets_past_a_wall),
        cmocka_unit_test(ice_or_an_arrow_must_not_kill_at_the_start),
        cmocka_unit_test(berries_and_enemies_must_be_enough),
        cmocka_unit_test(a_boss_needs_hits_and_room_and_hits_need_a_boss),
        cmocka_unit_test(a_snake_also_grows_by_boxes_berries_and_enemies),
        cmocka_unit_test(a_dash_a_magnet_or_a_trail_beats_the_clock),
        cmocka_unit_test(no_mission_that_was_met_is_called_impossible),
        cmocka_unit_test(nor_is_one_with_berries_boxes_enemies_or_special_ground),
    };
    return cmocka_run_group_tests_name("check", tests, NULL, NULL);
}

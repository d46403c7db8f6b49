/* Reading and writing a level's text. */
#include "snake/game/level.h"

#include "snake/game/random.h"
#include "support/check.h"

static const char CROSSING[] = "; a comment\n# another\nname = Crossing\nreverse = fatal\n[map]\n"
                               "@#G#@\n#^+!G\n#..<#\n";
static struct level level;
static struct report report;

static bool parse(const char *text)
{
    report.count = 0;
    return level_parse(&level, span_of(text), &(struct rules){.points = 9}, &report);
}

TEST(a_level_has_a_name_rules_over_the_modes_and_a_map)
{
    assert_true(parse(CROSSING));
    assert_string_equal(level.name, "Crossing");
    assert_int_equal(level.rules.reverse, REVERSE_FATAL);
    assert_int_equal(level.rules.points, 9);
    assert_int_equal(level.board.rows, 3);
    assert_int_equal(level.board.columns, 5);
    assert_int_equal(level.board.squares[0][0].kind, SQUARE_FIXED_WALL);
    assert_int_equal(level.board.squares[0][1].kind, SQUARE_WALL);
    assert_int_equal(level.board.squares[0][2].kind, SQUARE_GATE);
    assert_int_equal(level.board.squares[1][2].kind, SQUARE_APPLE);
    assert_int_equal(level.board.squares[1][3].kind, SQUARE_POISON);
    assert_int_equal(level.start_count, 2);
    assert_int_equal(level.starts[0].heading, UP);
    assert_true(point_equal(level.starts[1].head, point_at(2, 3)));
}

TEST(it_may_come_from_any_editor)
{
    char plain[256], messy[256];
    struct buffer out = BUFFER_OF(plain);
    assert_true(parse(CROSSING));
    level_format(&level, &out);
    assert_true(parse("\xef\xbb\xbf"
                      "NAME=\"Crossing\"\r\n\r\n\tReverse = FATAL # why not\r\n[MAP] \r\n"
                      "  @#G#@ \r\n  #^+!g\r  #..<#"));
    out = BUFFER_OF(messy);
    level_format(&level, &out);
    assert_string_equal(messy, plain);
}

TEST(each_mistake_has_its_place_and_reason)
{
    static const struct {
        const char *text;
        int line, column;
        const char *reason;
    } CASES[] = {
        {"", 1, 1, "no '[map]'"},
        {"[map]\n", 1, 1, "empty"},
        {"wrap\n[map]\n>", 1, 1, "key = value"},
        {"lenght = 2\n[map]\n>", 1, 1, "nearest is 'length'"},
        {"length = 0\n[map]\n>", 1, 10, "from 1 to 100"},
        {"\r\ntail = loose\r\n[map]\r\n>", 2, 8, "solid or follow"},
        {"[map]\n>..\n..", 3, 3, "this row is 2 long"},
        {"[map]\n>..\n....", 3, 4, "this row is 4 long"},
        {"[map]\n...", 2, 1, "no snake"},
        {"[map]\n >.z", 2, 4, "'z' is not a map symbol"},
        {"[map]\n>x", 2, 2, "only with 'format = 2'"},
        {"format = 2\n[map]\n>z", 3, 2, "or one of : * x = ~8624oOm bspfdBSPFD"},
        {"format = 2\n[map]\n>?", 3, 2, "'?' is not a map symbol"},
        {"format = 2\n[map]\n>bbbbbbbbbbbbb", 3, 14, "at most twelve enemies"},
        {"format = 3\n[map]\n>", 1, 10, "from 1 to 2"},
        {"[map]\n>>>>>", 2, 5, "at most four"},
        {"length=2\n[map]\n>.", 3, 1, "off the floor"},
        {"length=2\n[map]\n+>", 3, 2, "off the floor"},
        {"length=2\n[map]\n<.>", 3, 3, "off the floor"},
        {"length=3\nedges=wrap\n[map]\n.>", 4, 2, "off the floor"},
        {"[map]\n>.G", 2, 3, "two gates or none"},
        {"[map]\n>G#G", 2, 4, "no way out"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(parse(CASES[i].text));
        assert_contains(report.problems[0].text, CASES[i].reason);
        assert_int_equal(report.problems[0].line, CASES[i].line);
        assert_int_equal(report.problems[0].column, CASES[i].column);
        assert_int_equal(report.count, 1);
    }
}

#define SECOND_SYMBOLS ":*x=~8624oOmbspfdBSPFD"

TEST(the_second_format_reads_back_whole)
{
    static const char TEXT[] = "points = 9\nformat = 2\n[map]\n>" SECOND_SYMBOLS "\n";
    char memory[256];
    struct buffer out = BUFFER_OF(memory);
    assert_true(parse(TEXT));
    assert_int_equal(board_kind(&level.board, point_at(0, 3)), SQUARE_BOX);
    assert_int_equal(board_ground(&level.board, point_at(0, 6)), GROUND_ARROW + UP);
    assert_int_equal(board_ground(&level.board, point_at(0, 9)), GROUND_ARROW + LEFT);
    assert_int_equal(level.enemy_count, 2 * ENEMY_KINDS);
    assert_int_equal(level.enemies[ENEMY_KINDS + 1].kind, ENTITY_SCORPION);
    assert_true(level.enemies[ENEMY_KINDS + 1].boss && !level.enemies[1].boss);
    level_format(&level, &out);
    assert_string_equal(memory, TEXT);
}

TEST(without_it_each_of_its_symbols_is_refused_with_the_cure)
{
    for (const char *symbol = SECOND_SYMBOLS; *symbol; symbol++) {
        char text[] = "[map]\n>?";
        text[sizeof text - 2] = *symbol;
        assert_false(parse(text));
        assert_contains(report.problems[0].text, "'format = 2'");
    }
}

static bool parse_sized(int rows, int columns)
{
    static char memory[2 * LEVEL_MAX_BYTES];
    struct buffer text = BUFFER_OF(memory);
    buffer_print(&text, "[map]\n>");
    for (int i = 1; i < rows * columns; i++)
        buffer_print(&text, "%s.", i % columns ? "" : "\n");
    return parse(memory);
}

TEST(a_map_is_at_most_100_by_100)
{
    assert_true(parse_sized(100, 100));
    assert_false(parse_sized(101, 100));
    assert_false(parse_sized(100, 101));
    assert_contains(report.problems[0].text, "100 by 100");
    assert_false(parse_sized(300, 300));
    assert_contains(report.problems[0].text, "64 KiB");
}

TEST(a_damaged_level_is_refused_or_reads_back_the_same)
{
    static const char DAMAGE[] = ".#@G+!^v<>=\n\r \"\x1b\xff";
    struct random random = random_seeded(1);
    int accepted = 0;
    for (int round = 0; round < 2000; round++) {
        char text[sizeof CROSSING], first[256], second[256];
        memcpy(text, CROSSING, sizeof text);
        for (int i = 0; i < 2; i++)
            text[random_below(&random, sizeof text)] = DAMAGE[random_below(&random, sizeof DAMAGE)];
        text[sizeof text - 1] = '\0';
        if (!parse(text))
            continue;
        accepted++;
        struct buffer out = BUFFER_OF(first);
        level_format(&level, &out);
        assert_true(level_parse(&level, span_of(first), &(struct rules){0}, &report));
        out = BUFFER_OF(second);
        level_format(&level, &out);
        assert_string_equal(first, second);
    }
    assert_true(accepted > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_has_a_name_rules_over_the_modes_and_a_map),
        cmocka_unit_test(it_may_come_from_any_editor),
        cmocka_unit_test(each_mistake_has_its_place_and_reason),
        cmocka_unit_test(the_second_format_reads_back_whole),
        cmocka_unit_test(without_it_each_of_its_symbols_is_refused_with_the_cure),
        cmocka_unit_test(a_map_is_at_most_100_by_100),
        cmocka_unit_test(a_damaged_level_is_refused_or_reads_back_the_same),
    };
    return cmocka_run_group_tests_name("level", tests, NULL, NULL);
}

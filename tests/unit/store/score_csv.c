/* Scores as CSV, and merging them. */
#include "snake/store/score_csv.h"

#include <stdio.h>

#include "snake/game/game.h"
#include "snake/store/change.h"
#include "support/check.h"

#define HEAD "mode,initials,score\n"
#define WRITTEN_HEAD "mode,speed,initials,score,length,event\n"

static struct score_csv score_csv;
static struct records records;

static const char *written(const struct scores *scores)
{
    static char memory[SCORE_CSV_MAX_BYTES];
    struct buffer out = BUFFER_OF(memory);
    score_csv_write(scores, &out);
    return memory;
}

static void parse(const char *text)
{
    struct report report = {0};
    if (!score_csv_parse(span_of(text), &score_csv, &report))
        fail_msg("%s\nin:\n%s", report.problems[0].text, text);
}

static const char *import(const char *text)
{
    static char line[CHANGE_MAX_BYTES], answer[100];
    struct buffer change = BUFFER_OF(line), said = BUFFER_OF(answer);
    parse(text);
    change_write_import(&score_csv, &change);
    assert_false(change.overflowed);
    assert_int_equal(change_apply(buffer_span(&change), &records, &said), 1U << RECORD_SCORES);
    return answer;
}

TEST(a_spreadsheets_file_reads_like_a_clean_one)
{
    static const char *const TEXTS[] = {
        HEAD "time-attack,ASP,1234\n",
        "\xef\xbb\xbfScore;INITIALS;Mode\r\n1.234;asp;Time Attack\r\n",
        "sep=;\nOur \"fair, 2024;;\n;;\nmode;initials;score\n;;\n\ntime_attack;ASP;1234,00;;",
        "\"mode\",\"initials\",\"score\"\r\"time-attack\", \"ASP\" ,\"1,234\"\r",
        "\tmode\tinitials\tscore\tspeed\n\ttime-attack\tASP\t1\u202f234\t\n",
        "note,mode,initials,score\n\"a,\n\"\"b\"\"\",time-attack,ASP,1234.0\n",
        HEAD "\xef\xbb\xbfscore,mode,initials\n1234,time-attack,ASP\n",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        parse(TEXTS[i]);
        assert_string_equal(written(&score_csv.best),
                            WRITTEN_HEAD "time-attack,normal,ASP,1234,0,no\n");
    }
}

TEST(labels_lost_zeros_and_round_thousands_are_understood)
{
    parse(HEAD "House levels,7,\"12,000\"\ncustom,a,0\n");
    assert_string_equal(written(&score_csv.best),
                        WRITTEN_HEAD "custom,normal,'007,12000,0,no\ncustom,normal,A--,0,0,no\n");
}

TEST(a_mistake_is_named_at_its_line)
{
    static const struct {
        const char *text;
        int line;
        const char *message;
    } CASES[] = {
        {"", 0, "no line names the columns"},
        {"title\nmode;score\n", 2, "no column 'initials'"},
        {"mode,initials,score,Score\n", 1, "two columns are named 'score'"},
        {HEAD "\r\nclasic,ASP,1\n", 3, "classic, stages"},
        {"mode,initials,score,speed\nclassic,ASP,1,warp\n", 2, "normal or fast"},
        {HEAD "classic,#NAME?,1\n", 2, "initials must be"},
        {HEAD "classic,ASP\n", 2, "score must be"},
        {HEAD "classic,ASP,-1\n", 2, "score must be"},
        {HEAD "classic,ASP,1.5\n", 2, "score must be"},
        {HEAD "classic,ASP,0.250\n", 2, "score must be"},
        {HEAD "classic,ASP,12.000\n", 2, "score must be"},
        {"mode;initials;score\nclassic;ASP;12,000\n", 2, "score must be"},
        {HEAD "classic,ASP,10 000 000\n", 2, "score must be"},
        {HEAD "classic,ASP,1,234\n", 2, "has 4 cells"},
        {HEAD "classic,\"ASP,1\nclassic,BOA,2\n", 2, "quote"},
        {"mode,initials,score,note\nclassic,ASP,1,\"a\nclassic,BOA,2,\"b\"\n", 2, "quote"},
        {"mode,initials,score,note\nclassic,ASP,1,\"a\nb\"\nclassic,,2\n", 4, "initials must be"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct report report = {0};
        assert_false(score_csv_parse(span_of(CASES[i].text), &score_csv, &report));
        assert_contains(report.problems[0].text, CASES[i].message);
        assert_int_equal(report.problems[0].line, CASES[i].line);
    }
}

TEST(any_initials_come_back_and_start_no_formula)
{
    static struct scores one = {.count = 1};
    char *initials = one.entries[0].initials;
    for (const char *first = INITIALS_ALPHABET; *first; first++) {
        for (const char *second = INITIALS_ALPHABET; *second; second++) {
            snprintf(initials, INITIALS + 1, "%c%c1", *first, *second);
            assert_null(strstr(written(&one), ",-"));
            parse(written(&one));
            assert_string_equal(score_csv.best.entries[0].initials, initials);
        }
    }
}

TEST(equal_rows_are_two_games_and_a_second_import_changes_nothing)
{
    records_init(&records);
    scores_set_event(&records.scores, true);
    import(HEAD "classic,ASP,50\n");
    static const char TEXT[] = HEAD "classic,ASP,50\nclassic,ASP,50\nclassic,BOA,50\n";
    assert_string_equal(import(TEXT), "2 added, 1 already there, 0 below the top ten.");
    assert_string_equal(import(TEXT), "0 added, 3 already there, 0 below the top ten.");
    assert_int_equal(records.scores.count, 3);
    assert_int_equal(scores_event_table(&records.scores, MODE_CLASSIC, SPEED_NORMAL).count, 0);
}

TEST(every_table_can_be_filled_at_once_and_the_rest_is_counted)
{
    static char memory[SCORE_CSV_MAX_BYTES];
    struct buffer text = BUFFER_OF(memory);
    buffer_print(&text, "mode,speed,initials,score,length\n");
    for (int i = 0; i < MODE_COUNT * SPEED_COUNT * (TABLE_SIZE + 1); i++)
        buffer_print(&text, "%s,%s,ASP,%d,%d\n", MODES[i % MODE_COUNT].name,
                     SPEEDS[i / MODE_COUNT % SPEED_COUNT].name, MAX_SCORE, BOARD_MAX_SQUARES);
    records_init(&records);
    assert_string_equal(import(memory), "320 added, 0 already there, 32 below the top ten.");
    assert_string_equal(import(HEAD "classic,BOA,1\n"),
                        "0 added, 0 already there, 1 below the top ten.");
    assert_int_equal(records.scores.last_sequence, 320);
}

TEST(a_broken_change_does_nothing)
{
    static const char *const LINES[] = {"", "import 2 classic fast ASP 1 1 classic fast",
                                        "event maybe", "setting sound volume \"101\""};
    char answer[100];
    records_init(&records);
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        struct buffer said = BUFFER_OF(answer);
        assert_int_equal(change_apply(span_of(LINES[i]), &records, &said), 0);
    }
    assert_int_equal(records.scores.count, 0);
    assert_int_equal(settings_origin(&records.settings, SETTING_VOLUME), ORIGIN_DEFAULT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spreadsheets_file_reads_like_a_clean_one),
        cmocka_unit_test(labels_lost_zeros_and_round_thousands_are_understood),
        cmocka_unit_test(a_mistake_is_named_at_its_line),
        cmocka_unit_test(any_initials_come_back_and_start_no_formula),
        cmocka_unit_test(equal_rows_are_two_games_and_a_second_import_changes_nothing),
        cmocka_unit_test(every_table_can_be_filled_at_once_and_the_rest_is_counted),
        cmocka_unit_test(a_broken_change_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

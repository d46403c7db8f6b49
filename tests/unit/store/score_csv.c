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
static struct store *store;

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
    static char line[CHANGE_MAX_BYTES], answer[CHANGE_SAID_BYTES];
    struct buffer change = BUFFER_OF(line), said = BUFFER_OF(answer);
    parse(text);
    change_write_import(&score_csv, &change);
    assert_false(change.overflowed);
    assert_true(change_apply(buffer_span(&change), store, &records, &said));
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
        "mode,initials,score,note\ntime-attack,ASP,1234,caf\xe9",
        "mode,initials,score,note\ntime-attack,ASP,1234,\"2 games of\nclassic\"\n",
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
        {HEAD "classic,ASP,12.000\n", 2, "may mean 12 or 12000"},
        {"mode;initials;score\nclassic;ASP;12,000\n", 2, "may mean 12 or 12000"},
        {HEAD "classic,ASP,10 000 000\n", 2, "score must be"},
        {HEAD "classic,ASP,1,234\n", 2, "'1,234' has a thousands comma"},
        {HEAD "classic,ASP,1,x\n", 2, "has 4 cells"},
        {"mode,initials,score,length\nclassic,ASP,1,200,\n", 2, "thousands comma"},
        {"mode,initials,score,length\nclassic,ASP,1,200\n", 2, "thousands comma"},
        {"mode,initials,score,note\nclassic,ASP,1,050\n", 2, "thousands comma"},
        {"mode,initials,score,note\nclassic,ASP,12,345\nclassic,BOA,9\n", 2, "thousands comma"},
        {"where,mode,initials,score\n\",classic,ASP,1\n\",classic,BOA,2\n", 2, "lone quote"},
        {"mode;where;initials;score\nclassic;\";ASP;1\nclassic;\";BOA;2\n", 2, "lone quote"},
        {"mode,speed,initials,score\nclassic,'',ASP,1\n", 2, "speed is a ditto mark"},
        {HEAD "\",\",5\n", 2, "mode is a ditto mark"},
        {"mode,initials,score,Game speed\nclassic,ASP,1,Slow\n", 1, "column 4 holds speeds"},
        {WRITTEN_HEAD "classic,fast,ASP,90,8,no\nclassic,fast,BOA,40,1", 3, "cut short"},
        {WRITTEN_HEAD "classic,fast,ASP,90,8,no\nclassic,fast,BOA,40,5,", 3, "cut short"},
        {WRITTEN_HEAD "classic,fast,ASP,90,8,ye", 2, "cut short"},
        {WRITTEN_HEAD "class", 2, "cut short"},
        {"mode,speed,initials,score,len", 1, "cut short"},
        {"classic,ASP,5\n" HEAD, 1, "stands above"},
        {"mode initials score\nclassic ASP 5\n", 1, "single column"},
        {"\"mode;initials;score\"\n", 1, "single column"},
        {HEAD "\"classic,ASP,5\"\n", 2, "single column"},
        {HEAD "classic,\xc4SP,5\n", 2, "not UTF-8"},
        {"PK\x03\x04", 0, "own format"},
        {HEAD "classic,\"ASP,1\nclassic,BOA,2\n", 2, "quote"},
        {"mode,initials,score,note\nclassic,ASP,1,\"a\nclassic,BOA,2,\"b\"\n", 2, "quote"},
        {"mode,initials,score,note\nclassic,ASP,1,\"a\nb\"\nclassic,,2\n", 4, "initials must be"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct report report = {0};
        if (score_csv_parse(span_of(CASES[i].text), &score_csv, &report))
            fail_msg("this was accepted:\n%s", CASES[i].text);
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
    assert_int_equal(
        scores_event_table(&records.scores, (struct table_id){MODE_CLASSIC, SPEED_NORMAL, 0}).count,
        0);
}

static void add_full_tables(struct buffer *text, enum mode_id mode, uint64_t variant)
{
    for (enum speed_id speed = 0; speed < SPEED_COUNT; speed++)
        for (int rank = 0; rank <= TABLE_SIZE; rank++)
            buffer_print(text, "%s,%s,AAA,%d,%d,%s\n", MODES[mode].name, SPEEDS[speed].name,
                         MAX_SCORE - rank, BOARD_MAX_SQUARES, variant_name(mode, variant).text);
}

TEST(every_table_can_be_filled_at_once_and_the_rest_is_counted)
{
    static char file[SCORE_CSV_MAX_BYTES];
    struct buffer text = BUFFER_OF(file);
    buffer_print(&text, "mode,speed,initials,score,length,table\n");
    for (enum mode_id mode = 0; mode < MODE_COUNT; mode++)
        add_full_tables(&text, mode, 0);
    for (int day = 0; day < MAX_DAY_TABLES / SPEED_COUNT; day++)
        add_full_tables(&text, MODE_DAILY, (uint64_t)day + 20270101);
    for (int level = 0; level < MAX_LEVEL_TABLES / SPEED_COUNT; level++)
        add_full_tables(&text, MODE_CUSTOM, UINT64_MAX - (uint64_t)level);
    records_init(&records);
    assert_string_equal(import(file), "3400 added, 0 already there, 340 below the top ten.");
    assert_string_equal(import(HEAD "classic,BOA,1\n"),
                        "0 added, 0 already there, 1 below the top ten.");
    assert_int_equal(records.scores.last_sequence, MAX_TOP_SCORES);
}

TEST(a_broken_change_does_nothing)
{
    static const char *const LINES[] = {"", "import 2 classic fast ASP 1 1 classic fast",
                                        "event maybe", "setting sound volume \"101\""};
    char answer[100];
    records_init(&records);
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        struct buffer said = BUFFER_OF(answer);
        assert_false(change_apply(span_of(LINES[i]), store, &records, &said));
    }
    assert_int_equal(records.scores.count, 0);
    assert_int_equal(settings_origin(&records.settings, SETTING_VOLUME), ORIGIN_DEFAULT);
}

TEST(rows_that_only_look_like_mistakes_are_read)
{
    parse("mode,initials,score,length,note\nclassic,ASP,950,120,fast\nclassic,BOA,9,,nice");
    assert_string_equal(written(&score_csv.best),
                        WRITTEN_HEAD "classic,normal,ASP,950,120,no\nclassic,normal,BOA,9,0,no\n");
    parse("mode,initials,score,length\nclassic,ASP,5\nclassic,BOA,4");
    assert_int_equal(score_csv.rows, 2);
    parse(WRITTEN_HEAD "classic,fast,ASP,1,200,no");
    assert_int_equal(score_csv.best.entries[0].length, 200);
}

TEST(an_export_that_is_cut_inside_any_row_is_refused)
{
    static const char TEXT[] =
        WRITTEN_HEAD "classic,fast,ANA,1200,63,no\nstrict,slow,'007,940,48,yes\n";
    for (size_t length = 1; length < sizeof TEXT; length++) {
        struct report report = {0};
        bool at_row_end = TEXT[length - 1] == '\n' || TEXT[length] == '\n';
        assert_int_equal(score_csv_parse((struct span){TEXT, length}, &score_csv, &report),
                         at_row_end);
    }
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
        cmocka_unit_test(rows_that_only_look_like_mistakes_are_read),
        cmocka_unit_test(an_export_that_is_cut_inside_any_row_is_refused),
    };
    /* Nothing can be made there, so what is saved stays in memory. */
    if (store_open(&store, "/dev/null/state", &records) < 0)
        return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    store_close(store);
    return failures;
}

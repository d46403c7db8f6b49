/* Records to text and back. */
#include "snake/store/record_format.h"

#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;
static struct records loaded;
static struct report report;
static char unknown_memory[1000];
static struct buffer unknown;
static char memory[RECORD_MAX_BYTES], other[RECORD_MAX_BYTES];

/* The file of a cabinet that has a score, a seat and a mapping. */
static struct span written(enum record record)
{
    struct buffer text = BUFFER_OF(memory);
    rig_init(&arcade, 1);
    rig_plug_pad(&arcade, 0, "a port with spaces");
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    rig_wait(&arcade, SECONDS(5));
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    rig_type(&arcade, "RLUDcbccc...");
    rig_start(&arcade, MODE_CLASSIC);
    rig_type(&arcade, "......");
    stars_add(&arcade.records.stars, STAGE_COUNT - 1, STAR_CLEARED | STAR_FOUND);
    record_write(record, &arcade.records, span_of(""), &text);
    return buffer_span(&text);
}

static enum document_state load(enum record record, struct span text)
{
    records_init(&loaded);
    report = (struct report){0};
    unknown = BUFFER_OF(unknown_memory);
    return record_read(record, &loaded, text, &unknown, &report);
}

static void assert_loads_as_written(enum record record, struct span text)
{
    assert_int_equal(load(record, text), DOCUMENT_VALID);
    struct buffer again = BUFFER_OF(other);
    record_write(record, &loaded, buffer_span(&unknown), &again);
    assert_string_equal(other, memory);
}

TEST(every_record_makes_the_round_trip)
{
    for (enum record record = 0; record < RECORD_COUNT; record++)
        assert_loads_as_written(record, written(record));
    load(RECORD_SCORES, written(RECORD_SCORES));
    assert_int_equal(loaded.scores.entries[0].points, arcade.match.game.snakes[0].score);
    load(RECORD_STARS, written(RECORD_STARS));
    assert_contains(memory, "snake-kiosk stars 1\nstage 40 cleared found\n");
    assert_int_equal(loaded.stars.stages[STAGE_COUNT - 1], STAR_CLEARED | STAR_FOUND);
    load(RECORD_SEATS, written(RECORD_SEATS));
    assert_string_equal(loaded.seats.reservations.entries[0].identity.port, "a port with spaces");
    load(RECORD_MAPPINGS, written(RECORD_MAPPINGS));
    assert_int_equal(loaded.mappings.entries[0].controls[ACTION_UP], CONTROL_STICK + RIGHT);
}

TEST(a_copy_that_passed_through_windows_is_whole)
{
    for (enum record record = 0; record < RECORD_COUNT; record++) {
        struct buffer copy = BUFFER_OF(other);
        struct span rest = written(record), line;
        buffer_print(&copy, "\xef\xbb\xbf");
        while (span_split(&rest, '\n', &line))
            buffer_print(&copy, "%.*s \r\n", (int)line.length, line.at);
        assert_loads_as_written(record, buffer_span(&copy));
    }
}

TEST(a_file_that_is_cut_or_altered_anywhere_is_refused)
{
    struct span text = written(RECORD_SCORES);
    for (size_t at = 0; at < text.length - 1; at++) {
        assert_int_equal(load(RECORD_SCORES, (struct span){text.at, at}), DOCUMENT_DAMAGED);
        memory[at] ^= 1;
        assert_int_not_equal(load(RECORD_SCORES, text), DOCUMENT_VALID);
        memory[at] ^= 1;
        assert_int_equal(report.count, 1);
        assert_int_equal(loaded.scores.count, 0);
    }
}

TEST(a_line_that_is_not_known_costs_no_other_and_is_kept)
{
    static const char *const LINES[] = {"score chess slow AAA 5 3 2",
                                        "score classic slow AAA -5 3 2",
                                        "score classic slow AAAA 5 3 2",
                                        "score classic",
                                        "seat 1",
                                        "season 4",
                                        "event spring",
                                        "score classic slow AAA 5 3 2 daily"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        struct buffer text = BUFFER_OF(memory);
        document_begin(&text, "scores", 1);
        buffer_print(&text, "score classic slow AAA 5 3 1\n%s\n", LINES[i]);
        document_end(&text);
        assert_int_equal(load(RECORD_SCORES, buffer_span(&text)), DOCUMENT_VALID);
        assert_int_equal(loaded.scores.count, 1);
        assert_false(loaded.scores.event);
        struct buffer again = BUFFER_OF(other);
        record_write(RECORD_SCORES, &loaded, buffer_span(&unknown), &again);
        assert_contains(other, LINES[i]);
    }
}

TEST(the_longest_scores_take_under_half_the_limit)
{
    struct buffer text = BUFFER_OF(memory);
    records_init(&loaded);
    loaded.scores.count = MAX_SCORES;
    for (int i = 0; i < MAX_SCORES; i++)
        loaded.scores.entries[i] = (struct score){.sequence = UINT32_MAX,
                                                  .mode = MODE_TIME_ATTACK,
                                                  .speed = SPEED_NORMAL,
                                                  .points = MAX_SCORE,
                                                  .length = BOARD_MAX_SQUARES,
                                                  .initials = "AAA",
                                                  .in_event = true};
    record_write(RECORD_SCORES, &loaded, span_of(""), &text);
    assert_in_range(text.length, MAX_SCORES, RECORD_MAX_BYTES / 2);
}

TEST(another_kind_of_file_is_named_as_such)
{
    assert_int_equal(load(RECORD_SCORES, written(RECORD_SEATS)), DOCUMENT_DAMAGED);
    assert_contains(report.problems[0].text, "not a scores file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_record_makes_the_round_trip),
        cmocka_unit_test(a_copy_that_passed_through_windows_is_whole),
        cmocka_unit_test(a_file_that_is_cut_or_altered_anywhere_is_refused),
        cmocka_unit_test(a_line_that_is_not_known_costs_no_other_and_is_kept),
        cmocka_unit_test(the_longest_scores_take_under_half_the_limit),
        cmocka_unit_test(another_kind_of_file_is_named_as_such),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

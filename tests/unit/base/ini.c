#include "snake/base/ini.h"

#include "snake/game/random.h"
#include "support/check.h"

static const char *text_of(const char *rest, int warnings)
{
    static char text[100];
    struct report report = {0};
    span_copy(ini_text(span_of(rest), 1, &report).value, text, sizeof text);
    assert_int_equal(report.warnings, warnings);
    return text;
}

TEST(a_comment_is_told_from_the_text)
{
    static const char *const CASES[][2] = {
        {"Cabinet #2", "Cabinet #2"},
        {"#1 Snake # mine", "#1 Snake"},
        {"C# bar;grill", "C# bar;grill"},
        {"Yard   # the easy one", "Yard"},
        {"Yard\u00a0; easy", "Yard"},
        {"Yard ## easy", "Yard"},
        {"\"Team #blue\" #ours", "Team #blue"},
        {"“Bar # 1”", "Bar # 1"},
        {"12\" pizza # big", "12\" pizza"},
        {"\"Joe\" # the \"boss\"", "Joe"},
        {"The \"Big # One\"", "The \"Big # One\""},
        {"\"A\" and \"B\"", "\"A\" and \"B\""},
        {"\"Joe's \"Best\" Bar\"", "Joe's \"Best\" Bar"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(text_of(CASES[i][0], 0), CASES[i][1]);
    assert_true(span_is(ini_value(span_of("40 #70 before")).value, "40"));
}

TEST(what_may_be_either_asks_for_quotes)
{
    assert_string_equal(text_of("Team #blue", 1), "Team");
    assert_string_equal(text_of("Snake ;-)", 1), "Snake");
    assert_string_equal(text_of("Cabinet # 2", 1), "Cabinet");
}

TEST(a_text_that_was_read_is_written_so_that_it_reads_the_same)
{
    struct random dice = random_seeded(4);
    for (int i = 0; i < 20000; i++) {
        char typed[12] = "", text[12], written[20];
        struct buffer out = BUFFER_OF(written);
        for (int at = 0; at < 10; at++)
            typed[at] = "a2 #;\"'"[random_below(&dice, 7)];
        span_copy(ini_text(span_trim(span_of(typed)), 1, NULL).value, text, sizeof text);
        ini_write_text(text, &out);
        assert_string_equal(text_of(written, 0), text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comment_is_told_from_the_text),
        cmocka_unit_test(what_may_be_either_asks_for_quotes),
        cmocka_unit_test(a_text_that_was_read_is_written_so_that_it_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

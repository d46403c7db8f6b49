#include "snake/base/value.h"

#include "snake/base/ini.h"
#include "support/check.h"

static const char *const SIZES[] = {"small", "medium", "large", NULL};
static const struct value_range SIZE = {.words = SIZES}, SWITCH = {.words = VALUE_SWITCH},
                                PERCENT = {.low = 0, .high = 100, .unit = "%"};

static int parse(const struct value_range *range, const char *text)
{
    int value = -1;
    bool parsed = value_parse(range, ini_value(span_of(text)).value, &value);
    assert_int_equal(parsed, value >= 0);
    return value;
}

TEST(a_switch_has_many_spellings)
{
    assert_int_equal(parse(&SWITCH, "Yes") + parse(&SWITCH, "true") + parse(&SWITCH, "1"), 3);
    assert_int_equal(parse(&SWITCH, "OFF") | parse(&SWITCH, "no") | parse(&SWITCH, "0"), 0);
    assert_int_equal(parse(&SWITCH, "2"), -1);
    assert_int_equal(parse(&SIZE, "yes"), -1);
}

TEST(a_number_may_carry_its_unit)
{
    assert_int_equal(parse(&PERCENT, "40 %"), 40);
    assert_int_equal(parse(&PERCENT, "100"), 100);
    assert_int_equal(parse(&PERCENT, "101%"), -1);
    assert_int_equal(parse(&PERCENT, "%"), -1);
}

TEST(a_comment_starts_after_a_space_and_outside_quotes)
{
    assert_int_equal(parse(&SIZE, " 'large' ; a note"), 2);
    assert_true(span_is(ini_value(span_of("\"a #1\" # b")).value, "a #1"));
    assert_true(span_is(ini_value(span_of("a#1")).value, "a#1"));
}

TEST(every_kind_of_quote_keeps_a_comment_mark)
{
    static const char *const TEXTS[] = {"'Joe's #1' # b", "“Joe's #1” ; b", "‘Joe's #1’",
                                        "\"Joe's #1\"\t# it's b"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_true(span_is(ini_value(span_of(TEXTS[i])).value, "Joe's #1"));
    assert_true(span_is(ini_value(span_of("'Tis Joe's # it's b")).value, "'Tis Joe's"));
    assert_true(span_is(ini_value(span_of("'a' # or 'b'")).value, "a"));
}

TEST(values_and_ranges_are_put_in_words)
{
    char memory[100];
    struct buffer out = BUFFER_OF(memory);
    value_describe(&SIZE, &out);
    assert_string_equal(memory, "small, medium or large");
    out = BUFFER_OF(memory);
    value_describe(&PERCENT, &out);
    assert_string_equal(memory, "a whole number from 0 to 100");
    out = BUFFER_OF(memory);
    value_format(&SIZE, 1, &out);
    value_format(&PERCENT, 7, &out);
    assert_string_equal(memory, "medium7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_has_many_spellings),
        cmocka_unit_test(a_number_may_carry_its_unit),
        cmocka_unit_test(a_comment_starts_after_a_space_and_outside_quotes),
        cmocka_unit_test(every_kind_of_quote_keeps_a_comment_mark),
        cmocka_unit_test(values_and_ranges_are_put_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

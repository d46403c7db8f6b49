#include "snake/base/report.h"

#include "support/check.h"

TEST(the_guess_is_the_word_with_the_fewest_edits)
{
    struct suggestion suggestion = {0};
    suggestion_consider(&suggestion, span_of("Kitten"), "cat");
    suggestion_consider(&suggestion, span_of("Kitten"), "sitting");
    suggestion_consider(&suggestion, span_of("Kitten"), "");
    assert_string_equal(suggestion.word, "sitting");
    assert_int_equal(suggestion.distance, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guess_is_the_word_with_the_fewest_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Breaking text into lines. */
#include "snake/screen/wrap.h"

#include "snake/game/random.h"
#include "support/check.h"

enum { WIDEST = 3 };

static int width_of(void *context __attribute__((unused)), int code)
{
    return code == 0x301 ? 0 : code == 0xbc40 /* 뱀 */ ? WIDEST : code == 'm' ? 2 : 1;
}

static const struct measure MEASURE = {width_of, NULL};

static int measure(struct span text)
{
    int width = 0;
    while (text.length > 0)
        width += width_of(NULL, utf8_next(&text));
    return width;
}

/* Each line ends in '|', or in '-' if it splits a word, or in '~' if it is cut. */
static const char *wrapped(const char *text, int room, int lines)
{
    static char memory[100];
    struct buffer out = BUFFER_OF(memory);
    for (struct span rest = span_of(text); rest.length > 0; lines--) {
        assert_true(lines > 0);
        struct wrapped_line line = wrap_line(&rest, room, lines == 1, &MEASURE);
        buffer_add(&out, line.text);
        buffer_add(&out, span_of(line.cut ? "~" : line.split_word ? "-" : "|"));
    }
    return memory;
}

TEST(lines_break_between_words)
{
    assert_string_equal(wrapped("one two six", 7, 9), "one two|six|");
    assert_string_equal(wrapped("one two six", 6, 9), "one|two|six|");
    assert_string_equal(wrapped("one   two", 6, 9), "one|two|");
    assert_string_equal(wrapped("a 5\u00a0s", 4, 9), "a|5\u00a0s|");
}

TEST(a_word_that_is_too_long_is_split_between_letters)
{
    assert_string_equal(wrapped("a serpent", 4, 9), "a|serp-ent|");
    assert_string_equal(wrapped("뱀뱀뱀", 8, 9), "뱀뱀-뱀|");
    assert_string_equal(wrapped("cafe\u0301s", 4, 9), "cafe\u0301-s|");
}

TEST(the_last_line_makes_room_for_an_ellipsis_only_if_it_must)
{
    assert_string_equal(wrapped("one two", 7, 1), "one two|");
    assert_string_equal(wrapped("one two", 6, 1), "one t~");
    assert_string_equal(wrapped("뱀뱀뱀", 6, 1), "뱀~");
    assert_string_equal(wrapped("뱀", 2, 2), "-~");
}

static void make_up_words(struct random *dice, struct buffer *out)
{
    static const char *const LETTERS[] = {"i", "m", "뱀", "é", "e\u0301"};
    for (int words = 1 + random_below(dice, 8); words > 0; words--) {
        for (int letters = 1 + random_below(dice, 7); letters > 0; letters--)
            buffer_add(out, span_of(LETTERS[random_below(dice, COUNT_OF(LETTERS))]));
        if (words > 1)
            buffer_add(out, span_of(random_below(dice, 4) ? " " : "  "));
    }
}

/* `after` is all the text from the line's end on, and `rest` what is left for the next line. */
static void assert_good_break(struct wrapped_line line, const char *after, struct span rest,
                              int room)
{
    size_t gap = strspn(after, " ");
    struct span next_word = {after, gap + strcspn(after + gap, " ")};
    assert_true(line.text.length > 0 && after[-1] != ' ');
    assert_ptr_equal(rest.at, after + gap);
    assert_int_equal(rest.length, strlen(after + gap));
    assert_false(span_starts_with(rest, "\u0301"));
    assert_int_equal(line.split_word, gap == 0 && *after);
    if (line.split_word)
        assert_null(memchr(line.text.at, ' ', line.text.length));
    if (*after)
        assert_true(line.width + measure(gap ? next_word : span_first(rest, 1)) > room);
}

TEST(any_text_is_kept_whole_in_lines_that_are_full_but_not_too_wide)
{
    struct random dice = random_seeded(1);
    int cuts = 0, splits = 0;
    for (int trial = 0; trial < 3000; trial++) {
        char memory[200];
        struct buffer text = BUFFER_OF(memory);
        int room = WIDEST + random_below(&dice, 20), lines = 1 + random_below(&dice, 8);
        make_up_words(&dice, &text);
        for (struct span rest = buffer_span(&text); rest.length > 0; lines--) {
            struct span before = rest;
            struct wrapped_line line = wrap_line(&rest, room, lines == 1, &MEASURE);
            assert_ptr_equal(line.text.at, before.at);
            assert_true(span_is_utf8(line.text));
            assert_int_equal(line.width, measure(line.text) + line.cut);
            assert_in_range(line.width, line.cut ? room - WIDEST + 1 : 1, room);
            assert_int_equal(line.cut, lines == 1 && measure(before) > room);
            if (line.cut)
                assert_int_equal(rest.length, 0);
            else
                assert_good_break(line, line.text.at + line.text.length, rest, room);
            cuts += line.cut;
            splits += line.split_word;
        }
    }
    assert_true(cuts > 100 && splits > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_between_words),
        cmocka_unit_test(a_word_that_is_too_long_is_split_between_letters),
        cmocka_unit_test(the_last_line_makes_room_for_an_ellipsis_only_if_it_must),
        cmocka_unit_test(any_text_is_kept_whole_in_lines_that_are_full_but_not_too_wide),
    };
    return cmocka_run_group_tests_name("wrap", tests, NULL, NULL);
}

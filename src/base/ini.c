#include "snake/base/ini.h"

#include <string.h>

static bool is_comment_mark(char byte)
{
    return byte == '#' || byte == ';';
}

bool ini_next(struct lines *lines, struct ini_line *line)
{
    struct span text, name;
    do {
        if (!lines_next(lines, &text))
            return false;
    } while (is_comment_mark(text.at[0]));

    struct span rest = span_skip(text, 1);
    size_t key = 0;
    while (key < text.length && text.at[key] != '=' && text.at[key] != ':')
        key++;
    if (text.at[0] == '[' && span_split(&rest, ']', &name))
        *line = (struct ini_line){INI_SECTION, span_trim(name), span_trim(rest)};
    else if (text.at[0] != '[' && key < text.length)
        *line = (struct ini_line){INI_KEY, span_trim((struct span){text.at, key}),
                                  span_trim(span_skip(text, key + 1))};
    else
        *line = (struct ini_line){INI_NONSENSE, text, span_skip(text, text.length)};
    return true;
}

static bool is_digit_at(struct span text, size_t at)
{
    return at < text.length && text.at[at] >= '0' && text.at[at] <= '9';
}

static bool follows_space(struct span text, size_t at)
{
    struct span before = span_trim((struct span){text.at, at});
    return before.length == 0 || before.at + before.length < text.at + at;
}

static bool starts_comment(struct span text, size_t at)
{
    return is_comment_mark(text.at[at]) && follows_space(text, at);
}

/* In "A" and "B" the outer quotes are no pair: the next one after the first closes it. */
static bool is_two_quotations(struct span inside)
{
    struct span first, between;
    return span_split(&inside, '"', &first) && !follows_space(first, first.length) &&
           span_split(&inside, '"', &between);
}

/* Quotes that open `text`, and close before a comment or at its end. */
static bool find_quoted(struct span text, struct ini_value *found)
{
    for (size_t end = 0; end <= text.length; end++) {
        if (end < text.length && !starts_comment(text, end))
            continue;
        struct span before = span_trim((struct span){text.at, end}), inside = span_unquote(before);
        *found = (struct ini_value){inside, span_skip(text, end), true};
        if (inside.length < before.length && !(before.at[0] == '"' && is_two_quotations(inside)))
            return true;
    }
    return false;
}

static struct ini_value split(struct span text, bool free_text)
{
    struct ini_value quoted;
    if (find_quoted(text, &quoted))
        return quoted;
    size_t end = 0;
    for (; end < text.length; end++) {
        struct span after = span_skip(text, end + 1), quotation;
        bool number_sign = free_text && text.at[end] == '#' && is_digit_at(text, end + 1);
        if (starts_comment(text, end) && !number_sign)
            break;
        if (text.at[end] == '"' && follows_space(text, end) && span_split(&after, '"', &quotation))
            end += quotation.length + 1;
    }
    return (struct ini_value){span_trim((struct span){text.at, end}), span_skip(text, end), false};
}

struct ini_value ini_value(struct span rest)
{
    return split(rest, false);
}

/* As in "Team #blue", "Snake ;-)" and "Cabinet # 2". */
static bool may_be_text(struct span comment)
{
    struct span rest = comment, mark = span_word(&rest);
    uint32_t number;
    while (mark.length > 0 && is_comment_mark(mark.at[0]))
        mark = span_skip(mark, 1);
    return mark.length > 0 ||
           (span_starts_with(comment, "#") && span_to_u32(span_trim(rest), &number));
}

struct ini_value ini_text(struct span rest, int line, struct report *report)
{
    struct ini_value text = split(rest, true);
    if (!text.quoted && may_be_text(text.comment))
        report_warn(report, line, 0,
                    "'%.*s' may be a comment or a part of the text; put the text in quotes",
                    SPAN_ARGS(text.comment));
    return text;
}

void ini_write_text(const char *text, struct buffer *out)
{
    static const char *const QUOTES[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    struct buffer before = *out;
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        *out = before;
        buffer_print(out, "%s%s%s", QUOTES[i][0], text, QUOTES[i][1]);
        struct ini_value read = split(span_skip(buffer_span(out), before.length), true);
        if (read.quoted && read.value.length == strlen(text))
            return;
    }
}

#include "snake/base/text.h"

#include <stdio.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
static const char NO_BREAK_SPACE[] = "\xc2\xa0";

struct span span_of(const char *string)
{
    return (struct span){string, strlen(string)};
}

struct span span_skip(struct span span, size_t count)
{
    count = count < span.length ? count : span.length;
    return (struct span){span.at + count, span.length - count};
}

bool span_starts_with(struct span span, const char *prefix)
{
    return span.length >= strlen(prefix) && memcmp(span.at, prefix, strlen(prefix)) == 0;
}

/* How many bytes of white space `span` starts with: one character's at most. */
static size_t space_at(struct span span)
{
    if (span.length > 0 && (span.at[0] == ' ' || span.at[0] == '\t'))
        return 1;
    return span_starts_with(span, NO_BREAK_SPACE) ? 2 : 0;
}

struct span span_trim(struct span span)
{
    while (space_at(span))
        span = span_skip(span, space_at(span));
    for (;;) {
        if (span.length >= 1 && space_at(span_skip(span, span.length - 1)) == 1)
            span.length -= 1;
        else if (span.length >= 2 && space_at(span_skip(span, span.length - 2)) == 2)
            span.length -= 2;
        else
            return span;
    }
}

struct span span_unquote(struct span span)
{
    /* TextEdit curls the quote that is typed, and leaves its partner as it was. */
    static const char *const PAIRS[][2] = {{"\"", "\""}, {"'", "'"},  {"“", "”"}, {"‘", "’"},
                                           {"\"", "”"},  {"“", "\""}, {"”", "”"}, {"“", "“"}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        size_t opening = strlen(PAIRS[i][0]), closing = strlen(PAIRS[i][1]);
        if (span.length >= opening + closing && span_starts_with(span, PAIRS[i][0]) &&
            span_starts_with(span_skip(span, span.length - closing), PAIRS[i][1]))
            return (struct span){span.at + opening, span.length - opening - closing};
    }
    return span;
}

static int fold(char letter)
{
    if (letter == '-' || letter == ' ')
        return '_';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool span_is(struct span span, const char *word)
{
    if (strlen(word) != span.length)
        return false;
    for (size_t i = 0; i < span.length; i++)
        if (fold(span.at[i]) != fold(word[i]))
            return false;
    return true;
}

int span_choice(struct span span, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (span_is(span, choices[i]))
            return i;
    return -1;
}

struct span span_word(struct span *rest)
{
    struct span from = *rest;
    while (space_at(from))
        from = span_skip(from, space_at(from));
    size_t length = 0;
    while (length < from.length && !space_at(span_skip(from, length)))
        length++;
    *rest = span_skip(from, length);
    return (struct span){from.at, length};
}

bool span_split(struct span *rest, char separator, struct span *before)
{
    const char *found = rest->length ? memchr(rest->at, separator, rest->length) : NULL;
    *before = (struct span){rest->at, found ? (size_t)(found - rest->at) : rest->length};
    *rest = span_skip(*rest, before->length + 1);
    return found != NULL;
}

bool span_to_u32(struct span span, uint32_t *value)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (span.at[i] < '0' || span.at[i] > '9')
            return false;
        sum = sum * 10 + (uint64_t)(span.at[i] - '0');
        if (sum > UINT32_MAX)
            return false;
    }
    *value = (uint32_t)sum;
    return span.length > 0;
}

bool span_to_int(struct span span, int low, int high, int *value)
{
    bool negative = span_starts_with(span, "-");
    uint32_t size;
    if (!span_to_u32(span_skip(span, negative || span_starts_with(span, "+")), &size))
        return false;
    int64_t number = negative ? -(int64_t)size : (int64_t)size;
    if (number < low || number > high)
        return false;
    *value = (int)number;
    return true;
}

int utf8_next(struct span *rest)
{
    static const int LOWEST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    struct span text = *rest;
    const uint8_t *bytes = (const uint8_t *)text.at;
    size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    *rest = span_skip(text, 1);
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || length > text.length)
        return UTF8_INVALID;
    int code = bytes[0] & 0x7f >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (code < LOWEST[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return UTF8_INVALID;
    *rest = span_skip(text, length);
    return code;
}

struct span span_character(struct span *rest)
{
    const char *first = rest->at;
    utf8_next(rest);
    return (struct span){first, (size_t)(rest->at - first)};
}

bool span_is_utf8(struct span span)
{
    while (span.length > 0)
        if (utf8_next(&span) == UTF8_INVALID)
            return false;
    return true;
}

struct span span_first(struct span span, int characters)
{
    struct span rest = span;
    while (rest.length > 0 && characters-- > 0)
        utf8_next(&rest);
    return (struct span){span.at, span.length - rest.length};
}

void span_copy(struct span span, char *to, size_t size)
{
    struct buffer copy = buffer_over(to, size);
    while (span.length > 0 && !copy.overflowed) {
        struct span rest = span;
        int code = utf8_next(&rest);
        bool printable = code >= ' ' && (code < 0x7f || code >= 0xa0);
        buffer_add(&copy,
                   printable ? (struct span){span.at, span.length - rest.length} : span_of("?"));
        span = printable ? rest : span_skip(span, 1);
    }
}

struct lines lines_of(struct span text)
{
    if (span_starts_with(text, BYTE_ORDER_MARK))
        text = span_skip(text, strlen(BYTE_ORDER_MARK));
    return (struct lines){.rest = text, .start = text.at};
}

bool lines_next(struct lines *lines, struct span *line)
{
    while (lines->rest.length > 0) {
        struct span rest = lines->rest;
        size_t length = 0;
        while (length < rest.length && rest.at[length] != '\n' && rest.at[length] != '\r')
            length++;
        lines->rest =
            span_skip(rest, length + (span_starts_with(span_skip(rest, length), "\r\n") ? 2 : 1));
        lines->start = rest.at;
        lines->number++;
        *line = span_trim((struct span){rest.at, length});
        if (line->length > 0)
            return true;
    }
    return false;
}

struct buffer buffer_over(char *memory, size_t size)
{
    memory[0] = '\0';
    return (struct buffer){.at = memory, .size = size};
}

void buffer_add(struct buffer *buffer, struct span text)
{
    if (text.length >= buffer->size - buffer->length) {
        buffer->overflowed = true;
        return;
    }
    memcpy(buffer->at + buffer->length, text.at, text.length);
    buffer->length += text.length;
    buffer->at[buffer->length] = '\0';
}

void buffer_print(struct buffer *buffer, const char *format, ...)
{
    size_t room = buffer->size - buffer->length;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(buffer->at + buffer->length, room, format, arguments);
    va_end(arguments);
    if (length >= 0 && (size_t)length < room)
        buffer->length += (size_t)length;
    else
        buffer->overflowed = true;
    buffer->at[buffer->length] = '\0';
}

void buffer_list(struct buffer *buffer, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        buffer_print(buffer, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
}

struct span buffer_span(const struct buffer *buffer)
{
    return (struct span){buffer->at, buffer->length};
}

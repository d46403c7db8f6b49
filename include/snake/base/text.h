/* Scanning and writing text without allocation. Every parser reads through these, so a byte order
 * mark, any line ending, trailing spaces and letter case are dealt with in one place. */
#ifndef SNAKE_BASE_TEXT_H
#define SNAKE_BASE_TEXT_H

#include <stdarg.h>

#include "snake/base/common.h"

/* Somebody else's bytes; not terminated. */
struct span {
    const char *at;
    size_t length;
};

/* The arguments for "%.*s", cut to what a message can carry. */
#define SPAN_ARGS(span) (int)span_first(span, 40).length, (span).at
/* The same for a string that must fit so many characters. */
#define CUT_TO(characters, string) (int)span_first(span_of(string), characters).length, (string)

enum { UTF8_INVALID = -1, UTF8_MAX_BYTES = 4 };

/* As toupper(), whatever the locale. */
static inline char letter_capital(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

struct span span_of(const char *string);
/* Drops spaces, tabs and no-break spaces from both ends. */
struct span span_trim(struct span span);
struct span span_skip(struct span span, size_t count);
/* Drops a pair of quotes that encloses the whole span. */
struct span span_unquote(struct span span);
bool span_starts_with(struct span span, const char *prefix);
/* Compares without regard to case; '-', '_' and ' ' are one character. */
bool span_is(struct span span, const char *word);
/* The position of `span` in a NULL-terminated list by span_is(), or -1. */
int span_choice(struct span span, const char *const *choices);
/* Takes the next word off the front of `rest`; empty when none is left. */
struct span span_word(struct span *rest);
/* Takes what stands before `separator` off `rest`. Without one, takes all and returns false. */
bool span_split(struct span *rest, char separator, struct span *before);
/* These fail unless the whole span is a decimal number within the bounds. */
bool span_to_int(struct span span, int low, int high, int *value);
bool span_to_u32(struct span span, uint32_t *value);
/* Takes the first character off `rest`, which is not empty, and returns its code point. For bytes
 * that are not UTF-8 it takes one, and returns UTF8_INVALID. */
int utf8_next(struct span *rest);
/* The same, returning its bytes. */
struct span span_character(struct span *rest);
bool span_is_utf8(struct span span);
/* As many characters from its start as there are, up to a limit. */
struct span span_first(struct span span, int characters);
/* Copies what fits and terminates it. Control characters and broken UTF-8 become '?'. */
void span_copy(struct span span, char *to, size_t size);

struct lines {
    struct span rest;
    int number;        /* of the line last returned, from 1 */
    const char *start; /* of that line before trimming, for counting columns */
};

struct lines lines_of(struct span text);
/* The next line that is not blank, trimmed. */
bool lines_next(struct lines *lines, struct span *line);

/* Text that grows in a caller's array and is always terminated. */
struct buffer {
    char *at;
    size_t size, length;
    bool overflowed; /* something did not fit, and was left out whole */
};

#define BUFFER_OF(array) buffer_over(array, sizeof(array))

struct buffer buffer_over(char *memory, size_t size);
void buffer_add(struct buffer *buffer, struct span text);
void buffer_print(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds "a, b or c". */
void buffer_list(struct buffer *buffer, const char *const *choices);
struct span buffer_span(const struct buffer *buffer);

#endif

/* The lines of config and level files: `key = value`, `[section]` and comments.
 *
 * '#' or ';' starts a comment at the start of a line or after a space, outside quotes. In a free
 * text, '#' directly before a digit is a number sign: Cabinet #2. */
#ifndef SNAKE_BASE_INI_H
#define SNAKE_BASE_INI_H

#include "snake/base/report.h"

struct ini_line {
    enum { INI_SECTION, INI_KEY, INI_NONSENSE } kind;
    struct span name; /* of the section or the key; else the whole line */
    struct span rest; /* all that follows the ']' or the '=', trimmed */
};

/* The next line that is neither blank nor a comment. */
bool ini_next(struct lines *lines, struct ini_line *line);

struct ini_value {
    struct span value;   /* without its quotes */
    struct span comment; /* from its '#' or ';' */
    bool quoted;
};

/* Splits a line's rest, where a number or a word is expected. */
struct ini_value ini_value(struct span rest);
/* The same for a free text. Warns of a comment that may as well be a part of the text. */
struct ini_value ini_text(struct span rest, int line, struct report *report);
/* Writes a text in quotes from which ini_text() gets it back. */
void ini_write_text(const char *text, struct buffer *out);

#endif

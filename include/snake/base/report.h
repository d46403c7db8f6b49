/* What a parser found wrong: sentences fit for a user, each with its line and column. */
#ifndef SNAKE_BASE_REPORT_H
#define SNAKE_BASE_REPORT_H

#include "snake/base/text.h"

enum { REPORT_KEPT = 20, PROBLEM_SIZE = 240 };

struct problem {
    int line, column; /* from 1; 0 where there is none */
    char text[PROBLEM_SIZE];
};

struct report {
    int count;    /* all that were found; the first REPORT_KEPT are kept */
    int warnings; /* those of them that a cabinet lets pass */
    struct problem problems[REPORT_KEPT];
};

/* Returns false, so that a parser can `return report_add(...)`. The text is made printable.
 * With a NULL report it is dropped. */
bool report_add(struct report *report, int line, int column, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* For a mistake that release 1.0.0 let pass. Commands refuse the file, but a cabinet logs it and
 * keeps the level or the setting that it has been running with. */
void report_warn(struct report *report, int line, int column, const char *format, ...)
    PRINTF_LIKE(4, 5);

static inline int report_errors(const struct report *report)
{
    return report->count - report->warnings;
}

/* How many of the kept problems say the same as this one; 0 if an earlier one does. */
int report_times(const struct report *report, int index);

#define NOT_UTF8 "this is not UTF-8; save the file again, and choose UTF-8 as its encoding"

/* Call after parsing `text`. If there were mistakes and it is no plain text at all, that one cause
 * takes their place. */
void report_foreign_format(struct report *report, struct span text);

/* The reports on all of the owner's files together, for the screen. */

enum { MISTAKES_KEPT = 32 };

struct mistakes {
    int count; /* all that were found; the first MISTAKES_KEPT are kept */
    struct mistake {
        char file[64]; /* without its folder */
        int line;      /* the first that has it */
        int times;     /* that the file has it */
        char text[PROBLEM_SIZE];
    } list[MISTAKES_KEPT];
};

/* Takes the first few problems, each once, so that one file cannot crowd out the others. With NULL
 * for `mistakes` they are dropped. */
void mistakes_add(struct mistakes *mistakes, const char *path, const struct report *report);
/* "FILE: line 3: TEXT (4 times)". */
void mistake_write(const char *file, int line, int times, const char *text, struct buffer *out);

/* Finds the known word that a mistyped one was most likely meant to be. */

/* All zeros has considered nothing yet. */
struct suggestion {
    const char *word;
    int distance;
};

/* Takes `known` if it is nearer to `typed` than every word before it. */
void suggestion_consider(struct suggestion *suggestion, struct span typed, const char *known);

#endif

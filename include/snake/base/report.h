/* What a parser found wrong: sentences fit for a user, each with its line and column. */
#ifndef SNAKE_BASE_REPORT_H
#define SNAKE_BASE_REPORT_H

#include "snake/base/text.h"

enum { REPORT_KEPT = 20 };

struct problem {
    int line, column; /* from 1; 0 where there is none */
    char text[240];
};

struct report {
    int count; /* all that were found; the first REPORT_KEPT are kept */
    struct problem problems[REPORT_KEPT];
};

/* Returns false, so that a parser can `return report_add(...)`. The text is made printable.
 * With a NULL report it is dropped. */
bool report_add(struct report *report, int line, int column, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Finds the known word that a mistyped one was most likely meant to be. */

/* All zeros has considered nothing yet. */
struct suggestion {
    const char *word;
    int distance;
};

/* Takes `known` if it is nearer to `typed` than every word before it. */
void suggestion_consider(struct suggestion *suggestion, struct span typed, const char *known);

#endif

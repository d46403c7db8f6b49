#include "snake/base/report.h"

#include <stdio.h>

bool report_add(struct report *report, int line, int column, const char *format, ...)
{
    if (!report)
        return false;
    if (report->count < REPORT_KEPT) {
        struct problem *problem = &report->problems[report->count];
        char raw[sizeof problem->text];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(raw, sizeof raw, format, arguments);
        va_end(arguments);
        span_copy(span_of(raw), problem->text, sizeof problem->text);
        problem->line = line;
        problem->column = column;
    }
    report->count++;
    return false;
}

enum { LONGEST_WORD = 40 };

/* Levenshtein's distance, one row at a time. */
static int edit_distance(struct span typed, const char *known)
{
    int length = typed.length < LONGEST_WORD ? (int)typed.length : LONGEST_WORD;
    int row[LONGEST_WORD + 1] = {0};
    for (int i = 0; i <= length; i++)
        row[i] = i;
    for (; *known; known++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int replaced = diagonal + ((typed.at[i - 1] | ' ') != (*known | ' '));
            diagonal = row[i];
            row[i] = min_int(replaced, min_int(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

void suggestion_consider(struct suggestion *suggestion, struct span typed, const char *known)
{
    int distance = edit_distance(typed, known);
    if (!suggestion->word || distance < suggestion->distance)
        *suggestion = (struct suggestion){known, distance};
}

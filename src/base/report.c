#include "snake/base/report.h"

#include <stdio.h>
#include <string.h>

PRINTF_LIKE(4, 0)
static void add(struct report *report, int line, int column, const char *format, va_list arguments)
{
    if (report->count < REPORT_KEPT) {
        struct problem *problem = &report->problems[report->count];
        char raw[sizeof problem->text];
        vsnprintf(raw, sizeof raw, format, arguments);
        span_copy(span_of(raw), problem->text, sizeof problem->text);
        problem->line = line;
        problem->column = column;
    }
    report->count++;
}

bool report_add(struct report *report, int line, int column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (report)
        add(report, line, column, format, arguments);
    va_end(arguments);
    return false;
}

void report_warn(struct report *report, int line, int column, const char *format, ...)
{
    if (!report)
        return;
    va_list arguments;
    va_start(arguments, format);
    add(report, line, column, format, arguments);
    va_end(arguments);
    report->warnings++;
}

int report_times(const struct report *report, int index)
{
    int times = 0;
    for (int i = 0; i < min_int(report->count, REPORT_KEPT); i++) {
        if (strcmp(report->problems[i].text, report->problems[index].text) != 0)
            continue;
        if (i < index)
            return 0;
        times++;
    }
    return times;
}

void report_foreign_format(struct report *report, struct span text)
{
    enum { BEGINNING = 256 };
    static const char *const FORMATS[][3] = {
        {"{\\rtf", "RTF (rich text)", ". In TextEdit, choose Format > Make Plain Text"},
        {"PK\x03\x04", "a spreadsheet's or word processor's own format, or a ZIP file"},
        {"\xd0\xcf\x11\xe0", "an Excel or Word file"},
        {"%PDF", "PDF"},
        {"<?xml", "XML"},
        {"<!DOCTYPE", "a web page"},
        {"<html", "a web page"},
    };
    if (report_errors(report) == 0)
        return;
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        if (span_starts_with(lines_of(text).rest, FORMATS[i][0])) {
            *report = (struct report){0};
            report_add(report, 0, 0, "this is %s; save it as plain text%s", FORMATS[i][1],
                       FORMATS[i][2] ? FORMATS[i][2] : "");
            return;
        }
    }
    if (text.length > 0 && memchr(text.at, 0, text.length < BEGINNING ? text.length : BEGINNING)) {
        *report = (struct report){0};
        report_add(report, 0, 0, NOT_UTF8);
    }
}

void mistakes_add(struct mistakes *mistakes, const char *path, const struct report *report)
{
    enum { MOST_OF_A_FILE = 5 };
    const char *slash = strrchr(path, '/');
    for (int i = 0, taken = 0; mistakes && i < min_int(report->count, REPORT_KEPT); i++) {
        int times = report_times(report, i);
        if (times == 0 || taken++ >= MOST_OF_A_FILE || mistakes->count++ >= MISTAKES_KEPT)
            continue;
        struct mistake *mistake = &mistakes->list[mistakes->count - 1];
        span_copy(span_of(slash ? slash + 1 : path), mistake->file, sizeof mistake->file);
        mistake->line = report->problems[i].line;
        mistake->times = times;
        memcpy(mistake->text, report->problems[i].text, sizeof mistake->text);
    }
}

void mistake_write(const char *file, int line, int times, const char *text, struct buffer *out)
{
    buffer_print(out, "%s: ", file);
    if (line)
        buffer_print(out, "line %d: ", line);
    buffer_print(out, "%s", text);
    if (times > 1)
        buffer_print(out, " (%d times)", times);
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

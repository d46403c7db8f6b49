#include "snake/os/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <syslog.h>

enum { MAX_MESSAGE = 1024 };

/* `priority` is syslog's, which the journal takes from the front of a line. */
PRINTF_LIKE(2, 0) static void log_line(int priority, const char *format, va_list arguments)
{
    char raw[MAX_MESSAGE], clean[MAX_MESSAGE];
    vsnprintf(raw, sizeof raw, format, arguments);
    span_copy(span_of(raw), clean, sizeof clean);
    if (getenv("JOURNAL_STREAM") && getenv("NOTIFY_SOCKET"))
        fprintf(stderr, "<%d>%s\n", priority, clean);
    else
        fprintf(stderr, "snake-kiosk: %s\n", clean);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_line(LOG_ERR, format, arguments);
    va_end(arguments);
}

void log_info(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_line(LOG_INFO, format, arguments);
    va_end(arguments);
}

void log_report(const char *file, const struct report *report)
{
    for (int i = 0; i < min_int(report->count, REPORT_KEPT); i++) {
        const struct problem *problem = &report->problems[i];
        if (problem->column)
            log_error("%s:%d:%d: %s", file, problem->line, problem->column, problem->text);
        else if (problem->line)
            log_error("%s: line %d: %s", file, problem->line, problem->text);
        else
            log_error("%s: %s", file, problem->text);
    }
    if (report->count > REPORT_KEPT)
        log_error("%s: and %d more", file, report->count - REPORT_KEPT);
}

void log_mistakes(const struct mistakes *mistakes, int first)
{
    for (int i = first; i < min_int(mistakes->count, MISTAKES_KEPT); i++) {
        const struct mistake *mistake = &mistakes->list[i];
        if (mistake->line)
            log_error("%s: line %d: %s", mistake->file, mistake->line, mistake->text);
        else
            log_error("%s: %s", mistake->file, mistake->text);
    }
}

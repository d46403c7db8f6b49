#include "snake/os/log.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>

enum { MAX_MESSAGE = 1024, ERRORS_REMEMBERED = 8 };

static struct {
    pthread_mutex_t lock;
    bool say_once;
    char errors[ERRORS_REMEMBERED][MAX_MESSAGE]; /* the latest since the last news */
    int next;
} said = {.lock = PTHREAD_MUTEX_INITIALIZER};

void log_set_say_once(bool once)
{
    said.say_once = once;
}

static bool is_repeat(int priority, const char *message)
{
    bool known = false;
    pthread_mutex_lock(&said.lock);
    for (int i = 0; i < ERRORS_REMEMBERED; i++) {
        if (priority != LOG_ERR)
            said.errors[i][0] = '\0';
        known |= strcmp(said.errors[i], message) == 0;
    }
    if (priority == LOG_ERR && !known) {
        memcpy(said.errors[said.next], message, strlen(message) + 1);
        said.next = (said.next + 1) % ERRORS_REMEMBERED;
    }
    pthread_mutex_unlock(&said.lock);
    return known;
}

/* `priority` is syslog's, which the journal takes from the front of a line. */
PRINTF_LIKE(2, 0) static void log_line(int priority, const char *format, va_list arguments)
{
    char raw[MAX_MESSAGE], clean[MAX_MESSAGE];
    vsnprintf(raw, sizeof raw, format, arguments);
    span_copy(span_of(raw), clean, sizeof clean);
    if (said.say_once && is_repeat(priority, clean))
        return;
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

static void log_mistake(const char *file, int line, int times, const char *text)
{
    char memory[MAX_MESSAGE];
    struct buffer sentence = BUFFER_OF(memory);
    mistake_write(file, line, times, text, &sentence);
    log_error("%s", sentence.at);
}

void log_report(const char *file, const struct report *report)
{
    for (int i = 0; i < min_int(report->count, REPORT_KEPT); i++) {
        const struct problem *problem = &report->problems[i];
        int times = said.say_once ? report_times(report, i) : 1;
        if (times == 1 && problem->column)
            log_error("%s:%d:%d: %s", file, problem->line, problem->column, problem->text);
        else if (times > 0)
            log_mistake(file, problem->line, times, problem->text);
    }
    if (report->count > REPORT_KEPT)
        log_error("%s: and %d more", file, report->count - REPORT_KEPT);
}

void log_mistakes(const struct mistakes *mistakes, int first)
{
    for (int i = first; i < min_int(mistakes->count, MISTAKES_KEPT); i++) {
        const struct mistake *mistake = &mistakes->list[i];
        log_mistake(mistake->file, mistake->line, mistake->times, mistake->text);
    }
}

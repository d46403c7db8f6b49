/* Messages for the owner, on stderr. Control characters in them are made harmless. */
#ifndef SNAKE_OS_LOG_H
#define SNAKE_OS_LOG_H

#include "snake/base/report.h"

/* What failed, why, and what to do: "snake-kiosk: cannot open X: cause. Cure." */
void log_error(const char *format, ...) PRINTF_LIKE(1, 2);
void log_info(const char *format, ...) PRINTF_LIKE(1, 2);
/* For a program that runs for months. From now on an error is said once, and again only after
 * log_info() has had news; and a report gives a repeated problem's first place alone. */
void log_set_say_once(bool once);
/* Each problem as "FILE:LINE:COLUMN: text". */
void log_report(const char *file, const struct report *report);
/* The same, from the one numbered `first`. */
void log_mistakes(const struct mistakes *mistakes, int first);

#endif

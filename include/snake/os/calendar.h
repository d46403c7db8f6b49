/* The date, and whether to believe it. Most Pis have no clock that runs while they are off, and
 * start at the time of their last shutdown. */
#ifndef SNAKE_OS_CALENDAR_H
#define SNAKE_OS_CALENDAR_H

#include <stdbool.h>
#include <time.h>

/* The local date, as a number such as 20270131. It is 0 for a time before this program's. */
int calendar_day(time_t now);
/* Whether a time server has set the clock, or a real-time clock agrees with it. `root` is "", or a
 * folder that stands for / and for the kernel. */
bool calendar_is_trusted(const char *root, time_t now);

#endif

#include "snake/os/calendar.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/timex.h>
#endif

#include "snake/os/file.h"

enum {
    FIRST_YEAR = 2025,
    RTC_TOLERANCE = 15 * 3600, /* seconds, since it may keep local time */
};

int calendar_day(time_t now)
{
    struct tm local;
    if (!localtime_r(&now, &local) || local.tm_year < FIRST_YEAR - 1900 ||
        local.tm_year > 9999 - 1900)
        return 0;
    return ((local.tm_year + 1900) * 100 + local.tm_mon + 1) * 100 + local.tm_mday;
}

/* The service's ProtectClock= refuses even this question, so there only the other two count. */
static bool kernel_is_synchronised(void)
{
#ifdef __linux__
    struct timex query = {0};
    return adjtimex(&query) >= 0 && !(query.status & STA_UNSYNC);
#else
    return false;
#endif
}

static bool timesyncd_is_synchronised(const char *root)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/run/systemd/timesync/synchronized", root);
    return access(path, F_OK) == 0;
}

/* It is not enough that there is one: a Pi 5's starts in 1970 unless it has a battery. */
static bool rtc_agrees(const char *root, time_t now)
{
    char path[PATH_MAX], memory[32];
    struct buffer text = BUFFER_OF(memory);
    snprintf(path, sizeof path, "%s/sys/class/rtc/rtc0/since_epoch", root);
    if (file_read_at(AT_FDCWD, path, &text) < 0)
        return false;
    long long seconds = strtoll(memory, NULL, 10);
    return seconds > (long long)now - RTC_TOLERANCE && seconds < (long long)now + RTC_TOLERANCE;
}

bool calendar_is_trusted(const char *root, time_t now)
{
    return timesyncd_is_synchronised(root) || (!*root && kernel_is_synchronised()) ||
           rtc_agrees(root, now);
}

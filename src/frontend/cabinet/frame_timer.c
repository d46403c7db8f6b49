#include "frame_timer.h"

#include <errno.h>
#include <sys/timerfd.h>
#include <unistd.h>

int frame_timer_open(void)
{
    int frame_timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    if (frame_timer < 0)
        return -errno;
    frame_timer_run(frame_timer, true);
    return frame_timer;
}

void frame_timer_run(int frame_timer, bool running)
{
    struct timespec period = {.tv_nsec = running ? 1000000000 / TICKS_PER_SECOND : 0};
    timerfd_settime(frame_timer, 0, &(struct itimerspec){period, period}, NULL);
}

uint64_t frame_timer_take(int frame_timer)
{
    uint64_t due;
    return read(frame_timer, &due, sizeof due) == (ssize_t)sizeof due ? due : 0;
}

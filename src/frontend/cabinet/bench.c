#include "snake/frontend/bench.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "frame_timer.h"
#include "monitor.h"
#include "snake/display/console.h"
#include "snake/os/clock.h"
#include "snake/os/log.h"

enum { REPAINTS = 15 };

struct bench {
    struct monitor monitor;
    int frame_timer;
    struct bench_game bench_game;
    struct arcade *arcade;
    struct screen screen;
};

/* Returns the ticks that were missed. */
static int await_tick(int frame_timer)
{
    uint64_t due;
    while ((due = frame_timer_take(frame_timer)) == 0)
        poll(&(struct pollfd){.fd = frame_timer, .events = POLLIN}, 1, -1);
    return due > BENCH_GAME_TICKS ? BENCH_GAME_TICKS : (int)due - 1;
}

static void finish_frame(struct bench *bench, int64_t start, struct frame_times *times)
{
    arcade_draw(bench->arcade, &bench->screen);
    times->bytes += display_show(bench->monitor.display, &bench->screen);
    times->nanoseconds[times->count++] = clock_nanoseconds() - start;
}

/* A repaint is what a change of scene costs at worst. */
static int time_repaints(struct bench *bench, struct frame_times *times)
{
    while (times->count < REPAINTS) {
        await_tick(bench->frame_timer);
        int result = display_resume(bench->monitor.display);
        if (result < 0)
            return result;
        finish_frame(bench, clock_nanoseconds(), times);
    }
    return 0;
}

static int time_play(struct bench *bench, int ticks, struct bench_result *measured)
{
    frame_timer_take(bench->frame_timer);
    for (int tick = 0; tick < min_int(ticks, bench->bench_game.ticks); tick++) {
        measured->late_frames += await_tick(bench->frame_timer);
        int64_t start = clock_nanoseconds();
        int result = display_check(bench->monitor.display);
        if (result < 0)
            return result;
        bench_game_tick(&bench->bench_game, bench->arcade, tick);
        finish_frame(bench, start, &measured->play);
    }
    return 0;
}

static int compare_times(const void *a, const void *b)
{
    int64_t left = *(const int64_t *)a, right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

static void sort_times(struct frame_times *times)
{
    qsort(times->nanoseconds, (size_t)times->count, sizeof *times->nanoseconds, compare_times);
}

static int time_frames(struct bench *bench, int ticks, struct bench_result *measured)
{
    measured->display = display_info(bench->monitor.display);
    snprintf(measured->device, sizeof measured->device, "%s", measured->display.device);
    measured->display.device = measured->device;
    screen_init(&bench->screen, measured->display.viewport);
    int result = bench->frame_timer = frame_timer_open();
    if (result >= 0)
        result = time_repaints(bench, &measured->repaints);
    if (result >= 0)
        result = time_play(bench, ticks, measured);
    if (result < 0)
        log_error("cannot go on drawing on %s: %s", measured->device, strerror(-result));
    if (bench->frame_timer >= 0)
        close(bench->frame_timer);
    sort_times(&measured->repaints);
    sort_times(&measured->play);
    return result;
}

static int time_on_console(struct bench *bench, int ticks, struct bench_result *measured)
{
    char memory[500];
    struct buffer why = BUFFER_OF(memory);
    struct console *console;
    int result = console_open(&console, &why);
    if (result < 0) {
        log_error("%s", why.at);
        return result;
    }
    result = time_frames(bench, ticks, measured);
    monitor_close(&bench->monitor);
    console_close(console);
    return result;
}

int bench_run(struct bench_result *measured, const struct settings *settings, int ticks)
{
    struct bench *bench = calloc(1, sizeof *bench);
    struct arcade *arcade = calloc(1, arcade_size());
    if (!bench || !arcade) {
        log_error("cannot start: out of memory");
        free(bench);
        free(arcade);
        return -ENOMEM;
    }
    bench->arcade = arcade;
    memset(measured, 0, sizeof *measured);
    monitor_configure(&bench->monitor, settings);
    int result = monitor_connect(&bench->monitor);
    if (result >= 0) {
        bench_game_record(&bench->bench_game, bench->arcade);
        bench_game_begin(&bench->bench_game, bench->arcade);
        result = time_on_console(bench, ticks, measured);
    }
    monitor_close(&bench->monitor);
    free(arcade);
    free(bench);
    return result;
}

/* Times the recorded game of arcade/bench_game.h on a real display, at the real pace. */
#ifndef SNAKE_FRONTEND_BENCH_H
#define SNAKE_FRONTEND_BENCH_H

#include "snake/arcade/bench_game.h"
#include "snake/display/display.h"

struct frame_times {
    int count;
    int64_t nanoseconds[BENCH_GAME_TICKS]; /* of tick, draw, compare and paint; shortest first */
    uint64_t bytes;                        /* written in all of them */
};

struct bench_result {
    char device[SETTING_TEXT_SIZE];
    struct display_info display;
    struct frame_times play, repaints;
    int late_frames; /* ticks of play that passed without a frame of their own */
};

/* Takes the display that `settings` name, and the console, for `ticks` and a moment more. Returns
 * 0, or a negative errno after logging why. */
int bench_run(struct bench_result *measured, const struct settings *settings, int ticks);

#endif

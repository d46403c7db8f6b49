/* What the benchmark's parts share. docs/performance.md gives the method. */
#ifndef SNAKE_TESTS_BENCH_BENCH_H
#define SNAKE_TESTS_BENCH_BENCH_H

#include <time.h>

#include "arcade/internal.h"
#include "snake/arcade/bench_game.h"
#include "snake/render/painter.h"

enum { RUNS = 15, WIDTH = 1920, HEIGHT = 1080 };

/* A framebuffer in ordinary memory, with its painter and its screen. */
struct canvas {
    struct surface surface;
    struct painter *painter;
    struct screen screen;
};

extern struct arcade arcade;
extern struct bench_game bench_game;

/* RGB565 with 2 `bytes`, and XRGB with 4. */
struct canvas *canvas_open(int width, int height, int bytes, const struct view *view);
void canvas_close(struct canvas *canvas);
size_t canvas_size(const struct canvas *canvas);
/* Draws the arcade and paints what changed. Returns the bytes written. */
size_t canvas_show(struct canvas *canvas);
/* Ticks and draws the arcade's countdown, as a cabinet does, which gets its art ready. */
void canvas_count_down(struct canvas *canvas);

/* A game to measure, which is the same every time. */
struct workload {
    int frames;
    void (*begin)(void);
    void (*tick)(int tick);
};

/* The recorded game; and four long snakes among bursts, each circling in a quarter of the board. */
extern const struct workload CLASSIC, BUSIEST;

/* This thread's own time, which other programs on the machine disturb less than a clock's. */
static inline int64_t cpu_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Sorts them. */
double median(double *values, int count);
_Noreturn void give_up(const char *what);

/* Ends the benchmark: a figure from a run that did the wrong work would be a lie. */
static inline void require(bool condition, const char *what)
{
    if (!condition)
        give_up(what);
}

struct play_cost {
    double nanoseconds, bytes; /* means for a frame */
};

struct play_cost measure_play(struct canvas *canvas, const struct workload *workload);

/* The two baselines. Each gives the mean nanoseconds for a frame; the limit's is of Classic. */
struct sdl_baseline *sdl_open(const struct workload *workload, int bytes);
double sdl_measure(struct sdl_baseline *sdl);
void sdl_close(struct sdl_baseline *sdl);
struct limit_baseline *limit_open(int bytes);
double limit_measure(struct limit_baseline *limit);
double limit_cells(const struct limit_baseline *limit);
void limit_close(struct limit_baseline *limit);

struct worst_frame {
    double nanoseconds, copy_nanoseconds;
    const char *scene;
};

struct worst_frame measure_worst_frame(int bytes);
/* The bytes written in frames whose pixels are the same as before, where nothing animates. */
double measure_still_bytes(void);
double measure_long_step(void);
double measure_press_to_pixel(void);

#endif

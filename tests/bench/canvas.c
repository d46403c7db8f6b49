#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/view/hud.h"
#include "bench.h"

struct arcade arcade;
struct bench_game bench_game;

_Noreturn void give_up(const char *what)
{
    fprintf(stderr, "bench: this does not hold: %s\n", what);
    abort();
}

static int compare(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

size_t canvas_size(const struct canvas *canvas)
{
    return canvas->surface.stride * (size_t)canvas->surface.height;
}

struct canvas *canvas_open(int width, int height, int bytes, const struct view *view)
{
    char memory[300];
    struct buffer why = BUFFER_OF(memory);
    struct canvas *canvas = calloc(1, sizeof *canvas);
    require(canvas, "there is memory");
    canvas->surface = (struct surface){NULL, width, height, (size_t)(width * bytes),
                                       bytes == 2 ? PIXELS_RGB565 : PIXELS_XRGB8888};
    canvas->surface.pixels = aligned_alloc(4096, (canvas_size(canvas) + 4095) / 4096 * 4096);
    require(canvas->surface.pixels &&
                painter_open(&canvas->painter, &canvas->surface, 1, view, &why) == 0,
            memory);
    memset(canvas->surface.pixels, 1, canvas_size(canvas));
    screen_init(&canvas->screen, painter_viewport(canvas->painter));
    painter_show(canvas->painter, 0, &canvas->screen);
    return canvas;
}

void canvas_close(struct canvas *canvas)
{
    painter_close(canvas->painter);
    free(canvas->surface.pixels);
    free(canvas);
}

size_t canvas_show(struct canvas *canvas)
{
    arcade_draw(&arcade, &canvas->screen);
    return painter_show(canvas->painter, 0, &canvas->screen);
}

void canvas_count_down(struct canvas *canvas)
{
    for (int age = 0; age < SECONDS(2); age++) {
        arcade_draw(&arcade, &canvas->screen);
        struct field field = field_of(&canvas->screen, &arcade.match.game);
        preload_match(&arcade, &field, age);
        painter_show(canvas->painter, 0, &canvas->screen);
    }
}

static void begin_classic(void)
{
    bench_game_begin(&bench_game, &arcade);
}

static void tick_classic(int tick)
{
    bench_game_tick(&bench_game, &arcade, tick);
}

const struct workload CLASSIC = {BENCH_GAME_TICKS, begin_classic, tick_classic};

struct play_cost measure_play(struct canvas *canvas, const struct workload *workload)
{
    size_t bytes = 0;
    workload->begin();
    canvas_count_down(canvas);
    int64_t start = cpu_nanoseconds();
    for (int tick = 0; tick < workload->frames; tick++) {
        workload->tick(tick);
        bytes += canvas_show(canvas);
    }
    return (struct play_cost){(double)(cpu_nanoseconds() - start) / workload->frames,
                              (double)bytes / workload->frames};
}

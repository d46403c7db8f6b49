#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

struct canvas *canvas_open(int width, int height, int bytes, struct view view)
{
    static const struct pixel_format RGB565 = {2, {11, 5}, {5, 6}, {0, 5}},
                                     XRGB = {4, {16, 8}, {8, 8}, {0, 8}};
    struct canvas *canvas = calloc(1, sizeof *canvas);
    require(canvas, "there is memory");
    canvas->surface =
        (struct surface){NULL, width, height, (size_t)(width * bytes), bytes == 2 ? RGB565 : XRGB};
    canvas->surface.pixels = aligned_alloc(4096, (canvas_size(canvas) + 4095) / 4096 * 4096);
    require(canvas->surface.pixels && painter_open(&canvas->painter, &canvas->surface, &view) == 0,
            "the painter opens");
    memset(canvas->surface.pixels, 1, canvas_size(canvas));
    screen_init(&canvas->screen, painter_layout(canvas->painter)->columns,
                painter_layout(canvas->painter)->rows);
    painter_show(canvas->painter, &canvas->screen);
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
    return painter_show(canvas->painter, &canvas->screen);
}

size_t canvas_cell_offset(const struct canvas *canvas, int across, int down)
{
    const struct layout *layout = painter_layout(canvas->painter);
    return (size_t)(layout->top + down * layout->cell_height) * canvas->surface.stride +
           (size_t)((layout->left + across * layout->cell_width) * canvas->surface.format.bytes);
}

struct play_cost measure_play(struct canvas *canvas)
{
    size_t bytes = 0;
    bench_game_begin(&bench_game, &arcade);
    canvas_show(canvas);
    int64_t start = clock_nanoseconds();
    for (int tick = 0; tick < bench_game.ticks; tick++) {
        bench_game_tick(&bench_game, &arcade, tick);
        bytes += canvas_show(canvas);
    }
    return (struct play_cost){(double)(clock_nanoseconds() - start) / bench_game.ticks,
                              (double)bytes / bench_game.ticks};
}

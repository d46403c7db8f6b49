/* The least that this design could cost: in each frame one clear and one compare of a screen, and
 * a plain copy of just those cells whose pixels changed, which are found beforehand. */
#include <stdlib.h>
#include <string.h>

#include "bench.h"

struct limit_baseline {
    struct canvas *canvas;
    size_t row_bytes;
    int cell_rows;
    uint8_t *cell; /* where every copy comes from */
    uint8_t drawn[sizeof(struct screen)], shown[sizeof(struct screen)];
    int ends[BENCH_GAME_TICKS];
    size_t offsets[BENCH_GAME_TICKS * 64];
};

/* Brings `before` up to date, and says whether that changed it. */
static bool take_cell(const struct limit_baseline *limit, uint8_t *before, size_t offset)
{
    bool changed = false;
    for (int y = 0; y < limit->cell_rows; y++, offset += limit->canvas->surface.stride) {
        const uint8_t *now = limit->canvas->surface.pixels + offset;
        if (memcmp(before + offset, now, limit->row_bytes) != 0) {
            memcpy(before + offset, now, limit->row_bytes);
            changed = true;
        }
    }
    return changed;
}

struct limit_baseline *limit_open(int bytes)
{
    struct limit_baseline *limit = calloc(1, sizeof *limit);
    require(limit, "there is memory");
    struct canvas *canvas = limit->canvas = canvas_open(WIDTH, HEIGHT, bytes, (struct view){0});
    const struct layout *layout = painter_layout(canvas->painter);
    uint8_t *before = malloc(canvas_size(canvas));
    limit->row_bytes = (size_t)layout->cell_width * (size_t)bytes;
    limit->cell_rows = layout->cell_height;
    limit->cell = calloc(limit->row_bytes, (size_t)limit->cell_rows);
    require(before && limit->cell, "there is memory");
    bench_game_begin(&bench_game, &arcade);
    canvas_show(canvas);
    memcpy(before, canvas->surface.pixels, canvas_size(canvas));
    for (int tick = 0, count = 0; tick < bench_game.ticks; limit->ends[tick++] = count) {
        bench_game_tick(&bench_game, &arcade, tick);
        canvas_show(canvas);
        for (int i = 0; i < layout->across * layout->down; i++) {
            size_t offset = canvas_cell_offset(canvas, i % layout->across, i / layout->across);
            require(count < COUNT_OF(limit->offsets), "there is room for the changes");
            if (take_cell(limit, before, offset))
                limit->offsets[count++] = offset;
        }
    }
    free(before);
    return limit;
}

double limit_measure(struct limit_baseline *limit)
{
    const struct surface *surface = &limit->canvas->surface;
    int differences = 0;
    int64_t start = clock_nanoseconds();
    for (int tick = 0, next = 0; tick < bench_game.ticks; tick++) {
        memset(limit->drawn, 0, sizeof limit->drawn);
        __asm__ volatile("" ::: "memory"); /* or the compiler would know the answer */
        differences += memcmp(limit->drawn, limit->shown, sizeof limit->drawn) != 0;
        for (; next < limit->ends[tick]; next++)
            for (int y = 0; y < limit->cell_rows; y++)
                memcpy(surface->pixels + limit->offsets[next] + (size_t)y * surface->stride,
                       limit->cell + (size_t)y * limit->row_bytes, limit->row_bytes);
    }
    double nanoseconds = (double)(clock_nanoseconds() - start);
    require(differences == 0, "the compare ran to the end");
    return nanoseconds / bench_game.ticks;
}

void limit_close(struct limit_baseline *limit)
{
    canvas_close(limit->canvas);
    free(limit->cell);
    free(limit);
}

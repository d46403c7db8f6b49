/* The least that a frame could cost: a plain copy of just those cells whose pixels changed, which
 * are found beforehand. The cells are the board's, and their grid goes on over the whole screen. */
#include <stdlib.h>

#include "arcade/view/field_layout.h"
#include "bench.h"

struct limit_baseline {
    struct canvas *canvas;
    uint8_t *cell; /* where every copy comes from */
    int ends[BENCH_GAME_TICKS];
    struct rect changed[BENCH_GAME_TICKS * 64];
};

static size_t offset_of(const struct surface *surface, struct rect cell)
{
    return (size_t)cell.y * surface->stride + (size_t)(cell.x * surface->format.bytes);
}

/* Brings `before` up to date, and says whether that changed it. */
static bool take_cell(const struct surface *surface, uint8_t *before, struct rect cell)
{
    size_t offset = offset_of(surface, cell),
           length = (size_t)cell.width * (size_t)surface->format.bytes;
    bool changed = false;
    for (int y = 0; y < cell.height; y++, offset += surface->stride) {
        changed |= memcmp(before + offset, surface->pixels + offset, length) != 0;
        memcpy(before + offset, surface->pixels + offset, length);
    }
    return changed;
}

static int take_frame(struct limit_baseline *limit, uint8_t *before, struct rect cell, int count)
{
    for (int y = cell.y % cell.height - cell.height; y < HEIGHT; y += cell.height) {
        for (int x = cell.x % cell.width - cell.width; x < WIDTH; x += cell.width) {
            struct rect part = rect_intersection((struct rect){x, y, cell.width, cell.height},
                                                 (struct rect){0, 0, WIDTH, HEIGHT});
            require(count < COUNT_OF(limit->changed), "there is room for the changes");
            if (!rect_is_empty(part) && take_cell(&limit->canvas->surface, before, part))
                limit->changed[count++] = part;
        }
    }
    return count;
}

struct limit_baseline *limit_open(int bytes)
{
    struct limit_baseline *limit = calloc(1, sizeof *limit);
    require(limit, "there is memory");
    struct canvas *canvas = limit->canvas = canvas_open(WIDTH, HEIGHT, bytes, &(struct view){0});
    CLASSIC.begin();
    canvas_show(canvas);
    struct rect cell = field_of(&canvas->screen, &arcade.match.game).first_cell;
    uint8_t *before = malloc(canvas_size(canvas));
    limit->cell = calloc((size_t)cell.width * (size_t)bytes, (size_t)cell.height);
    require(before && limit->cell, "there is memory");
    memcpy(before, canvas->surface.pixels, canvas_size(canvas));
    for (int tick = 0, count = 0; tick < CLASSIC.frames; limit->ends[tick++] = count) {
        CLASSIC.tick(tick);
        if (canvas_show(canvas) > 0)
            count = take_frame(limit, before, cell, count);
    }
    free(before);
    return limit;
}

double limit_cells(const struct limit_baseline *limit)
{
    return (double)limit->ends[CLASSIC.frames - 1] / CLASSIC.frames;
}

double limit_measure(struct limit_baseline *limit)
{
    const struct surface *surface = &limit->canvas->surface;
    int64_t start = cpu_nanoseconds();
    for (int i = 0; i < limit->ends[CLASSIC.frames - 1]; i++) {
        struct rect cell = limit->changed[i];
        size_t length = (size_t)cell.width * (size_t)surface->format.bytes;
        uint8_t *to = surface->pixels + offset_of(surface, cell);
        for (int y = 0; y < cell.height; y++, to += surface->stride)
            memcpy(to, limit->cell + (size_t)y * length, length);
    }
    return (double)(cpu_nanoseconds() - start) / CLASSIC.frames;
}

void limit_close(struct limit_baseline *limit)
{
    canvas_close(limit->canvas);
    free(limit->cell);
    free(limit);
}

/* Runs frames for callgrind to count: `make bench-instructions`.
 *
 * A Pi Zero has no vector unit, so this is built for the general registers alone, and the C
 * library's three vector routines are replaced by ones that move 32 bits at a time. */
#include <string.h>
#include <valgrind/callgrind.h>

#include "../bench.h"
#include "support/rig.h"
#include "support/tour.h"

enum { FRAMES_A_STOP = 120 };

typedef uint32_t __attribute__((may_alias, aligned(1))) word;

/* The labels are the names that the linker's --wrap looks for. */
void *word_memcpy(void *to, const void *from, size_t size) __asm__("__wrap_memcpy");
void *word_memset(void *to, int value, size_t size) __asm__("__wrap_memset");
int word_memcmp(const void *a, const void *b, size_t size) __asm__("__wrap_memcmp");

void *word_memcpy(void *to, const void *from, size_t size)
{
    size_t at = 0;
#pragma GCC unroll 8
    for (; at + sizeof(word) <= size; at += sizeof(word))
        *(word *)((uint8_t *)to + at) = *(const word *)((const uint8_t *)from + at);
    for (; at < size; at++)
        ((uint8_t *)to)[at] = ((const uint8_t *)from)[at];
    return to;
}

void *word_memset(void *to, int value, size_t size)
{
    size_t at = 0;
#pragma GCC unroll 8
    for (; at + sizeof(word) <= size; at += sizeof(word))
        *(word *)((uint8_t *)to + at) = (uint8_t)value * 0x01010101U;
    for (; at < size; at++)
        ((uint8_t *)to)[at] = (uint8_t)value;
    return to;
}

int word_memcmp(const void *a, const void *b, size_t size)
{
    const uint8_t *left = a, *right = b;
    size_t at = 0;
    while (at + sizeof(word) <= size && *(const word *)(left + at) == *(const word *)(right + at))
        at += sizeof(word);
    while (at < size && left[at] == right[at])
        at++;
    return at == size ? 0 : left[at] - right[at];
}

/* Ends a count. The label tells summarise.awk how many frames it held, of what, and where. */
static void tally(int frames, const char *kind, const char *name)
{
    char memory[80];
    struct buffer label = BUFFER_OF(memory);
    buffer_print(&label, "%d %s %s", frames, kind, name);
    CALLGRIND_DUMP_STATS_AT(label.at);
}

static void run_frames(struct canvas *canvas, int frames, const char *kind, const char *name)
{
    CALLGRIND_ZERO_STATS;
    for (int i = 0; i < frames; i++) {
        arcade_tick(&arcade);
        canvas_show(canvas);
    }
    tally(frames, kind, name);
}

int main(void)
{
    struct canvas *canvas = canvas_open(WIDTH, HEIGHT, 2, (struct view){0});
    bench_game_record(&bench_game, &arcade);
    bench_game_begin(&bench_game, &arcade);
    canvas_show(canvas);
    CALLGRIND_ZERO_STATS;
    for (int tick = 0; tick < bench_game.ticks; tick++) {
        bench_game_tick(&bench_game, &arcade, tick);
        canvas_show(canvas);
    }
    tally(bench_game.ticks, "play", "classic");
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        run_frames(canvas, 1, "change", stop->name);
        run_frames(canvas, FRAMES_A_STOP, "scene", stop->name);
    }
    canvas_close(canvas);
    return 0;
}

/* A mapper on the bench: events go in, and what comes out is written down as "+up -up". */
#ifndef SNAKE_TESTS_UNIT_INPUT_FIXTURE_H
#define SNAKE_TESTS_UNIT_INPUT_FIXTURE_H

#include "input/mapper.h"
#include "snake/base/text.h"
#include "support/check.h"

static struct {
    struct mapper mapper;
    int64_t now;
    struct press last;
    char text[1024];
    struct buffer heard;
} bench;

static inline void bench_note_press(void *context __attribute__((unused)),
                                    const struct press *press)
{
    bench.last = *press;
    buffer_print(&bench.heard, " %c", press->down ? '+' : '-');
    if (press->key_set)
        buffer_print(&bench.heard, "p%d-", press->key_set + 1);
    if (press->action == ACTION_NONE)
        buffer_print(&bench.heard, "%d", press->control);
    else
        buffer_print(&bench.heard, "%s", ACTION_NAMES[press->action]);
}

static inline void bench_note_chord(void *context __attribute__((unused)), enum chord chord)
{
    buffer_print(&bench.heard, " chord%d", chord);
}

static inline void bench_plug_with(const struct capabilities *capabilities,
                                   const struct database *database)
{
    static const struct input_callbacks CALLBACKS = {.pressed = bench_note_press,
                                                     .chord = bench_note_chord};
    bench.now = 1000;
    bench.heard = BUFFER_OF(bench.text);
    struct profile profile = profile_of(capabilities, database);
    mapper_init(&bench.mapper, capabilities, &profile, 3, (struct input_options){LAYOUT_MAME, 50},
                &CALLBACKS);
}

static inline void bench_plug(const struct capabilities *capabilities)
{
    bench_plug_with(capabilities, NULL);
}

static inline void bench_wait(int milliseconds)
{
    bench.now += milliseconds;
    mapper_advance(&bench.mapper, bench.now);
}

static inline void bench_event(int type, int code, int value)
{
    mapper_feed(&bench.mapper, type, code, value, bench.now);
}

/* These end the frame, and then let `wait` milliseconds pass. */
static inline void bench_sync(int wait)
{
    bench_event(EV_SYN, SYN_REPORT, 0);
    bench_wait(wait);
}

static inline void bench_key(int code, int value, int wait)
{
    bench_event(EV_KEY, code, value);
    bench_sync(wait);
}

static inline void bench_axis(int code, int value, int wait)
{
    bench_event(EV_ABS, code, value);
    bench_sync(wait);
}

static inline void bench_tap(int code)
{
    bench_key(code, 1, 100);
    bench_key(code, 0, 100);
}

/* What came out since the last call. */
static inline const char *bench_heard(void)
{
    static char text[sizeof bench.text];
    span_copy(span_trim(buffer_span(&bench.heard)), text, sizeof text);
    bench.heard = BUFFER_OF(bench.text);
    return text;
}

#define assert_heard(expected)                \
    do {                                      \
        const char *heard = bench_heard();    \
        assert_string_equal(heard, expected); \
    } while (0)

#endif

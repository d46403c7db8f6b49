#include <stdlib.h>

#include "setting_flags.h"
#include "snake/frontend/bench.h"
#include "snake/os/json.h"
#include "snake/store/config.h"
#include "state.h"

enum { DEFAULT_SECONDS = 10 };

/* Times are in microseconds. */
struct summary {
    int64_t mean, median, longest, bytes;
};

static struct summary summarise(const struct frame_times *times)
{
    int64_t total = 0;
    for (int i = 0; i < times->count; i++)
        total += times->nanoseconds[i];
    int count = max_int(times->count, 1);
    return (struct summary){total / count / 1000, times->nanoseconds[count / 2] / 1000,
                            times->nanoseconds[count - 1] / 1000, (int64_t)times->bytes / count};
}

static void describe(json_object *all, const char *name, const struct frame_times *times)
{
    struct summary summary = summarise(times);
    json_object *object = json_set(all, name, json_object_new_object());
    json_set_int(object, "frames", times->count);
    json_set_int(object, "mean_us", summary.mean);
    json_set_int(object, "median_us", summary.median);
    json_set_int(object, "longest_us", summary.longest);
    json_set_int(object, "mean_bytes", summary.bytes);
}

static void print_json(const struct bench_result *measured)
{
    json_object *all = json_object_new_object();
    json_object *display = json_set(all, "display", json_object_new_object());
    json_set_text(display, "device", measured->display.device);
    json_set_int(display, "width", measured->display.width);
    json_set_int(display, "height", measured->display.height);
    json_set_int(display, "bits_per_pixel", measured->display.bits_per_pixel);
    describe(all, "play", &measured->play);
    describe(all, "repaint", &measured->repaints);
    json_set_int(all, "late_frames", measured->late_frames);
    json_print(all);
}

static void print_row(const char *name, const struct frame_times *times)
{
    struct summary summary = summarise(times);
    printf("%-14s%7d%9.3f ms%9.3f ms%9.3f ms%13lld\n", name, times->count,
           (double)summary.mean / 1e3, (double)summary.median / 1e3, (double)summary.longest / 1e3,
           (long long)summary.bytes);
}

static void print_table(const struct bench_result *measured)
{
    printf("%s, %dx%d, %d bits a pixel\n\n", measured->display.device, measured->display.width,
           measured->display.height, measured->display.bits_per_pixel);
    printf("%-14s%7s%12s%12s%12s%13s\n", "", "frames", "mean", "median", "longest", "mean bytes");
    print_row("Play", &measured->play);
    print_row("Whole repaint", &measured->repaints);
    printf("\nPlay took %.1f%% of the time between frames, and %d came late.\n",
           (double)summarise(&measured->play).mean * TICKS_PER_SECOND / 1e4, measured->late_frames);
}

static int run(const struct arguments *arguments)
{
    static struct records records;
    static struct bench_result measured;
    int seconds = DEFAULT_SECONDS;
    struct setting_layer flags = {0};
    if (!flag_int(arguments, "seconds", 1, BENCH_GAME_TICKS / TICKS_PER_SECOND, &seconds) ||
        !setting_flags_parse(arguments, &flags))
        return EXIT_USAGE;
    /* As the game does, it goes on with defaults in place of what cannot be read. */
    state_read(arguments, RECORD_SETTINGS, &records);
    config_load(flag_text(arguments, "config"), &records.settings, NULL);
    records.settings.layers[ORIGIN_FLAG] = flags;
    if (bench_run(&measured, &records.settings, SECONDS(seconds)) < 0)
        return EXIT_FAILURE;
    if (flag_text(arguments, "json"))
        print_json(&measured);
    else
        print_table(&measured);
    return EXIT_SUCCESS;
}

const struct command COMMAND_BENCH = {
    .name = "bench",
    .is_tool = true,
    .summary = "Time the drawing on this machine's display",
    .details = "It shows a recorded game and prints how long the frames took. The cabinet must be\n"
               "stopped first: sudo systemctl stop snake-kiosk",
    .flags = {{"seconds", "N", "how long to play, up to 60 (default 10)"},
              FLAG_STATE,
              FLAG_CONFIG,
              FLAGS_OF_SETTINGS,
              FLAG_JSON},
    .run = run,
};

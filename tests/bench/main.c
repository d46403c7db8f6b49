/* `make bench`: prints the figures, and writes them to the file that is named. */
#include <stdlib.h>

#include "arcade/view/field_layout.h"
#include "bench.h"
#include "snake/os/json.h"

static json_object *results;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* `target` is negative for a figure that has none. */
static void report(const char *key, double value, double target)
{
    json_set(results, key, json_object_new_double(value));
    printf("%-28s %10.4g", key, value);
    if (target >= 0)
        printf("   target %-5g %s", target, value <= target ? "met" : "MISSED");
    printf("\n");
    fflush(stdout);
}

struct ratios {
    double sdl, limit, share;
};

static struct ratios compare_frames(int bytes)
{
    struct canvas *canvas = canvas_open(WIDTH, HEIGHT, bytes, &(struct view){0});
    struct sdl_baseline *sdl = sdl_open(&CLASSIC, bytes);
    struct limit_baseline *limit = limit_open(bytes);
    double ours[RUNS], redrawn[RUNS], least[RUNS], to_sdl[RUNS], to_limit[RUNS], share = 0;
    for (int run = 0; run < RUNS; run++) {
        struct play_cost cost = measure_play(canvas, &CLASSIC);
        ours[run] = cost.nanoseconds;
        least[run] = limit_measure(limit);
        redrawn[run] = sdl_measure(sdl);
        to_sdl[run] = ours[run] / redrawn[run];
        to_limit[run] = ours[run] / least[run];
        share = cost.bytes / (double)canvas_size(canvas);
    }
    printf("  %d bpp: a frame takes %.2f us; the limit, of %.1f cells, %.2f us; SDL2 %.0f us\n",
           8 * bytes, median(ours, RUNS) / 1e3, limit_cells(limit), median(least, RUNS) / 1e3,
           median(redrawn, RUNS) / 1e3);
    sdl_close(sdl);
    limit_close(limit);
    canvas_close(canvas);
    return (struct ratios){median(to_sdl, RUNS), median(to_limit, RUNS), share};
}

static double compare_busiest(int bytes)
{
    struct canvas *canvas = canvas_open(WIDTH, HEIGHT, bytes, &(struct view){0});
    struct sdl_baseline *sdl = sdl_open(&BUSIEST, bytes);
    double ours[RUNS], redrawn[RUNS], ratios[RUNS];
    for (int run = 0; run < RUNS; run++) {
        ours[run] = measure_play(canvas, &BUSIEST).nanoseconds;
        redrawn[run] = sdl_measure(sdl);
        ratios[run] = ours[run] / redrawn[run];
    }
    printf("  %d bpp: a frame of the busiest game takes %.0f us; SDL2 %.0f us\n", 8 * bytes,
           median(ours, RUNS) / 1e3, median(redrawn, RUNS) / 1e3);
    sdl_close(sdl);
    canvas_close(canvas);
    return median(ratios, RUNS);
}

/* Of the floor alone, without its border. */
static void report_board_share(void)
{
    static struct screen screen;
    screen_init(&screen, layout_of(WIDTH, HEIGHT, &(struct view){0}).viewport);
    CLASSIC.begin();
    struct rect floor = field_of(&screen, &arcade.match.game).squares;
    double share = (double)floor.width * floor.height / (WIDTH * HEIGHT);
    json_set(results, "board_share", json_object_new_double(share));
    printf("%-28s %10.4g   target %-5g %s\n", "board_share", share, 0.65,
           share >= 0.65 ? "met" : "MISSED");
}

static double compare_worst(int bytes)
{
    struct worst_frame worst = measure_worst_frame(bytes);
    printf("  %d bpp: the slowest frame (%s) takes %.0f us; a copy %.0f us\n", 8 * bytes,
           worst.scene, worst.nanoseconds / 1e3, worst.copy_nanoseconds / 1e3);
    return worst.nanoseconds / worst.copy_nanoseconds;
}

/* A 32 bpp frame on another canvas over one at 1080p; `per_byte` divides by what each writes. */
static double compare_canvas(int width, int height, const struct view *view, bool per_byte)
{
    struct canvas *plain = canvas_open(WIDTH, HEIGHT, 4, &(struct view){0}),
                  *other = canvas_open(width, height, 4, view);
    double ratios[RUNS];
    for (int run = 0; run < RUNS; run++) {
        struct play_cost base = measure_play(plain, &CLASSIC), cost = measure_play(other, &CLASSIC);
        ratios[run] =
            cost.nanoseconds / base.nanoseconds * (per_byte ? base.bytes / cost.bytes : 1);
    }
    canvas_close(plain);
    canvas_close(other);
    return median(ratios, RUNS);
}

static double compare_four_snakes(void)
{
    struct canvas *canvas = canvas_open(WIDTH, HEIGHT, 4, &(struct view){0});
    double ratios[RUNS];
    for (int run = 0; run < RUNS; run++) {
        struct play_cost base = measure_play(canvas, &CLASSIC),
                         cost = measure_play(canvas, &BUSIEST);
        ratios[run] = cost.nanoseconds / cost.bytes / (base.nanoseconds / base.bytes);
    }
    canvas_close(canvas);
    return median(ratios, RUNS);
}

int main(int argc, char **argv)
{
    require(argc == 2, "usage: bench FILE.json");
    results = json_object_new_object();
    bench_game_record(&bench_game, &arcade);
    bench_game_begin(&bench_game, &arcade);
    require(bench_game.ticks == BENCH_GAME_TICKS && arcade.playback.state == PLAYBACK_READY,
            "the game lasts, beside its ghost");

    struct ratios shallow = compare_frames(2), deep = compare_frames(4);
    double busiest = compare_busiest(2);
    busiest = larger(busiest, compare_busiest(4));
    double worst = compare_worst(2);
    worst = larger(worst, compare_worst(4));
    report("frame_vs_sdl", larger(shallow.sdl, deep.sdl), 0.1);
    report("busiest_vs_sdl", busiest, 0.3);
    report("frame_vs_limit", larger(shallow.limit, deep.limit), 10);
    report_board_share();
    report("worst_frame_vs_copy", worst, -1);
    report("bytes_share", larger(shallow.share, deep.share), -1);
    report("still_bytes", measure_still_bytes(), 0);
    report("step_long_vs_short", measure_long_step(), 1.2);
    report("press_to_pixel_ticks", measure_press_to_pixel(), 1);
    report("uhd_per_byte_vs_1080p", compare_canvas(3840, 2160, &(struct view){0}, true), -1);
    report("four_snakes_per_byte_vs_one", compare_four_snakes(), -1);
    /* An upright panel that is turned shows the very same picture. */
    report("turned_vs_plain", compare_canvas(HEIGHT, WIDTH, &(struct view){.turns = 1}, false), -1);
    require(json_object_to_file_ext(argv[1], results, JSON_C_TO_STRING_PRETTY) == 0,
            "the results can be written");
    json_object_put(results);
    return EXIT_SUCCESS;
}

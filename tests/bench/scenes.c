/* The figures that come from touring the scenes. */
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "support/rig.h"
#include "support/tour.h"

enum { FRAMES_A_STOP = 240, ATTRACT_FRAMES = SECONDS(150), WORST_RUNS = 7 };

struct timings {
    int count;
    struct {
        const char *scene;
        double runs[WORST_RUNS];
    } * frames;
};

static size_t count_stops(void)
{
    size_t count = 0;
    while (TOUR[count].name)
        count++;
    return count;
}

static void time_frames(struct canvas *canvas, struct timings *timings, int run, int frames)
{
    for (; frames > 0; frames--) {
        int64_t start = cpu_nanoseconds();
        arcade_tick(&arcade);
        canvas_show(canvas);
        timings->frames[timings->count].runs[run] = (double)(cpu_nanoseconds() - start);
        timings->frames[timings->count++].scene = arcade_scene_name(&arcade);
    }
}

static double time_copy(struct canvas *to, const struct canvas *from)
{
    int64_t start = cpu_nanoseconds();
    memcpy(to->surface.pixels, from->surface.pixels, canvas_size(to));
    return (double)(cpu_nanoseconds() - start);
}

/* Each stop is entered from the picture of the one before, with a painter that has seen neither.
 * Then comes attract mode, up to its dimming, which repaints every pixel. */
struct worst_frame measure_worst_frame(int bytes)
{
    size_t stops = count_stops();
    require(stops > 0, "the tour has stops");
    struct timings timings = {
        .frames = calloc(stops * FRAMES_A_STOP + ATTRACT_FRAMES, sizeof *timings.frames)};
    double *copies = calloc(stops * WORST_RUNS, sizeof *copies);
    require(timings.frames && copies, "there is memory for the timings");
    struct canvas *spare = canvas_open(WIDTH, HEIGHT, bytes, &(struct view){0});
    int copy_count = 0;
    for (int run = 0; run < WORST_RUNS; run++) {
        struct canvas *canvas = canvas_open(WIDTH, HEIGHT, bytes, &(struct view){0});
        timings.count = 0;
        for (const struct stop *stop = TOUR; stop->name; stop++) {
            tour_visit(&arcade, stop);
            time_frames(canvas, &timings, run, FRAMES_A_STOP);
            time_copy(spare, canvas);
            copies[copy_count++] = time_copy(spare, canvas); /* warm, as the fastest copy is */
        }
        tour_visit(&arcade, TOUR);
        rig_set(&arcade, SETTING_DIM_AFTER, "2");
        time_frames(canvas, &timings, run, ATTRACT_FRAMES);
        canvas_close(canvas);
    }
    canvas_close(spare);
    struct worst_frame worst = {.copy_nanoseconds = median(copies, copy_count)};
    for (int i = 0; i < timings.count; i++) {
        double usual = median(timings.frames[i].runs, WORST_RUNS);
        if (usual > worst.nanoseconds) {
            worst.nanoseconds = usual;
            worst.scene = timings.frames[i].scene;
        }
    }
    free(timings.frames);
    free(copies);
    return worst;
}

double measure_still_bytes(void)
{
    static struct screen before;
    struct canvas *canvas = canvas_open(WIDTH, HEIGHT, 4, &(struct view){0});
    const struct screen *now = &canvas->screen;
    size_t bytes = 0;
    int still = 0;
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        canvas_show(canvas);
        for (int frame = 0; frame < FRAMES_A_STOP; frame++) {
            screen_copy(&before, now);
            arcade_tick(&arcade);
            size_t written = canvas_show(canvas);
            if (screen_equal(&before, now)) {
                bytes += written;
                still++;
            }
        }
    }
    require(still > 1000, "there were still frames");
    canvas_close(canvas);
    return (double)bytes;
}

/* Ticks until the two arcades' pixels differ; each is shown on its own canvas. */
static int ticks_until_different(struct arcade *pair[2], struct canvas *canvases[2])
{
    int ticks = 0;
    do {
        for (int i = 0; i < 2; i++) {
            arcade_tick(pair[i]);
            arcade_draw(pair[i], &canvases[i]->screen);
            painter_show(canvases[i]->painter, 0, &canvases[i]->screen);
        }
    } while (++ticks < SECONDS(1) &&
             memcmp(canvases[0]->surface.pixels, canvases[1]->surface.pixels,
                    canvas_size(canvases[0])) == 0);
    return ticks;
}

/* Every turn that the game would accept, at every tick of the recorded game. */
double measure_press_to_pixel(void)
{
    static struct arcade pressed, untouched;
    struct arcade *pair[] = {&pressed, &untouched};
    struct canvas *canvases[] = {canvas_open(320, 240, 2, &(struct view){0}),
                                 canvas_open(320, 240, 2, &(struct view){0})};
    int worst = 0;
    bench_game_begin(&bench_game, &arcade);
    for (int tick = 0; tick < bench_game.ticks; bench_game_tick(&bench_game, &arcade, tick++)) {
        for (enum action action = ACTION_UP; action <= ACTION_LEFT; action++) {
            pressed = arcade;
            rig_tap(&pressed, 0, action);
            if (pressed.match.game.snakes[0].queued == arcade.match.game.snakes[0].queued)
                continue;
            untouched = arcade;
            worst = max_int(worst, ticks_until_different(pair, canvases));
        }
    }
    require(worst > 0, "some turn was accepted");
    canvas_close(canvases[0]);
    canvas_close(canvases[1]);
    return worst;
}

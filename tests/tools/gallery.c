/* Saves a picture of every stop of the tour, every stage and every arena:
 * gallery FOLDER WIDTH HEIGHT */
#include <stdio.h>
#include <stdlib.h>

#include "snake/game/mode.h"
#include "snake/render/png.h"
#include "support/tour.h"

static const struct view PLAIN;
static const char *folder;
static int width, height;

static bool save(const struct screen *screen, const char *kind, int number, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s-%02d%s%s.png", folder, kind, number, *name ? "-" : "", name);
    return png_file_save(path, screen, width, height, &PLAIN) == 0;
}

static bool save_level(struct screen *screen, struct span text, enum mode_id mode, int world,
                       int number)
{
    static struct level level;
    struct report report = {0};
    struct rules rules = mode_rules(mode, SPEED_NORMAL);
    rules.world = world;
    if (!level_parse(&level, text, &rules, &report))
        return false;
    arcade_draw_level(&level, screen);
    return save(screen, mode == MODE_VERSUS ? "arena" : "stage", number + 1, "");
}

int main(int argc, char **argv)
{
    static struct arcade arcade;
    static struct screen screen;
    if (argc != 4 || !span_to_int(span_of(argv[2]), 240, 3840, &width) ||
        !span_to_int(span_of(argv[3]), 240, 3840, &height)) {
        fprintf(stderr, "usage: gallery FOLDER WIDTH HEIGHT\n");
        return 2;
    }
    bool saved = true;
    folder = argv[1];
    png_file_screen(&screen, width, height, &PLAIN);
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        arcade_draw(&arcade, &screen);
        saved &= save(&screen, "scene", (int)(stop - TOUR), stop->name);
    }
    for (int i = 0; i < STAGE_COUNT; i++)
        saved &= save_level(&screen, stage_text(i), MODE_STAGES, i / STAGES_PER_WORLD, i);
    for (int i = 0; i < ARENA_COUNT; i++)
        saved &= save_level(&screen, arena_text(i), MODE_VERSUS, i % WORLD_COUNT, i);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

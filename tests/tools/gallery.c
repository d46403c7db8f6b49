/* Saves a picture of every stop of the tour, every stage and every arena:
 * gallery FOLDER WIDTH HEIGHT [SECTION.KEY=VALUE...] */
#include <stdio.h>
#include <stdlib.h>

#include "snake/frontend/picture.h"
#include "snake/game/mode.h"
#include "snake/render/png.h"
#include "support/tour.h"

static const char *folder;
static struct picture *picture;

static bool save(const char *kind, int number, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s-%02d%s%s.png", folder, kind, number, *name ? "-" : "", name);
    return picture_save(picture, path) == 0;
}

static bool save_level(enum mode_id mode, int number)
{
    static struct level level;
    mode_level(&level, mode, SPEED_NORMAL, number);
    arcade_draw_level(&level, &picture->screen);
    return save(mode == MODE_VERSUS ? "arena" : "stage", number + 1, "");
}

static bool assign(struct setting_layer *layer, const char *argument)
{
    struct span value = span_of(argument), section, key;
    return span_split(&value, '.', &section) && span_split(&value, '=', &key) &&
           setting_assign(layer, section, key, value, 0, NULL);
}

int main(int argc, char **argv)
{
    static struct arcade arcade;
    static struct settings settings;
    int width, height;
    bool fine = argc >= 4 && span_to_int(span_of(argv[2]), 1, MAX_PICTURE_SIDE, &width) &&
                span_to_int(span_of(argv[3]), 1, MAX_PICTURE_SIDE, &height);
    settings_init(&settings);
    for (int i = 4; i < argc; i++)
        fine &= assign(&settings.layers[ORIGIN_FLAG], argv[i]);
    struct view view = view_of(&settings, "snake-kiosk.conf");
    if (!fine || !(picture = picture_open(width, height, &view))) {
        fprintf(stderr, "usage: gallery FOLDER WIDTH HEIGHT [SECTION.KEY=VALUE...]\n");
        return 2;
    }
    folder = argv[1];
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        arcade.records.settings.layers[ORIGIN_FLAG] = settings.layers[ORIGIN_FLAG];
        arcade_draw(&arcade, &picture->screen);
        fine &= save("scene", (int)(stop - TOUR), stop->name);
    }
    for (int i = 0; i < STAGE_COUNT; i++)
        fine &= save_level(MODE_STAGES, i);
    for (int i = 0; i < ARENA_COUNT; i++)
        fine &= save_level(MODE_VERSUS, i);
    picture_close(picture);
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "snake/arcade/arcade.h"
#include "snake/game/check.h"
#include "snake/os/file.h"
#include "snake/os/log.h"
#include "snake/render/fonts.h"
#include "snake/render/png.h"

/* Wide enough for the boxes that show the name and the mission. */
enum { PICTURE_WIDTH = 1920, PICTURE_HEIGHT = 1080 };

/* Without the fonts nothing is known, and drawing says what is missing. */
static bool can_show(const char *text)
{
    char unused[1];
    struct buffer why = BUFFER_OF(unused);
    struct fonts *fonts = NULL;
    bool shown = fonts_open(&fonts, &why) < 0 || fonts_can_show(fonts, text);
    fonts_close(fonts);
    return shown;
}

static bool check(const char *path, struct level *level)
{
    char memory[LEVEL_MAX_BYTES + 1];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    if (file_read_named(path, "a level", &text) < 0)
        return false;
    if (!check_level(level, buffer_span(&text), &report) || report.count > 0) {
        log_report(path, &report);
        return false;
    }
    char name[PATH_MAX];
    span_copy(span_of(path), name, sizeof name);
    printf("%s: ok, %dx%d%s\n", name, level->board.columns, level->board.rows,
           rules_have_mission(&level->rules) ? ", with a mission" : "");
    if (!can_show(level->name))
        printf("%s: the name is '%s'. The screen cannot show all its letters, and has '?' for "
               "those.\n",
               name, level->name);
    return true;
}

static int save_picture(const char *path, int width, int height, const struct level *level)
{
    struct picture *picture = picture_open(width, height, &(struct view){0});
    if (!picture)
        return -EINVAL;
    arcade_draw_level(level, &picture->screen);
    int result = picture_save(picture, path);
    picture_close(picture);
    return result;
}

static int run(const struct arguments *arguments)
{
    const char *png = flag_text(arguments, "png");
    struct level level;
    int width = PICTURE_WIDTH, height = PICTURE_HEIGHT;
    bool fit = true;
    if (!flag_size(arguments, &width, &height))
        return EXIT_USAGE;
    if (png && arguments->count > 1)
        return usage_error(arguments->command, "--png draws one level, but %d were named",
                           arguments->count);
    for (int i = 0; i < arguments->count; i++)
        fit &= check(arguments->operands[i], &level);
    return fit && (!png || save_picture(png, width, height, &level) == 0) ? EXIT_SUCCESS
                                                                          : EXIT_FAILURE;
}

const struct command COMMAND_CHECK = {
    .name = "check",
    .operands = "FILE...",
    .fewest = 1,
    .most = ANY_NUMBER,
    .summary = "Find the mistakes in level files",
    .details =
        "Names the line and column of each: a bad key or symbol, a map too large, a blocked "
        "start,\n"
        "things out of reach, a mission that cannot be met. A level that passes appears in the\n"
        "menu once it is in levels/, beside the config file.",
    .flags = {{"png", "FILE", "also draw the level, if it passes"}, FLAG_SIZE("1920x1080")},
    .run = run,
};

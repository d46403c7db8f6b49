#include "snake/frontend/picture.h"

#include <stdio.h>

#include "snake/store/paths.h"

enum {
    /* A change of scene makes a frame or two late on any small machine, which is no reason. */
    LATE_COST = 6,
    MOST_STRAIN = 10 * LATE_COST,
    /* Each time that decoration proves too much, the next try waits twice as long. */
    FIRST_REST = SECONDS(10),
    MOST_DOUBLINGS = 6,
};

struct view view_of(const struct settings *settings, const char *config)
{
    /* In the order of the setting's words: auto, square, 4:3 and 16:9. */
    static const int SHAPES[][2] = {{0, 0}, {0, 0}, {4, 3}, {16, 9}};
    int shape = settings_number(settings, SETTING_ASPECT);
    struct view view = {
        .turns = settings_number(settings, SETTING_ROTATION),
        .margin_x = settings_number(settings, SETTING_MARGIN_X),
        .margin_y = settings_number(settings, SETTING_MARGIN_Y),
        .aspect_x = SHAPES[shape][0],
        .aspect_y = SHAPES[shape][1],
        .guess_aspect = shape == 0,
        .scan_lines = settings_number(settings, SETTING_SCAN_LINES),
    };
    /* With memcpy here, GCC 12 at -O1 drops the stores to most of the fields above. */
    snprintf(view.logo, sizeof view.logo, "%s", path_of_logo(config ? config : SYSTEM_CONFIG).text);
    return view;
}

bool pacer_is_plain(struct pacer *pacer, uint64_t ticks_due)
{
    if (pacer->plain_ticks > 0) {
        pacer->plain_ticks--;
        return true;
    }
    pacer->strain = max_int(pacer->strain + (ticks_due > 1 ? LATE_COST : -1), 0);
    if (pacer->strain < MOST_STRAIN)
        return false;
    pacer->strain = 0;
    pacer->plain_ticks = FIRST_REST << pacer->sheddings;
    pacer->sheddings = min_int(pacer->sheddings + 1, MOST_DOUBLINGS);
    return true;
}

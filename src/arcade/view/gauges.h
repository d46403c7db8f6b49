/* The figures around the board. They go where the display has room: on boxes at the sides of a
 * wide one, above and below on an upright one, and else in the safe area's top row. */
#ifndef SNAKE_ARCADE_VIEW_GAUGES_H
#define SNAKE_ARCADE_VIEW_GAUGES_H

#include "snake/screen/screen.h"

enum { MAX_GAUGES = 5 };

struct gauge {
    const char *label;
    int icon; /* a tile that can stand for the label; TILE_BLANK for none */
    enum hue hue;
    bool done;  /* a goal that is met */
    bool extra; /* left out where there is only the top row */
    char value[12];
    char brief[8]; /* for a crowded top row, where it differs */
};

struct gauges {
    int count;
    struct gauge list[MAX_GAUGES];
};

/* The caller fills in the value. */
struct gauge *gauges_add(struct gauges *gauges, const char *label, int icon, enum hue hue);
struct gauge *gauges_add_number(struct gauges *gauges, const char *label, int icon, enum hue hue,
                                int number);
/* `first` goes left or above; `second` right or below. `caption` is shown where it fits. */
void draw_gauges(struct screen *screen, const struct gauges *first, const struct gauges *second,
                 const char *caption);

#endif

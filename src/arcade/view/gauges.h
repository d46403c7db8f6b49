/* The figures around the board, in the room that the field leaves for them. */
#ifndef SNAKE_ARCADE_VIEW_GAUGES_H
#define SNAKE_ARCADE_VIEW_GAUGES_H

#include "field_layout.h"

enum { MAX_GAUGES = 10, NO_ICON = SPRITE_COUNT, FULL_METER = 256 };

struct gauge {
    const char *label; /* in English */
    int icon, variant; /* a sprite that can stand for the label, or NO_ICON */
    enum hue hue;
    bool done;   /* a goal that is met */
    bool extra;  /* left out where there is little room */
    bool urgent; /* it turns red */
    bool beats;  /* and so does its ground, for a moment */
    bool has_meter;
    bool is_pace;   /* its meter starts from the middle */
    int meter;      /* up to FULL_METER */
    int columns;    /* that a strip keeps for the value, however short it is */
    bool is_spirit; /* which takes a portrait's place */
    int stars, star_places;
    struct {
        enum sprite icon; /* 0 for none */
        enum hue hue;
        int number;
    } aside; /* a second figure, of one digit */
    char value[12];
    char brief[12]; /* for a crowded strip, where it differs */
};

struct gauges {
    int count;
    struct gauge list[MAX_GAUGES];
};

/* The gauges as play shows them. A whole column is too much to paint in one frame, so figures that
 * change together follow one another, a tick apart. */
struct shown_gauges {
    struct gauges sides[2];
    int turn; /* the first to look at in the next tick */
};

/* The caller fills in the value. */
struct gauge *gauges_add(struct gauges *gauges, const char *label, int icon, enum hue hue);
struct gauge *gauges_add_number(struct gauges *gauges, const char *label, int icon, enum hue hue,
                                int number);
void gauge_set_number(struct gauge *gauge, int number);
void gauge_set_meter(struct gauge *gauge, int part, int whole);

/* Brings it nearer to `sides`: all meters, and one figure if it `may_change` any. */
void gauges_follow(struct shown_gauges *shown, const struct gauges *sides, bool may_change);
/* Puts what is shown in place of the newest figures, but for the pace, which is always exact. */
void gauges_hold_back(struct gauges *sides, const struct shown_gauges *shown);

/* `first` goes left or above, and `second` right or below. */
void draw_gauges(const struct field *field, const struct gauges *first,
                 const struct gauges *second);
/* These two are shown where there is room, and never over the board. */
void draw_field_caption(const struct field *field, const char *text);
void draw_field_hint(const struct field *field, const char *text);

#endif

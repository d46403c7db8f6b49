/* A length of snake along any curve: its outline, its light and shade, and its skin's pattern. */
#ifndef SNAKE_RENDER_ART_RIBBON_H
#define SNAKE_RENDER_ART_RIBBON_H

#include "art.h"

struct vector {
    double x, y;
};

/* `along` counts repeats of the pattern, towards the head. */
struct ribbon {
    struct vector (*spine)(const struct ribbon *ribbon, double along);
    double (*half_width)(const struct ribbon *ribbon, double along);
    double from, to;
    double outline, shadow; /* how thick the one is, and how far below the other falls */
    int skin, variant;      /* the variant is for the two functions */
};

struct skin {
    uint32_t base, shade, mark;
};

extern const struct skin SKINS[SKIN_COUNT];

void ribbon_draw(const struct art *art, const struct ribbon *ribbon);

#endif

/* Colours. A colour is a hue and one of its four shades, so one drawing serves in any hue. */
#ifndef SNAKE_SCREEN_PALETTE_H
#define SNAKE_SCREEN_PALETTE_H

#include "snake/base/common.h"

enum hue {
    HUE_NIGHT, /* black and the near-blacks of panels */
    HUE_WHITE,
    HUE_GREY,
    HUE_GREEN,
    HUE_RED,
    HUE_YELLOW,
    HUE_ORANGE,
    HUE_BLUE,
    HUE_CYAN,
    HUE_PURPLE,
    HUE_PINK,
    HUE_BROWN,
    HUE_SLATE,
    HUE_SAND,
    /* A ground's shades are a terminal's two checks and its backdrop, and then the border. */
    HUE_GROUND_GARDEN,
    HUE_GROUND_DESERT,
    HUE_GROUND_GLACIER,
    HUE_GROUND_VOLCANO,
    HUE_GROUND_NEON,
    HUE_COUNT,
};

enum shade { SHADE_DEEP, SHADE_DARK, SHADE_MID, SHADE_LIGHT, SHADE_COUNT };

#define COLOUR(hue, shade) ((uint8_t)(SHADE_COUNT * (hue) + (shade)))

enum {
    COLOUR_BLACK = COLOUR(HUE_NIGHT, SHADE_DEEP),
    COLOUR_PANEL = COLOUR(HUE_NIGHT, SHADE_DARK),
    COLOUR_OUTLINE = COLOUR(HUE_NIGHT, SHADE_MID),
    COLOUR_CHOSEN = COLOUR(HUE_NIGHT, SHADE_LIGHT),
    COLOUR_COUNT = HUE_COUNT * SHADE_COUNT,
};

/* How a whole screen's colours are shown. */
struct lighting {
    bool high_contrast, dimmed;
};

static inline bool lighting_equal(struct lighting a, struct lighting b)
{
    return a.high_contrast == b.high_contrast && a.dimmed == b.dimmed;
}

/* As 0xRRGGBB. */
uint32_t palette_rgb(uint8_t colour, bool high_contrast);
/* The same, and dimmed if need be. */
uint32_t palette_lit(uint8_t colour, struct lighting lighting);

#endif

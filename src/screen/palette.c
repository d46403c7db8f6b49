#include "snake/screen/palette.h"

static const uint32_t PALETTE[HUE_COUNT][SHADE_COUNT] = {
    [HUE_NIGHT] = {0x000000, 0x2a1e52, 0x1b1238, 0x6a48d8},
    [HUE_WHITE] = {0x3c4458, 0x8e9ab4, 0xfff6e4, 0xffffff},
    [HUE_GREY] = {0x1e2432, 0x46506a, 0x9a92c0, 0xcfc8ee},
    [HUE_GREEN] = {0x0c3a1c, 0x2c9a34, 0x86e03c, 0xb4f864},
    [HUE_RED] = {0x480c18, 0xb81c3c, 0xf43848, 0xff8078},
    [HUE_YELLOW] = {0x503408, 0xc08410, 0xffc420, 0xffe45c},
    [HUE_ORANGE] = {0x4c1e08, 0xb8500c, 0xff8c20, 0xffb85c},
    [HUE_BLUE] = {0x101c58, 0x2450c0, 0x489cff, 0x94ccff},
    [HUE_CYAN] = {0x08384a, 0x10889c, 0x2cdce0, 0x8cf4f0},
    [HUE_PURPLE] = {0x2c1050, 0x6c2cb4, 0xb060f8, 0xd8acff},
    [HUE_PINK] = {0x50103c, 0xb82c80, 0xff64b4, 0xffa4d4},
    [HUE_BROWN] = {0x2e1a14, 0x70402a, 0xa4663c, 0xe4aa70},
    [HUE_SLATE] = {0x161c2c, 0x40337a, 0x6c60a8, 0xa096d4},
    [HUE_SAND] = {0x403018, 0x94743c, 0xd0ac64, 0xf4dca0},
    [HUE_GROUND_GARDEN] = {0x10281c, 0x143022, 0x06100c, 0xc9713e},
    [HUE_GROUND_DESERT] = {0x302010, 0x382614, 0x140c06, 0xc8553a},
    [HUE_GROUND_GLACIER] = {0x10203c, 0x142848, 0x060c1c, 0x4a8fe0},
    [HUE_GROUND_VOLCANO] = {0x240e10, 0x2c1214, 0x100404, 0xff6a1e},
    [HUE_GROUND_NEON] = {0x160c30, 0x1c103c, 0x080414, 0xb24cff},
};

uint32_t palette_rgb(uint8_t colour, bool high_contrast)
{
    int hue = colour / SHADE_COUNT, shade = colour % SHADE_COUNT;
    if (hue >= HUE_COUNT)
        return 0;
    if (high_contrast && hue >= HUE_GROUND_GARDEN)
        return shade == SHADE_LIGHT ? 0xffffff : 0;
    if (high_contrast && hue == HUE_NIGHT)
        return shade == SHADE_LIGHT ? 0x3820b0 : 0;
    if (high_contrast && shade == SHADE_LIGHT && (hue == HUE_GREY || hue == HUE_SLATE))
        return hue == HUE_GREY ? 0xf0f0f0 : 0xc8c8c8;
    return PALETTE[hue][shade];
}

uint32_t palette_lit(uint8_t colour, struct lighting lighting)
{
    uint32_t rgb = palette_rgb(colour, lighting.high_contrast);
    return lighting.dimmed ? (rgb >> 2 & 0x3f3f3f) + (rgb >> 3 & 0x1f1f1f) : rgb;
}

#include "snake/render/layout.h"

enum { MAX_MARGIN = 45, MAX_STRETCH = 8 };

/* The sizes that a Pi's composite output has, and those of 15 kHz RGB, whose few lines may be of
 * any width. The panels that have so few are narrower. */
static bool is_television(int width, int height)
{
    if (height == 224 || height == 240 || height == 288)
        return width >= 480;
    return width == 720 && (height == 480 || height == 576);
}

static int stretch_of(int width, int height, const struct view *view, bool sideways)
{
    bool television = view->guess_aspect && is_television(width, height);
    int64_t across = (int64_t)width * (television ? 3 : view->aspect_y);
    int64_t down = (int64_t)height * (television ? 4 : view->aspect_x);
    if (across <= 0 || down <= 0)
        return SQUARE_PIXELS;
    int64_t stretch = sideways ? SQUARE_PIXELS * down / across : SQUARE_PIXELS * across / down;
    return clamp_int((int)stretch, SQUARE_PIXELS / MAX_STRETCH, SQUARE_PIXELS * MAX_STRETCH);
}

struct layout layout_of(int width, int height, const struct view *view)
{
    int turns = wrap_int(view->turns, 4);
    bool sideways = turns % 2;
    int across = sideways ? height : width, down = sideways ? width : height;
    int left = across * clamp_int(view->margin_x, 0, MAX_MARGIN) / 100;
    int top = down * clamp_int(view->margin_y, 0, MAX_MARGIN) / 100;
    return (struct layout){
        .viewport = {across - 2 * left, down - 2 * top,
                     .stretch = stretch_of(width, height, view, sideways)},
        .whole = {-left, -top, across, down},
        .turns = turns,
    };
}

/* Fits a text command into its box: wrapped, then smaller, and at last cut with an ellipsis. */
#ifndef SNAKE_RENDER_TEXT_LAYOUT_H
#define SNAKE_RENDER_TEXT_LAYOUT_H

#include "snake/render/fonts.h"
#include "snake/screen/screen.h"

enum { MAX_GLYPHS = 320 };

struct glyph {
    int code_point;
    int x, y; /* of its origin, on the baseline */
};

struct text_layout {
    int width, height; /* of an em */
    bool fits;         /* no word is split, and nothing is cut */
    int count;
    struct glyph glyphs[MAX_GLYPHS];
};

void text_lay_out(struct text_layout *layout, struct fonts *fonts, const struct screen *screen,
                  const struct draw_command *command);

#endif

/* The game's two fonts, through FreeType. A letter comes from the first that has it. */
#ifndef SNAKE_RENDER_FONTS_H
#define SNAKE_RENDER_FONTS_H

#include <cairo.h>

#include "snake/base/text.h"

struct fonts;

/* Returns 0, or a negative errno with the cause and the cure in `why`. */
int fonts_open(struct fonts **fonts, struct buffer *why);
void fonts_close(struct fonts *fonts);

/* Whether they have every letter of it. Any other is drawn as '?'. */
bool fonts_can_show(struct fonts *fonts, const char *text);
/* In whole pixels, for an em that is `width` wide. */
int fonts_advance(struct fonts *fonts, int code_point, int width);
/* Adds a glyph's outline to the path, in pixels from its origin, fitted to rows of pixels. */
void fonts_trace(struct fonts *fonts, int code_point, int width, int height, cairo_t *cr);

#endif

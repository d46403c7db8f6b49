/* What a display shows, as text for the control socket. The daemon sends the screen and not its
 * pixels, so the painting and the compressing cost the game nothing. */
#ifndef SNAKE_CONTROL_SCREENSHOT_H
#define SNAKE_CONTROL_SCREENSHOT_H

#include "snake/base/text.h"
#include "snake/render/layout.h"
#include "snake/screen/screen.h"

struct screenshot {
    int width, height; /* of the display, in pixels */
    struct view view;
    struct screen screen;
};

void screenshot_write(const struct screenshot *screenshot, struct buffer *out);
/* False unless the text is whole and every number is one that the painter can take. */
bool screenshot_read(struct screenshot *screenshot, struct span text);

#endif

/* Screens as PNG files. */
#ifndef SNAKE_RENDER_PNG_H
#define SNAKE_RENDER_PNG_H

#include "snake/base/report.h"
#include "snake/render/painter.h"

enum { MAX_PICTURE_SIDE = 8192 };

/* A display in ordinary memory. */
struct picture {
    struct surface surface;
    struct painter *painter;
    int turns;
    struct screen screen; /* to draw on, with the viewport that the picture has */
};

/* NULL after logging why. */
struct picture *picture_open(int width, int height, const struct view *view);
void picture_close(struct picture *picture);
/* Paints the screen, and saves the pixels upright, as the player sees them. Returns 0, or a
 * negative errno after logging why. */
int picture_save(struct picture *picture, const char *path);
/* The same, but as they lie in the display's memory: on their side, if the view is turned. */
int picture_save_as_held(struct picture *picture, const char *path);

/* Reports why the owner's logo cannot be shown, if there is such a file. */
void logo_check(const char *path, struct report *report);

#endif

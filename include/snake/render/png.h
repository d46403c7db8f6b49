/* Screens as PNG files. */
#ifndef SNAKE_RENDER_PNG_H
#define SNAKE_RENDER_PNG_H

#include "snake/render/view.h"
#include "snake/screen/screen.h"

/* The size of screen that a display of so many pixels wants. */
void png_file_grid(int width, int height, const struct view *view, int *columns, int *rows);
/* Saves what such a display would show. Returns 0, or a negative errno after logging why. */
int png_file_save(const char *path, const struct screen *screen, int width, int height,
                  const struct view *view);
/* The same pixels, turned back so that they stand as the player sees them. */
int png_file_save_upright(const char *path, const struct screen *screen, int width, int height,
                          const struct view *view);

/* A black screen of that size. */
static inline void png_file_screen(struct screen *screen, int width, int height,
                                   const struct view *view)
{
    int columns, rows;
    png_file_grid(width, height, view, &columns, &rows);
    screen_init(screen, columns, rows);
}

#endif

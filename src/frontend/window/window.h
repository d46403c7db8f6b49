/* The window, and a painter that has as many pixels as it does. */
#ifndef SNAKE_FRONTEND_WINDOW_WINDOW_H
#define SNAKE_FRONTEND_WINDOW_WINDOW_H

#include <SDL.h>

#include "snake/frontend/window_loop.h"
#include "snake/render/painter.h"

struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    struct surface surface;
    struct view view;
    struct painter *painter; /* NULL until window_fit() */
    bool exposed;            /* the desktop has lost what was shown */
};

/* These two return 0, or a negative errno after logging why. Close the window either way. */
int window_open(struct window *window, struct window_options options);
/* Makes a new painter if the size or the view is not the painter's, and says whether it did. */
int window_fit(struct window *window, const struct view *view, bool *refitted);
void window_close(struct window *window);
/* Returns whether the event was a key of the window's own, and so is not for the game. */
bool window_take(struct window *window, const SDL_Event *event);
void window_show(struct window *window, const struct screen *screen);

#endif

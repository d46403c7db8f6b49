/* The arcade in a window on a desktop, through SDL2. */
#ifndef SNAKE_FRONTEND_WINDOW_LOOP_H
#define SNAKE_FRONTEND_WINDOW_LOOP_H

#include "snake/session/session.h"

struct window_options {
    int width, height; /* in the desktop's units, which may be more than a pixel each */
    bool full_screen;
};

struct window_loop;

/* Runs until the player quits. Returns 0, or a negative errno after logging why. */
int window_loop_run(struct session *session, struct window_options options);

/* Its parts, for a caller that keeps the time itself. They return the same. */
int window_loop_open(struct window_loop **out, struct session *session,
                     struct window_options options);
/* Takes the events that wait, lets the ticks pass, and shows a frame. */
int window_loop_step(struct window_loop *loop, uint64_t ticks_due);
void window_loop_close(struct window_loop *loop);

#endif

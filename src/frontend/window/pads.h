/* SDL's game controllers, as they come and go. */
#ifndef SNAKE_FRONTEND_WINDOW_PADS_H
#define SNAKE_FRONTEND_WINDOW_PADS_H

#include <SDL.h>

#include "snake/input/stick.h"
#include "snake/session/session.h"

struct pad {
    SDL_GameController *handle; /* NULL while the place is free */
    SDL_JoystickID instance;
    struct controller controller;
    struct stick stick;
    unsigned buttons;    /* a bit for each of SDL's that is down */
    unsigned directions; /* a bit for each that the d-pad or the stick holds */
};

struct pads {
    struct session *session;
    struct pad pads[MAX_CONTROLLERS]; /* by the arcade's id, of which 0 is the keyboard's */
};

/* A failure is logged, and the game goes on with the keyboard. */
void pads_open(struct pads *pads, struct session *session);
void pads_close(struct pads *pads);
/* Ignores events that are not a pad's. */
void pads_take(struct pads *pads, const SDL_Event *event);

#endif

/* The desktop's keyboard as controller 0, with the terminal game's keys. */
#ifndef SNAKE_FRONTEND_WINDOW_KEYBOARD_H
#define SNAKE_FRONTEND_WINDOW_KEYBOARD_H

#include <SDL.h>

#include "snake/session/session.h"

struct keyboard {
    struct session *session;
    /* A key is released as what it was pressed as, whatever the scene has become. */
    struct press held[SDL_NUM_SCANCODES];
};

void keyboard_open(struct keyboard *keyboard, struct session *session);
/* Ignores events that are not a key's. */
void keyboard_take(struct keyboard *keyboard, const SDL_Event *event);

#endif

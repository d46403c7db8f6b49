/* The arcade in a terminal. */
#ifndef SNAKE_FRONTEND_TERMINAL_LOOP_H
#define SNAKE_FRONTEND_TERMINAL_LOOP_H

#include "snake/session/session.h"

/* Runs until the player quits. Returns 0, or a negative errno after logging why. */
int terminal_loop_run(struct session *session);

#endif

/* The cabinet: one event loop that joins the arcade to the display, the controllers and the
 * control socket. */
#ifndef SNAKE_FRONTEND_DAEMON_H
#define SNAKE_FRONTEND_DAEMON_H

#include "snake/session/session.h"

struct daemon_options {
    bool wait; /* for a display that is not there yet, instead of failing */
};

/* Runs until a signal stops it. Returns 0, or a negative errno after logging why. */
int daemon_run(struct session *session, const struct daemon_options *options);

#endif

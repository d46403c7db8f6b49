/* Where the control socket is, and a command's way to the daemon behind it.
 *
 * A request is one line. The reply begins with the line "ok", or is "error" and a sentence. */
#ifndef SNAKE_CONTROL_CLIENT_H
#define SNAKE_CONTROL_CLIENT_H

#include <sys/un.h>

#include "snake/base/text.h"

/* Enough for a screenshot of a full screen, and less than a socket's buffer. */
enum { CONTROL_MAX_BYTES = 224 * 1024 };

/* Where this process would listen; makes the folder. Returns 0 or a negative errno. */
int control_own_address(struct sockaddr_un *address);
/* Returns a descriptor; -ENOENT if no daemon runs, -EACCES if it is not this user's to ask. */
int control_connect(void);
/* Whether a daemon runs, even one that this user may not ask. */
bool control_is_served(void);
/* Logs why control_connect() failed, and what to do. -EBADMSG is a reply that makes no sense. */
void control_explain(int error);
/* Sends a request and reads the reply's first line; the rest is left to read. Logs a failure. */
int control_request(int connection, const char *request);
/* Connects, asks, and reads all that follows "ok" into `reply`. Logs any failure. */
int control_ask(const char *request, struct buffer *reply);

#endif

/* The control socket's server. A client sends one line and gets one reply. Nothing here blocks:
 * a client that stalls, floods or does not read is dropped. */
#ifndef SNAKE_CONTROL_SERVER_H
#define SNAKE_CONTROL_SERVER_H

#include <systemd/sd-event.h>

#include "snake/base/text.h"

enum control_outcome { CONTROL_DONE, CONTROL_FOLLOW /* the client stays, for broadcasts */ };

typedef enum control_outcome control_answer(void *context, struct span request,
                                            struct buffer *reply);

struct control;

/* Returns 0, or a negative errno after logging why; -EADDRINUSE if a daemon is running. */
int control_open(struct control **out, sd_event *loop, control_answer *answer, void *context);
void control_close(struct control *control);
/* `control` may be NULL. */
void control_broadcast(struct control *control, struct span text);

#endif

/* What the daemon is doing, as JSON. */
#ifndef SNAKE_FRONTEND_CABINET_STATUS_H
#define SNAKE_FRONTEND_CABINET_STATUS_H

#include "internal.h"

void status_write(const struct daemon *daemon, struct buffer *out);

#endif

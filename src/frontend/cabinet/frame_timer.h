/* The 60 Hz clock, as a descriptor. It is monotonic, so setting the date does nothing to a game. */
#ifndef SNAKE_FRONTEND_CABINET_FRAME_TIMER_H
#define SNAKE_FRONTEND_CABINET_FRAME_TIMER_H

#include "snake/base/common.h"

/* Returns a running ticker's descriptor, or a negative errno. */
int frame_timer_open(void);
void frame_timer_run(int frame_timer, bool running);
/* The ticks that have come due since the last call. */
uint64_t frame_timer_take(int frame_timer);

#endif

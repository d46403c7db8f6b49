/* The tour's way to a new cabinet's set-up. */
#ifndef SNAKE_TESTS_SUPPORT_SET_UP_TOUR_H
#define SNAKE_TESTS_SUPPORT_SET_UP_TOUR_H

#include "arcade/internal.h"

/* Starts afresh, as the service does on a new SD card. */
void tour_switch_on(struct arcade *arcade);
void tour_begin_set_up(struct arcade *arcade);

#endif

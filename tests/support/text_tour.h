/* A way to every text: the tour, with each row under the cursor and each thing that can happen. */
#ifndef SNAKE_TESTS_SUPPORT_TEXT_TOUR_H
#define SNAKE_TESTS_SUPPORT_TEXT_TOUR_H

#include "tour.h"

/* Calls back at each place. It may change the host, if it puts it back. */
void text_tour(enum language chosen, void (*callback)(struct arcade *arcade));

#endif

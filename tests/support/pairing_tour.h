/* The Bluetooth page, with pads that the tests and the pictures make up. */
#ifndef SNAKE_TESTS_SUPPORT_PAIRING_TOUR_H
#define SNAKE_TESTS_SUPPORT_PAIRING_TOUR_H

#include "arcade/internal.h"

/* From the title. It lists a connected pad, a paired one and a new one. */
void tour_open_bluetooth(struct arcade *arcade);
/* From there, shows everything that the page can say. */
void tour_bluetooth_texts(struct arcade *arcade, void (*look)(struct arcade *arcade));

#endif

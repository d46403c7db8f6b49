/* The text tour's screens, as a touch screen words them. */
#ifndef SNAKE_TESTS_SUPPORT_TOUCH_TOUR_H
#define SNAKE_TESTS_SUPPORT_TOUCH_TOUR_H

#include "arcade/internal.h"

void touch_tour_begin(void);
/* Looks only if the screen has a wording that was not seen since the tour began. */
void touch_tour_look(struct arcade *arcade, enum language language,
                     void (*look)(struct arcade *arcade));

#endif

/* The refusals that no other tour comes to. The test of texts demands that each is shown. */
#ifndef SNAKE_TESTS_SUPPORT_REFUSAL_TOUR_H
#define SNAKE_TESTS_SUPPORT_REFUSAL_TOUR_H

#include "arcade/internal.h"

/* Shows each over the present scene. */
void tour_refusals(struct arcade *arcade, void (*look)(void));

#endif

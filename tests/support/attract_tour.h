/* The tour's stops in attract mode. */
#ifndef SNAKE_TESTS_SUPPORT_ATTRACT_TOUR_H
#define SNAKE_TESTS_SUPPORT_ATTRACT_TOUR_H

#include "rig.h"

void attract_how_to_play(struct arcade *arcade);
void attract_scores(struct arcade *arcade);
void attract_arcade(struct arcade *arcade);
void attract_boss(struct arcade *arcade);
void attract_full_board(struct arcade *arcade);

#endif

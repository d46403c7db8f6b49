/* The ways to the scenes of Stages. Each starts on the title. */
#ifndef SNAKE_TESTS_SUPPORT_STAGE_TOUR_H
#define SNAKE_TESTS_SUPPORT_STAGE_TOUR_H

#include "arcade/internal.h"

void stages_boss(struct arcade *arcade);
void stages_briefing(struct arcade *arcade);
void stages_play(struct arcade *arcade);
void stages_clear(struct arcade *arcade);
void stages_life_lost(struct arcade *arcade);
void stages_extra_life(struct arcade *arcade);
void stages_worlds(struct arcade *arcade);
void stages_last_life(struct arcade *arcade);
void stages_ending(struct arcade *arcade);

#endif

/* The tour's stops in games for several. */
#ifndef SNAKE_TESTS_SUPPORT_PARTY_TOUR_H
#define SNAKE_TESTS_SUPPORT_PARTY_TOUR_H

#include "rig.h"

void party_join(struct arcade *arcade);
void party_teams(struct arcade *arcade);
void party_versus(struct arcade *arcade);
void party_pause(struct arcade *arcade);
void party_proposal(struct arcade *arcade);
void party_last_round(struct arcade *arcade);
void party_slow_motion(struct arcade *arcade);
void party_podium(struct arcade *arcade);

#endif

/* The audits: what the cabinet has done so far. */
#ifndef SNAKE_RECORDS_AUDITS_H
#define SNAKE_RECORDS_AUDITS_H

#include "snake/game/mode.h"

enum { DURATION_CLASSES = 7 };

struct audits {
    int plays[MODE_COUNT];
    int service_credits;
    int seconds;                     /* of play, in all */
    int durations[DURATION_CLASSES]; /* games by how long they lasted */
    int boots, unclean_stops;
    int running; /* 1 from a start to a clean stop */
};

/* The seconds that each class of games is shorter than. The last has no limit, and 0 here. */
extern const int DURATION_LIMITS[DURATION_CLASSES];

/* The seconds that the shortest game of a class lasts. */
static inline int duration_start(int duration)
{
    return duration ? DURATION_LIMITS[duration - 1] : 0;
}

void audits_add_play(struct audits *audits, enum mode_id mode, int seconds);
void audits_add_boot(struct audits *audits);
int audits_total_plays(const struct audits *audits);

#endif

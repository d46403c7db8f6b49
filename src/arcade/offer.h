/* The games that the cabinet offers just now, in the order of its menu. */
#ifndef SNAKE_ARCADE_OFFER_H
#define SNAKE_ARCADE_OFFER_H

#include "internal.h"

struct offer {
    int count; /* at least 1 */
    enum mode_id modes[MODE_COUNT];
};

struct offer offer_of(const struct arcade *arcade);
/* The mode's place in it, or -1. */
int offer_find(const struct offer *offer, enum mode_id mode);
/* The table for a game of that mode, if it began now. `level` picks among the house levels. */
struct table_id offer_table_id(const struct arcade *arcade, enum mode_id mode, enum speed_id speed,
                               int level);
/* Picks the first mode and the owner's speed, whatever the last player chose. */
void offer_reset_choice(struct arcade *arcade);

#endif

/* The credits: what has been paid for and not yet played. */
#ifndef SNAKE_RECORDS_CREDITS_H
#define SNAKE_RECORDS_CREDITS_H

#include "snake/base/common.h"

enum { MAX_CREDITS = 9999 };

struct credits {
    int credits;
    int coins; /* towards the next credit */
};

void credits_add_coin(struct credits *credits, int coins_per_credit);
void credits_add_credit(struct credits *credits);

#endif

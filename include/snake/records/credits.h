/* The credits: what has been paid for and not yet played. */
#ifndef SNAKE_RECORDS_CREDITS_H
#define SNAKE_RECORDS_CREDITS_H

#include "snake/base/common.h"

enum { MAX_CREDITS = 9999 };

struct credits {
    int credits;
    int coins; /* towards the next credit */
};

static inline void credits_add_credit(struct credits *credits)
{
    credits->credits = min_int(credits->credits + 1, MAX_CREDITS);
}

static inline void credits_add_coin(struct credits *credits, int coins_per_credit)
{
    /* More than one credit is due if the price has come down since the last coin. */
    for (credits->coins++; credits->coins >= coins_per_credit; credits->coins -= coins_per_credit)
        credits_add_credit(credits);
}

#endif

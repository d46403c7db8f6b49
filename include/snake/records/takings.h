/* The takings: the coins, and the money that they were worth when they went in. */
#ifndef SNAKE_RECORDS_TAKINGS_H
#define SNAKE_RECORDS_TAKINGS_H

#include "snake/records/money.h"

enum { MAX_CURRENCIES = 4, KEPT_COLLECTIONS = 12, CASH_TEXT_SIZE = 256 };

/* Some coins, and what they are worth together. */
struct sum {
    int coins;
    int64_t hundredths;
    char currency[CURRENCY_SIZE]; /* empty if they have no price */
};

/* The coins of a period. Currencies are never added to one another. */
struct cash {
    int coins; /* with those that had no price, which are in no sum */
    int count;
    struct sum sums[MAX_CURRENCIES];
};

struct collection {
    int number; /* from 1 */
    int day;    /* NO_DAY if the clock was not trusted */
    struct cash cash;
};

struct takings {
    struct cash all_time, uncollected;
    int count;
    struct collection collections[KEPT_COLLECTIONS]; /* newest first */
};

/* False if it has no currency, or one too many. The cash's own count of coins is left alone. */
bool cash_add_sum(struct cash *cash, const struct sum *sum);
/* Its sums, and then one without a currency for the coins that had no price. Returns how many,
 * which is at least one. */
int cash_parts(const struct cash *cash, struct sum parts[MAX_CURRENCIES + 1]);
/* Adds "€12.50 + 9 coins", in English. */
void cash_write(const struct cash *cash, struct buffer *out);

void takings_add(struct takings *takings, const struct sum *paid);
/* Makes a collection of what is uncollected. The oldest may go. */
void takings_collect(struct takings *takings, int day);

#endif

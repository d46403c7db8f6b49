/* A coin cabinet with a price, a coin switch and some weeks of takings. */
#ifndef SNAKE_TESTS_SUPPORT_COIN_TOUR_H
#define SNAKE_TESTS_SUPPORT_COIN_TOUR_H

#include "arcade/internal.h"

/* These start on the title. */
void tour_insert_coin(struct arcade *arcade);
void tour_run_a_bar(struct arcade *arcade);
void tour_find_coin_switch(struct arcade *arcade);
void tour_lose_coin_switch(struct arcade *arcade);
/* Shows everything that is said about money and coin switches. */
void tour_coin_texts(struct arcade *arcade, void (*look)(struct arcade *arcade));

#endif

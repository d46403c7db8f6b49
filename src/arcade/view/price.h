/* Prices and takings in words, as each language writes money. */
#ifndef SNAKE_ARCADE_VIEW_PRICE_H
#define SNAKE_ARCADE_VIEW_PRICE_H

#include "../internal.h"

/* "€1.50", or "3 coins" without a currency. */
struct phrase sum_in_words(enum language language, const struct sum *sum);
/* Its sums, with a plus between them. */
struct phrase cash_in_words(enum language language, const struct cash *cash);
/* What a game costs: in the owner's words, or else from the settings. Empty on free play. */
struct phrase price_in_words(const struct arcade *arcade);

#endif

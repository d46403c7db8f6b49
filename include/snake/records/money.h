/* Amounts of money. They are kept in hundredths, whether or not the currency has any. */
#ifndef SNAKE_RECORDS_MONEY_H
#define SNAKE_RECORDS_MONEY_H

#include "snake/base/text.h"

#define CURRENCY_TOKENS "tokens"
#define MONEY_MAX INT64_C(99999999999999999)

enum { CURRENCY_LONGEST = 6, CURRENCY_SIZE = CURRENCY_LONGEST * UTF8_MAX_BYTES + 1 };

/* Takes "2", "0.5", "0.50" and "0,50". It refuses "1,000", which could be either. */
bool money_parse(struct span text, int64_t *hundredths);
/* Adds "2" or "0.50", with this decimal mark. */
void money_write(int64_t hundredths, char mark, struct buffer *out);
/* Adds them with their currency: "€0.50" and "CHF 2", or "0,50 €" if it `follows`. */
void money_write_with(int64_t hundredths, char mark, const char *currency, bool follows,
                      struct buffer *out);

#endif

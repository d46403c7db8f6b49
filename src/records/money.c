#include "snake/records/money.h"

#include <inttypes.h>
#include <string.h>

static bool add_digits(struct span digits, int64_t *number)
{
    for (size_t i = 0; i < digits.length; i++) {
        if (digits.at[i] < '0' || digits.at[i] > '9' || *number > MONEY_MAX / 10)
            return false;
        *number = *number * 10 + (digits.at[i] - '0');
    }
    return true;
}

bool money_parse(struct span text, int64_t *hundredths)
{
    struct span decimals = text, whole;
    if (!span_split(&decimals, '.', &whole)) {
        decimals = text;
        span_split(&decimals, ',', &whole);
    }
    int64_t number = 0;
    if (whole.length + decimals.length == 0 || decimals.length > 2 || !add_digits(whole, &number) ||
        !add_digits(decimals, &number) ||
        !add_digits(span_skip(span_of("00"), decimals.length), &number))
        return false;
    *hundredths = number;
    return true;
}

void money_write(int64_t hundredths, char mark, struct buffer *out)
{
    buffer_print(out, "%" PRId64, hundredths / 100);
    if (hundredths % 100)
        buffer_print(out, "%c%02d", mark, (int)(hundredths % 100));
}

void money_write_with(int64_t hundredths, char mark, const char *currency, bool follows,
                      struct buffer *out)
{
    char last = letter_capital(currency[0] ? currency[strlen(currency) - 1] : ' ');
    if (!follows)
        buffer_print(out, "%s%s", currency, last >= 'A' && last <= 'Z' ? " " : "");
    money_write(hundredths, mark, out);
    if (follows)
        buffer_print(out, " %s", currency);
}

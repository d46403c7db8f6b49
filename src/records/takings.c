#include "snake/records/takings.h"

#include <string.h>

#include "snake/records/table_id.h"

bool cash_add_sum(struct cash *cash, const struct sum *sum)
{
    int at = 0;
    while (at < cash->count && strcmp(cash->sums[at].currency, sum->currency) != 0)
        at++;
    if (!sum->currency[0] || at == MAX_CURRENCIES)
        return false;
    struct sum *total = &cash->sums[at];
    if (at == cash->count) {
        *total = *sum;
        cash->count++;
        return true;
    }
    total->coins = add_capped(total->coins, sum->coins);
    total->hundredths += sum->hundredths;
    if (total->hundredths > MONEY_MAX)
        total->hundredths = MONEY_MAX;
    return true;
}

int cash_parts(const struct cash *cash, struct sum parts[MAX_CURRENCIES + 1])
{
    int unpriced = cash->coins;
    for (int i = 0; i < cash->count; i++) {
        parts[i] = cash->sums[i];
        unpriced = max_int(unpriced - parts[i].coins, 0);
    }
    parts[cash->count] = (struct sum){.coins = unpriced};
    return cash->count + (unpriced > 0 || cash->count == 0);
}

void cash_write(const struct cash *cash, struct buffer *out)
{
    struct sum parts[MAX_CURRENCIES + 1];
    int count = cash_parts(cash, parts);
    for (const struct sum *part = parts; part < parts + count; part++) {
        buffer_print(out, "%s", part > parts ? " + " : "");
        if (part->currency[0])
            money_write_with(part->hundredths, '.', part->currency,
                             span_is(span_of(part->currency), CURRENCY_TOKENS), out);
        else
            buffer_print(out, "%d %s", part->coins, part->coins == 1 ? "coin" : "coins");
    }
}

static void cash_add(struct cash *cash, const struct sum *paid)
{
    cash->coins = add_capped(cash->coins, paid->coins);
    cash_add_sum(cash, paid);
}

void takings_add(struct takings *takings, const struct sum *paid)
{
    cash_add(&takings->all_time, paid);
    cash_add(&takings->uncollected, paid);
}

void takings_collect(struct takings *takings, int day)
{
    struct collection *all = takings->collections;
    int number = takings->count > 0 ? add_capped(all[0].number, 1) : 1;
    takings->count = min_int(takings->count + 1, KEPT_COLLECTIONS);
    memmove(all + 1, all, (size_t)(takings->count - 1) * sizeof *all);
    all[0] = (struct collection){number, day, takings->uncollected};
    takings->uncollected = (struct cash){0};
}

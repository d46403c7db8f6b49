#include "books_format.h"

#define ALL_TIME "all"
#define UNCOLLECTED "uncollected"

static void write_sums(const struct cash *cash, const char *period, struct buffer *out)
{
    for (const struct sum *sum = cash->sums; sum < cash->sums + cash->count; sum++) {
        buffer_print(out, "money %s %d ", period, sum->coins);
        money_write(sum->hundredths, '.', out);
        buffer_print(out, " \"%s\"\n", sum->currency);
    }
}

static void write_takings(const struct takings *takings, struct buffer *out)
{
    buffer_print(out, "coins %d\n", takings->all_time.coins);
    write_sums(&takings->all_time, ALL_TIME, out);
    buffer_print(out, UNCOLLECTED " %d\n", takings->uncollected.coins);
    write_sums(&takings->uncollected, UNCOLLECTED, out);
    for (int i = 0; i < takings->count; i++) {
        const struct collection *collection = &takings->collections[i];
        char memory[16];
        struct buffer number = BUFFER_OF(memory);
        buffer_print(&number, "%d", collection->number);
        buffer_print(out, "collection %s %d %d\n", number.at, collection->day,
                     collection->cash.coins);
        write_sums(&collection->cash, number.at, out);
    }
}

void books_write(const struct records *records, struct buffer *out)
{
    const struct audits *audits = &records->audits;
    buffer_print(out, "credits %d\ntowards_credit %d\n", records->credits.credits,
                 records->credits.coins);
    write_takings(&records->takings, out);
    buffer_print(out, "service_credits %d\nseconds %d\nboots %d\nunclean_stops %d\nrunning %d\n",
                 audits->service_credits, audits->seconds, audits->boots, audits->unclean_stops,
                 audits->running);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        buffer_print(out, "plays %s %d\n", MODES[mode].name, audits->plays[mode]);
    for (int i = 0; i < DURATION_CLASSES; i++)
        buffer_print(out, "lasted_from %d %d\n", duration_start(i), audits->durations[i]);
}

static bool read_collection(struct takings *takings, struct span rest)
{
    enum { LAST_DAY = 99991231 };
    struct collection collection = {0};
    if (takings->count == KEPT_COLLECTIONS ||
        !span_to_int(span_word(&rest), 1, INT32_MAX, &collection.number) ||
        !span_to_int(span_word(&rest), NO_DAY, LAST_DAY, &collection.day) ||
        !span_to_int(span_trim(rest), 0, INT32_MAX, &collection.cash.coins))
        return false;
    takings->collections[takings->count++] = collection;
    return true;
}

static struct cash *cash_named(struct takings *takings, struct span period)
{
    int number = 0;
    if (span_is(period, ALL_TIME))
        return &takings->all_time;
    if (span_is(period, UNCOLLECTED))
        return &takings->uncollected;
    span_to_int(period, 1, INT32_MAX, &number);
    for (int i = 0; i < takings->count; i++)
        if (takings->collections[i].number == number)
            return &takings->collections[i].cash;
    return NULL;
}

static bool read_sum(struct takings *takings, struct span rest)
{
    struct cash *cash = cash_named(takings, span_word(&rest));
    struct sum sum = {0};
    if (!cash || !span_to_int(span_word(&rest), 0, INT32_MAX, &sum.coins) ||
        !money_parse(span_word(&rest), &sum.hundredths))
        return false;
    span_copy(span_unquote(span_trim(rest)), sum.currency, sizeof sum.currency);
    return cash_add_sum(cash, &sum);
}

/* The count that a line is about, or NULL. Takes the word that picks it off `rest`. */
static int *count_named(struct records *records, struct span key, struct span *rest)
{
    static const char *const NAMES[] = {
        "coins", UNCOLLECTED, "service_credits", "seconds", "boots", "unclean_stops", NULL};
    struct audits *audits = &records->audits;
    int *const counts[] = {&records->takings.all_time.coins,
                           &records->takings.uncollected.coins,
                           &audits->service_credits,
                           &audits->seconds,
                           &audits->boots,
                           &audits->unclean_stops};
    int found = span_choice(key, NAMES);
    if (found >= 0)
        return counts[found];
    struct span which = span_word(rest);
    if (span_is(key, "plays"))
        return mode_named(which) < 0 ? NULL : &audits->plays[mode_named(which)];
    for (int i = 0; span_is(key, "lasted_from") && i < DURATION_CLASSES; i++)
        if (span_to_int(which, duration_start(i), duration_start(i), &found))
            return &audits->durations[i];
    return NULL;
}

bool books_read(struct records *records, struct span key, struct span rest)
{
    if (span_is(key, "credits"))
        return span_to_int(rest, 0, MAX_CREDITS, &records->credits.credits);
    if (span_is(key, "towards_credit"))
        return span_to_int(rest, 0, MAX_CREDITS, &records->credits.coins);
    if (span_is(key, "collection"))
        return read_collection(&records->takings, rest);
    if (span_is(key, "money"))
        return read_sum(&records->takings, rest);
    if (span_is(key, "running"))
        return span_to_int(rest, 0, 1, &records->audits.running);
    int *count = count_named(records, key, &rest);
    return count && span_to_int(span_trim(rest), 0, INT32_MAX, count);
}

bool books_read_old_credits(struct records *records, struct span key, struct span rest)
{
    if (span_is(key, "credits"))
        return span_to_int(rest, 0, MAX_CREDITS, &records->credits.credits);
    return span_is(key, "coins") && span_to_int(rest, 0, MAX_CREDITS, &records->credits.coins);
}

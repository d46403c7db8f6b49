#include "snake/records/table_id.h"

#include <inttypes.h>

#define DAY_PREFIX "day-"
#define LEVEL_PREFIX "level-"

struct day_name day_name(int day)
{
    struct day_name name = {0};
    struct buffer text = BUFFER_OF(name.text);
    if (day != NO_DAY)
        buffer_print(&text, "%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
    return name;
}

int table_id_compare(struct table_id a, struct table_id b)
{
    if (a.mode != b.mode)
        return a.mode < b.mode ? -1 : 1;
    if (a.variant != b.variant)
        return a.variant < b.variant ? -1 : 1;
    return (int)a.speed - (int)b.speed;
}

uint64_t level_id(struct span text)
{
    struct level level;
    struct rules rules = mode_rules(MODE_CUSTOM, SPEED_NORMAL);
    level_parse(&level, text, &rules, NULL);
    return level_hash(&level);
}

struct variant_name variant_name(enum mode_id mode, uint64_t variant)
{
    struct variant_name name;
    struct buffer text = BUFFER_OF(name.text);
    if (variant && mode == MODE_DAILY)
        buffer_print(&text, DAY_PREFIX "%s", day_name((int)variant).text);
    else if (variant)
        buffer_print(&text, LEVEL_PREFIX "%016" PRIx64, variant);
    return name;
}

static uint64_t day_of(struct span name)
{
    struct span word, year, month;
    int y, m, d;
    bool read = span_split(&name, '-', &word) && span_split(&name, '-', &year) &&
                span_split(&name, '-', &month) && span_to_int(year, 1, 9999, &y) &&
                span_to_int(month, 1, 12, &m) && span_to_int(name, 1, 31, &d);
    return read ? (uint64_t)((y * 100 + m) * 100 + d) : NO_DAY;
}

static uint64_t hash_of(struct span name)
{
    uint64_t hash = 0;
    for (size_t i = sizeof LEVEL_PREFIX - 1; i < name.length; i++) {
        char digit = letter_capital(name.at[i]);
        hash = hash << 4 | (uint64_t)((digit >= 'A' ? digit - 'A' + 10 : digit - '0') & 0xf);
    }
    return hash;
}

/* It is read loosely, and must then be just what would be written. */
bool variant_parse(struct span name, enum mode_id mode, uint64_t *variant)
{
    *variant = mode == MODE_DAILY ? day_of(name) : mode == MODE_CUSTOM ? hash_of(name) : 0;
    return span_is(name, variant_name(mode, *variant).text);
}

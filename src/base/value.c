#include "snake/base/value.h"

#include <string.h>

const char *const VALUE_SWITCH[] = {"off", "on", NULL};

bool value_parse(const struct value_range *range, struct span text, int *value)
{
    static const char *const NO_THEN_YES[] = {"off", "on", "no",       "yes",     "false", "true",
                                              "0",   "1",  "disabled", "enabled", NULL};
    if (range->words) {
        bool is_switch = range->words == VALUE_SWITCH;
        int choice = span_choice(text, is_switch ? NO_THEN_YES : range->words);
        if (choice >= 0)
            *value = is_switch ? choice % 2 : choice;
        return choice >= 0;
    }
    size_t unit = range->unit ? strlen(range->unit) : 0;
    if (unit && text.length > unit && span_is(span_skip(text, text.length - unit), range->unit))
        text = span_trim((struct span){text.at, text.length - unit});
    return span_to_int(text, range->low, range->high, value);
}

void value_format(const struct value_range *range, int value, struct buffer *out)
{
    if (range->words)
        buffer_print(out, "%s", range->words[value]);
    else
        buffer_print(out, "%d", value);
}

void value_describe(const struct value_range *range, struct buffer *out)
{
    if (range->words)
        buffer_list(out, range->words);
    else
        buffer_print(out, "a whole number from %d to %d", range->low, range->high);
}

/* Reading a typed value, a number or one of some words, the same way for rules and settings. */
#ifndef SNAKE_BASE_VALUE_H
#define SNAKE_BASE_VALUE_H

#include "snake/base/text.h"

struct value_range {
    int low, high;            /* for a number */
    const char *const *words; /* or NULL-terminated choices, whose value is their position */
    const char *unit;         /* that may follow a number, such as "%" */
};

/* The choices "off" and "on", which also take yes, no, true, false, 1 and 0. */
extern const char *const VALUE_SWITCH[];

bool value_parse(const struct value_range *range, struct span text, int *value);
void value_format(const struct value_range *range, int value, struct buffer *out);
/* Adds the allowed values in words, such as "solid or wrap". */
void value_describe(const struct value_range *range, struct buffer *out);

#endif

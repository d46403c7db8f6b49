/* The few helpers that every folder uses. */
#ifndef SNAKE_BASE_COMMON_H
#define SNAKE_BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

enum { TICKS_PER_SECOND = 60, MAX_PLAYERS = 4 };

#define SECONDS(count) (TICKS_PER_SECOND * (count))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* `value` brought into 0 to count - 1, as a menu wraps. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

static inline int count_bits(unsigned bits)
{
    int count = 0;
    for (; bits; bits >>= 1)
        count += bits & 1;
    return count;
}

/* Counts up and stops short of overflow, for counters that may run for years. */
static inline int add_capped(int value, int more)
{
    return value > INT32_MAX - more ? INT32_MAX : value + more;
}

#endif

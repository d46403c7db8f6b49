/* Sets of small numbers, as arrays of words. */
#ifndef SNAKE_BOT_BITSET_H
#define SNAKE_BOT_BITSET_H

#include "snake/base/common.h"

static inline int bitset_words(int count)
{
    return count / 32 + 1;
}

static inline bool bitset_has(const uint32_t *bits, int n)
{
    return bits[n >> 5] >> (n & 31) & 1;
}

static inline void bitset_add_if(uint32_t *bits, int n, bool add)
{
    bits[n >> 5] |= (uint32_t)add << (n & 31);
}

static inline void bitset_add(uint32_t *bits, int n)
{
    bitset_add_if(bits, n, true);
}

#endif

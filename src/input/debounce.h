/* Debounce: makes a bouncing switch count once. A change is taken at once, the switch is then
 * ignored for a moment, and after that it is taken as it stands.
 *
 * Times, here and in the other filters, are milliseconds on the monotonic clock. */
#ifndef SNAKE_INPUT_DEBOUNCE_H
#define SNAKE_INPUT_DEBOUNCE_H

#include "snake/base/common.h"

#define NEVER INT64_MAX

/* No longer than the shortest pulse of a coin mechanism, which so cannot hide in it. */
enum { DEBOUNCE_MS = 20 };

struct debounce {
    bool raw, down;
    int64_t locked_until;
};

static inline int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Returns whether `down` changed. */
static inline bool debounce_feed(struct debounce *debounce, bool raw, int64_t now)
{
    debounce->raw = raw;
    if (raw == debounce->down || now < debounce->locked_until)
        return false;
    debounce->down = raw;
    debounce->locked_until = now + DEBOUNCE_MS;
    return true;
}

/* When `raw` must be fed again, though no event came. */
static inline int64_t debounce_deadline(const struct debounce *debounce)
{
    return debounce->raw == debounce->down ? NEVER : debounce->locked_until;
}

#endif

/* What a player is told before a round: the level's name, its mission and its twists. */
#ifndef SNAKE_ARCADE_VIEW_BRIEFING_H
#define SNAKE_ARCADE_VIEW_BRIEFING_H

#include "../internal.h"

enum { BRIEFING_LINES = 6 };

struct briefing {
    int count; /* at least 1 */
    char lines[BRIEFING_LINES][UTF8_MAX_BYTES * SAFE_COLUMNS];
};

struct briefing briefing_of(const struct arcade *arcade);
/* "2-3 HEDGE MAZE", "ROUND 2 OF 5" or "CLASSIC - NORMAL". */
void caption_of(const struct match *match, struct buffer *out);

#endif

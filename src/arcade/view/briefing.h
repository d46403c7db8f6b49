/* What a player is told before a round: the level's name, its mission and its twists. */
#ifndef SNAKE_ARCADE_VIEW_BRIEFING_H
#define SNAKE_ARCADE_VIEW_BRIEFING_H

#include "widgets.h"

enum { BRIEFING_LINES = 6 };

struct briefing {
    int count; /* at least 1, and the same in every language */
    struct briefing_line {
        int icon; /* a sprite, or SPRITE_COUNT for none */
        struct phrase phrase;
    } lines[BRIEFING_LINES];
};

struct briefing briefing_of(const struct arcade *arcade, enum language language);
/* "2-3 Dunes", "Round 2: Pillars" or "Classic - Normal". */
struct phrase caption_of(const struct match *match, enum language language);
struct phrase mode_and_speed(enum language language, enum mode_id mode, enum speed_id speed);

#endif

/* Ways to play for points without playing on. A stalling player plans on a belief from which all
 * that it must not take has been removed or walled off. */
#ifndef SNAKE_TESTS_PLAYTEST_STALLING_H
#define SNAKE_TESTS_PLAYTEST_STALLING_H

#include "snake/bot/solo.h"

/* What it goes for meanwhile. */
enum farm { FARM_NOTHING, FARM_BERRIES, FARM_ENEMIES, FARM_POWER_UPS, FARM_EVERYTHING, FARM_COUNT };

extern const char *const FARM_NAMES[FARM_COUNT];

enum stall_start {
    STALL_NEVER,
    STALL_AT_LAST_ITEM, /* of the mission, or of each wave */
    STALL_AT_HALF_MINUTE,
};

struct stalling {
    enum stall_start start;
    enum farm farm;
    int seconds;
};

/* `since` keeps the tick at which it began, and starts as -1. */
bool stalling_is_on(const struct stalling *stalling, const struct game *game, int *since);
void stalling_apply(const struct stalling *stalling, struct game *belief, struct solo_style *style);
/* Whether the level has anything of that kind to go for. */
bool farm_is_possible(enum farm farm, const struct level *level);

#endif

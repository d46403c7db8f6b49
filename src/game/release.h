/* The modes as an earlier release had them, so that its replays stay official. */
#ifndef SNAKE_GAME_RELEASE_H
#define SNAKE_GAME_RELEASE_H

#include "snake/game/mode.h"

struct released_level {
    enum mode_id mode;
    int number;                   /* of the stage or the arena, from 0 */
    uint64_t hashes[SPEED_COUNT]; /* from level_hash() */
};

struct release {
    const struct released_level *levels;
    int level_count;
    const char *remix_rules[SPEED_COUNT];
    const char *const *twists; /* their rules; NULL-terminated */
};

extern const struct release RELEASE_1_0_0;

#endif

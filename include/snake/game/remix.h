/* The twists that Remix offers. Each is a few lines of a level file's rules, so they combine
 * freely, and an owner's level can use them too. */
#ifndef SNAKE_GAME_REMIX_H
#define SNAKE_GAME_REMIX_H

#include "snake/game/level.h"
#include "snake/game/random.h"

struct twist {
    const char *name;  /* in files and JSON */
    const char *label; /* on screen */
    const char *about; /* one line */
    const char *rules;
    int worth; /* of an apple, in percent: the harder the more. docs/playtest.md has the method. */
};

enum { TWIST_COUNT = 26 };

extern const struct twist TWISTS[];

/* `twists` has a bit for each row of TWISTS. Their worths multiply. */
void remix_level(struct level *level, unsigned twists, const struct rules *mode_rules);
enum world remix_world(unsigned twists);
/* Two to four of them. */
unsigned remix_surprise(struct random *random);

#endif

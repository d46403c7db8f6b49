/* The modes and speeds on offer. A mode is a row of rule values and the level that it starts on. */
#ifndef SNAKE_GAME_MODE_H
#define SNAKE_GAME_MODE_H

#include "snake/game/level.h"
#include "snake/game/rules.h"

enum mode_id {
    MODE_CLASSIC,
    MODE_STAGES,
    MODE_TIME_ATTACK,
    MODE_REMIX,
    MODE_VERSUS,
    MODE_COOP,
    MODE_STRICT,
    MODE_CUSTOM,
    MODE_ARCADE,
    MODE_DAILY,
    MODE_KIDS,
    MODE_TEAMS,
    MODE_ARCADE_DUO,
    MODE_COUNT
};
enum speed_id { SPEED_GENTLE, SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_COUNT };

enum { LIVES = 3 };

/* The largest level that is shown, with its walls. */
enum { FIELD_COLUMNS = 28, FIELD_ROWS = 22 };

/* Where a mode's levels come from, and so how its rounds follow one another. */
enum progression {
    PROGRESSION_FIXED,  /* one round on the mode's own level */
    PROGRESSION_REMIX,  /* one round, with the chosen twists */
    PROGRESSION_CUSTOM, /* one round on a level from the config folder */
    PROGRESSION_STAGES, /* stage after stage, while lives last */
    PROGRESSION_ARENAS, /* until a side has won three */
};

struct mode {
    const char *name;  /* in files and flags */
    const char *label; /* on screen */
    const char *about;
    /* `points` is multiplied by the speed's worth. A `pace` is the one at normal speed, and with a
     * `pace_span` the mode quickens in its own way. */
    struct rules rules;
    const char *level; /* for PROGRESSION_FIXED */
    enum progression progression;
    int most_players; /* with more than one, at least two play */
};

/* Computer players take the places that people leave. */
static inline int mode_fewest_players(const struct mode *mode)
{
    return mode->rules.teams ? mode->most_players : min_int(mode->most_players, 2);
}

struct speed {
    const char *name, *label;
    int pace, pace_gain, worth;
};

extern const struct mode MODES[MODE_COUNT];
extern const struct speed SPEEDS[SPEED_COUNT];

/* These return -1 for a name that they do not know. */
int mode_named(struct span name);
int speed_named(struct span name);
struct rules mode_rules(enum mode_id mode, enum speed_id speed);
/* A mode's built-in level: its only one, or the stage or the arena with this number, from 0. For
 * the modes that have none it is Classic's. */
void mode_level(struct level *level, enum mode_id mode, enum speed_id speed, int number);

/* The levels that are built into the program, as text for level_parse(). Their files are in
 * src/game/levels, and docs/stages.md lists them. */

enum {
    STAGES_PER_WORLD = 8,
    STAGE_COUNT = WORLD_COUNT * STAGES_PER_WORLD,
    ARENA_COUNT = 10,
};

/* Both count from 0, and start again after the last. A stage has two starts and a mission; an
 * arena has four starts and none. */
struct span stage_text(int stage);
struct span arena_text(int arena);

#endif

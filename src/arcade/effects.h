/* The little animations over the board. They follow from a game's events and never touch it. */
#ifndef SNAKE_ARCADE_EFFECTS_H
#define SNAKE_ARCADE_EFFECTS_H

#include "snake/game/game.h"

enum { MAX_EFFECTS = 20, EFFECT_LIFE = 30, CRASH_LIFE = 50, SHORT_LIFE = 10 };
/* Over which a ring closes in, since all at once is too much to paint. */
enum { SWEEP_TICKS = 6 };

enum effect_kind {
    EFFECT_NONE,
    EFFECT_POINTS,
    EFFECT_BONUS,
    EFFECT_POISON,
    EFFECT_GATE,
    EFFECT_NEAR_MISS,
    EFFECT_RECORD,
    EFFECT_CRASH,
    EFFECT_BERRY,
    EFFECT_MULTIPLIER,
    EFFECT_DASH,
    EFFECT_SPENT,
    EFFECT_BUMP,
    EFFECT_POWER_UP,
    EFFECT_STAR,
    EFFECT_BURST,
    EFFECT_STUN,
    EFFECT_BOSS_HIT,
    EFFECT_PULL,
    EFFECT_BOX,
    EFFECT_TRAIL,
    EFFECT_WAVE,
    EFFECT_SNIP, /* this and the rest need several snakes, or scissors */
    EFFECT_CUT,
    EFFECT_HEAD_ON,
    EFFECT_HATCH,
    EFFECT_REVIVAL,
    EFFECT_RING,
    EFFECT_BELLS,
    EFFECT_KINDS,
};

struct effect {
    enum effect_kind kind;
    struct point at;
    enum direction heading;
    int player, age;
    int value; /* points, seconds, a multiplier or a kind of square */
};

struct effects {
    int freeze;          /* ticks for which a big moment still holds the game */
    int alarm;           /* ticks for which the border is still red */
    int rings, ring_age; /* that have closed in, and the ticks since the last did */
    struct board maze;   /* as it is shown; no rows until the first tick */
    bool fresh;     /* the snakes moved in this tick, so effects and figures wait for the next */
    bool maze_lags; /* behind the game's board */
    struct effect list[MAX_EFFECTS];
};

/* Takes the place of the one that is nearest its end. */
void effects_add(struct effects *effects, enum effect_kind kind, const struct game *game,
                 int player);
/* After each tick: ages them, and adds what just happened. Returns a bit for each cue to sound. */
unsigned effects_tick(struct effects *effects, const struct game *game);

#endif

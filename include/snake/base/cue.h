/* What the arcade asks the speaker for. */
#ifndef SNAKE_BASE_CUE_H
#define SNAKE_BASE_CUE_H

#include "snake/base/common.h"

/* A short effect. Requests carry a bit for each. */
enum cue {
    CUE_CURSOR,
    CUE_CHOOSE,
    CUE_BACK,
    CUE_REFUSE,
    CUE_COIN,
    CUE_JOIN,
    CUE_COUNT_DOWN,
    CUE_GO,
    CUE_PAUSE,
    CUE_TURN,
    CUE_EAT,
    CUE_BONUS,
    CUE_POISON,
    CUE_GATE,
    CUE_KEY,
    CUE_NEAR_MISS,
    CUE_WARNING, /* time is running out, or the walls close in */
    CUE_CRASH,
    CUE_CLEAR, /* a stage or a round is won */
    CUE_RECORD,
    CUE_GAME_OVER,
    CUE_DASH,
    CUE_BERRY,      /* those that follow closely climb a scale */
    CUE_MULTIPLIER, /* it went up */
    CUE_BURST,      /* an enemy is beaten */
    CUE_BUMP,       /* a crash that does not kill */
    CUE_KICK,
    CUE_POWER_UP,
    CUE_WAVE, /* one is cleared */
    CUE_BOSS_HIT,
    CUE_EXTRA_LIFE,
    CUE_STAR,
    CUE_COUNT,
};
_Static_assert(CUE_COUNT <= 32, "a set of cues must fit in an unsigned");

/* Music, which loops until another is asked for. The worlds' tunes are in the worlds' order. */
enum tune {
    TUNE_NONE,
    TUNE_TITLE,
    TUNE_GARDEN,
    TUNE_DESERT,
    TUNE_GLACIER,
    TUNE_VOLCANO,
    TUNE_NEON,
    TUNE_ARCADE,
    TUNE_BOSS,
    TUNE_KIDS,
    TUNE_COUNT,
};

/* With its intensity, from 0, a tune gets faster, and gains voices until it has them all. */
enum { ALL_VOICES_INTENSITY = 4, MAX_INTENSITY = 7 };

#endif

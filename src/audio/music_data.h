/* Everything that can be heard, as data. notation.h explains the notes. */
#ifndef SNAKE_AUDIO_MUSIC_DATA_H
#define SNAKE_AUDIO_MUSIC_DATA_H

#include "notation.h"
#include "snake/base/cue.h"
#include "voice.h"

/* A tune may leave out the last two, which join in as its intensity rises. */
enum {
    PART_MELODY,
    PART_HARMONY,
    PART_BASS,
    PART_DRUMS,
    PART_PERCUSSION,
    PART_DESCANT,
    TUNE_PARTS,
};

/* An effect has a lead and its backing. */
enum { EFFECT_PARTS = 2 };

struct part {
    const struct instrument *instrument; /* NULL if it has only drums */
    const char *notes;                   /* NULL for a part that is not used */
};

struct piece {
    int step_ms;
    struct part parts[TUNE_PARTS];
};

struct drum_sound {
    struct instrument instrument;
    int note;
};

extern const struct piece EFFECTS[CUE_COUNT];
extern const struct piece TUNES[TUNE_COUNT];
extern const struct drum_sound DRUM_KIT[DRUM_COUNT];

#endif

/* Everything that can be heard, as data. notation.h explains the notes. */
#ifndef SNAKE_AUDIO_MUSIC_DATA_H
#define SNAKE_AUDIO_MUSIC_DATA_H

#include "notation.h"
#include "snake/base/cue.h"
#include "voice.h"

/* A tune's parts are melody, harmony, bass and drums. An effect's are a lead and its backing. */
enum { TUNE_PARTS = 4, EFFECT_PARTS = 2 };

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

/* Plays a tune and a few effects at once. It does no I/O: the same calls give the same samples. */
#ifndef SNAKE_AUDIO_SYNTH_H
#define SNAKE_AUDIO_SYNTH_H

#include "music_data.h"

enum { EFFECT_SLOTS = 3 };

/* A part being played. */
struct track {
    struct notation notation;
    const struct instrument *instrument;
    int ceiling;
    int wait; /* ms until the next mark */
    struct voice voice;
};

struct effect_slot {
    const struct piece *piece; /* NULL when free */
    int age;                   /* in ms */
    struct track tracks[EFFECT_PARTS];
};

/* All zeros is a synthesiser with nothing to play, at volume 0. */
struct synth {
    enum tune tune;
    struct track music[TUNE_PARTS];
    struct effect_slot effects[EFFECT_SLOTS];
    int volume, gain; /* the gain follows the volume within SYNTH_FADE_MS */
};

enum { SYNTH_FADE_MS = 8 };

/* From 0 to 100. */
void synth_set_volume(struct synth *synth, int volume);
/* Asking for the tune that is playing changes nothing. */
void synth_set_tune(struct synth *synth, enum tune tune);
/* A cue that is sounding starts again. When all slots are taken, the oldest effect gives way. */
void synth_play(struct synth *synth, enum cue cue);
/* Writes `ms` * SAMPLES_PER_MS samples. */
void synth_render(struct synth *synth, int16_t *samples, int ms);

#endif

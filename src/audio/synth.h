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
    int transposition; /* in semitones */
    bool muted;        /* it keeps time, and strikes nothing */
    int wait;          /* ms until the next mark, at the written tempo */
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
    int intensity;
    int speed_up;   /* over the written tempo, in millionths; it follows the intensity */
    int music_time; /* millionths of a written millisecond that are still to be played */
    int berry_step; /* how far up its scale the last CUE_BERRY was */
    int berry_ms;   /* left in which the next one climbs on */
    struct effect_slot effects[EFFECT_SLOTS];
    int volume, gain; /* the gain follows the volume within SYNTH_FADE_MS */
};

enum {
    SYNTH_FADE_MS = 8,
    TEMPO_STEP_PERCENT = 4, /* for each step of intensity, */
    TEMPO_STEP_MS = 500,    /* which is spread over this long */
    BERRY_CLIMB_MS = 1000,
};

/* From 0 to 100. */
void synth_set_volume(struct synth *synth, int volume);
/* From 0 to MAX_INTENSITY. The tune plays on from where it is. */
void synth_set_intensity(struct synth *synth, int intensity);
/* Asking for the tune that is playing changes nothing. Another starts at the intensity's tempo. */
void synth_set_tune(struct synth *synth, enum tune tune);
/* A cue that is sounding starts again. When all slots are taken, the oldest effect gives way. */
void synth_play(struct synth *synth, enum cue cue);
/* Writes `ms` * SAMPLES_PER_MS samples. */
void synth_render(struct synth *synth, int16_t *samples, int ms);

#endif

/* Good news rises and bad news falls. What is heard most often is shortest and softest. */
#include "music_data.h"

static const struct instrument TICK = {WAVE_TRIANGLE, .loudness = 80, .decay = 20};
static const struct instrument DROP = {WAVE_TRIANGLE, .loudness = 100, .decay = 90, .release = 40};
static const struct instrument PLINK = {WAVE_PULSE, .duty = 25, .loudness = 55, .decay = 25};
static const struct instrument BLIP = {WAVE_PULSE,  .duty = 25,    .loudness = 100,
                                       .decay = 80, .sustain = 60, .release = 10};
static const struct instrument BEEP = {WAVE_PULSE, .duty = 50, .loudness = 85, .sustain = 100,
                                       .release = 15};
static const struct instrument CHIME = {WAVE_PULSE, .duty = 50, .loudness = 100, .decay = 150,
                                        .release = 50};
static const struct instrument HORN = {WAVE_PULSE,    .duty = 35,    .loudness = 100, .decay = 200,
                                       .sustain = 70, .release = 50, .vibrato = 30};
static const struct instrument BUZZ = {WAVE_PULSE, .duty = 15, .loudness = 100, .sustain = 100,
                                       .release = 10};
static const struct instrument FLUTE = {WAVE_TRIANGLE, .loudness = 100, .sustain = 100,
                                        .release = 30};
static const struct instrument WHOOSH = {WAVE_NOISE, .loudness = 80, .attack = 50, .decay = 90,
                                         .release = 30};
static const struct instrument BLAST = {WAVE_NOISE, .loudness = 100, .decay = 320, .release = 60};

/* clang-format off */
const struct piece EFFECTS[CUE_COUNT] = {
    [CUE_CURSOR]     = {30,  {{&BLIP,   "a5"}}},
    [CUE_CHOOSE]     = {45,  {{&BLIP,   "e5 a5 e6 -"}}},
    [CUE_BACK]       = {50,  {{&BLIP,   "e5 a4 -"}}},
    [CUE_REFUSE]     = {70,  {{&BUZZ,   "d3 . c#3 -"},
                              {&BUZZ,   "g#3 . g3 -"}}},
    [CUE_COIN]       = {55,  {{&CHIME,  "g5 d6 g6 - - - - -"},
                              {&FLUTE,  "H . b6 - ."}}},
    [CUE_JOIN]       = {60,  {{&HORN,   "g4 c5 e5 g5 - -"},
                              {&FLUTE,  "c4 - - e4 - -"}}},
    [CUE_COUNT_DOWN] = {120, {{&BEEP,   "c5"}}},
    [CUE_GO]         = {350, {{&BEEP,   "c6"},
                              {&FLUTE,  "g5"}}},
    [CUE_PAUSE]      = {70,  {{&CHIME,  "a5 f5 d5 a5 - -"}}},
    [CUE_TURN]       = {25,  {{&TICK,   "e4/a4"}}},
    [CUE_EAT]        = {40,  {{&BLIP,   "c5/g5 e5/c6 -"},
                              {NULL,    "S ."}}},
    [CUE_BONUS]      = {40,  {{&CHIME,  "d5 f#5 a5 d6 f#6 a6 d7 - - -"},
                              {&FLUTE,  ". . d5 f#5 a5 d6 f#6 a6 ."}}},
    [CUE_POISON]     = {60,  {{&BUZZ,   "a4/eb4 /g4/c#4 /f4/b3 /eb4/a3 /c4/f#3 /c3"},
                              {&FLUTE,  "bb3 /g3 /e3 /c#3 /bb2 -"}}},
    [CUE_GATE]       = {70,  {{&FLUTE,  "c4/c6 g4/g6 c5/c7 /g5"},
                              {&WHOOSH, "c5 /c7 /c8 -"}}},
    [CUE_KEY]        = {50,  {{&CHIME,  "e6b6 . e6b6 f#6 b6 - - -"},
                              {NULL,    "H . H ."}}},
    [CUE_NEAR_MISS]  = {60,  {{&WHOOSH, "c6 /c8 /c6"}}},
    [CUE_WARNING]    = {90,  {{&BEEP,   "bb5 e5 bb5 e5"}}},
    [CUE_CRASH]      = {100, {{&BLAST,  "c7 /c5 /c4 /g3 /c3 -"},
                              {&BUZZ,   "c4/c3 /c2 /c1 ."}}},
    [CUE_CLEAR]      = {90,  {{&HORN,   "c5 e5 g5 d5 f5 a5 b5 - c6 - - -"},
                              {&FLUTE,  "c4 - - f4 - - g4 - e5 - - -"}}},
    [CUE_RECORD]     = {110, {{&HORN,   "d5 d5d5 g5 - b5 g5 d6 - c6 e6 d6 f#6 g6 - - - -"},
                              {&FLUTE,  "g3 - b4 - d5 b4 b5 - c4 - d4 - b5 - - - -"}}},
    [CUE_GAME_OVER]  = {170, {{&HORN,   "g5 eb5 c5 - d5 b4 c5 - - /c4"},
                              {&FLUTE,  "c4 - ab3 - g3 - c3 - - -"}}},
    [CUE_DASH]       = {45,  {{&WHOOSH, "c5 /c7 /c8 -"},
                              {&BLIP,   "g3/g4 /g5 ."}}},
    [CUE_BERRY]      = {35,  {{&DROP,   "c5 -"},
                              {&PLINK,  "c5 ."}}},
    [CUE_MULTIPLIER] = {50,  {{&CHIME,  "g5 c6 . c6 g6 - -"},
                              {&FLUTE,  "e5 g5 . g5 e6 - ."}}},
    [CUE_BURST]      = {40,  {{&BLIP,   "S g4/g5 c6 g6 -"},
                              {&BLAST,  "c8 /c6 /c5 ."}}},
    [CUE_BUMP]       = {55,  {{&FLUTE,  "K d3/a3 /e3 /g3 /d3"},
                              {&BUZZ,   "a2/d2 ."}}},
    [CUE_KICK]       = {40,  {{&BLIP,   "T g3/d4 ."},
                              {&WHOOSH, "S c6 /c5"}}},
    [CUE_POWER_UP]   = {75,  {{&BLIP,   "c4g4c5 d4a4d5 e4b4e5 g4d5g5 c5g5c6 e6 -"},
                              {&FLUTE,  "c4 /e4 /g4 /c5 /g5 c6 -"}}},
    [CUE_WAVE]       = {75,  {{&HORN,   "g5 g5 c6 - g5 c6 e6 - - -"},
                              {&FLUTE,  "e4 e4 g4 - e4 g4 c5 - - -"}}},
    [CUE_BOSS_HIT]   = {70,  {{&HORN,   "K e3/e4 b4/e4 b4 e5 -"},
                              {&BLAST,  "c7 /c5 /c4 /c3 -"}}},
    [CUE_EXTRA_LIFE] = {70,  {{&CHIME,  "f5 a5 c6 f6 . d6 f6 a6 - - -"},
                              {&FLUTE,  "f4 - a4 - bb4 - d5 f5 - - ."}}},
    [CUE_STAR]       = {45,  {{&CHIME,  "a5 e6 a6 c#7 e7 - - -"},
                              {&FLUTE,  "O . a5 e6 a6 - ."}}},
};

const struct drum_sound DRUM_KIT[DRUM_COUNT] = {
    [DRUM_KICK]     = {{WAVE_TRIANGLE, .loudness = 100, .decay = 55, .drop = 28}, 55},
    [DRUM_SNARE]    = {{WAVE_NOISE,    .loudness = 90,  .decay = 45, .drop = 4},  88},
    [DRUM_HAT]      = {{WAVE_NOISE,    .loudness = 40,  .decay = 10},             114},
    [DRUM_OPEN_HAT] = {{WAVE_NOISE,    .loudness = 35,  .decay = 70},             114},
    [DRUM_TOM]      = {{WAVE_TRIANGLE, .loudness = 90,  .decay = 60, .drop = 6},  62},
};
/* clang-format on */

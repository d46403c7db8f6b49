/* The music. Each tune is sixteen bars: a theme, its answer, a contrast and a way back. */
#include "music_data.h"

#define TWICE(bars) bars bars
#define THRICE(bars) bars bars bars
#define FOUR_TIMES(bars) bars bars bars bars

static const struct instrument BRASS = {WAVE_PULSE,    .duty = 30,    .loudness = 100, .decay = 150,
                                        .sustain = 65, .release = 30, .vibrato = 20};
static const struct instrument WHISTLE = {WAVE_TRIANGLE,  .loudness = 100, .attack = 12,
                                          .sustain = 100, .release = 40,   .vibrato = 25};
static const struct instrument REED = {WAVE_PULSE,     .duty = 22,    .loudness = 100, .attack = 15,
                                       .sustain = 100, .release = 50, .vibrato = 40};
static const struct instrument BELL = {WAVE_TRIANGLE, .loudness = 100, .decay = 600,
                                       .release = 250};
static const struct instrument GROWL = {WAVE_PULSE,    .duty = 42,    .loudness = 90, .decay = 120,
                                        .sustain = 70, .release = 20, .vibrato = 45};
static const struct instrument GLOW = {WAVE_PULSE,   .duty = 50,    .loudness = 80, .attack = 8,
                                       .decay = 250, .sustain = 60, .release = 120, .vibrato = 15};
static const struct instrument PLUCK = {WAVE_PULSE, .duty = 25, .loudness = 100, .decay = 110,
                                        .release = 30};
static const struct instrument MALLET = {WAVE_TRIANGLE, .loudness = 100, .decay = 260,
                                         .sustain = 25, .release = 90};
static const struct instrument ROUND_BASS = {WAVE_TRIANGLE, .loudness = 100, .decay = 250,
                                             .sustain = 55, .release = 25};
static const struct instrument HARD_BASS = {WAVE_PULSE,  .duty = 30,    .loudness = 75,
                                            .decay = 90, .sustain = 30, .release = 15};

/* clang-format off */
const struct piece TUNES[TUNE_COUNT] = {
    /* A fanfare in C major. A step is an eighth note. */
    [TUNE_TITLE] = {200, {
        {&BRASS,
         "c5 - e5 g5 - e5 c6 - | b5 - g5 d5 - g5 a5 b5 |"
         "c6 - a5 e5 - a5 g5 e5 | f5 - a5 - g5 - - . |"
         "c5 - e5 g5 - e5 c6 - | d6 - b5 g5 - b5 c6 d6 |"
         "c6 - a5 f5 - a5 c6 a5 | g5 - - - . g5 a5 b5 |"
         "c6 - - b5 a5 - e5 - | b5 - - a5 g5 - e5 - | a5 - - g5 f5 - a5 c6 | g5 - e5 - c5 - d5 e5 |"
         "f5 f5 - a5 - c6 - f6 | d6 d6 - b5 - g5 a5 b5 |"
         "c6 - g5 e5 c6 - - - | . . g4 a4 b4 d5 g5f5 e5d5 |"},
        {&PLUCK,
         TWICE("c4 g4 e4 g4 c4 g4 e4 g4 | b3 g4 d4 g4 b3 g4 d4 g4 |"
               "c4 a4 e4 a4 c4 a4 f4 a4 | c4 a4 f4 a4 b3 g4 d4 g4 |")
         "a4 c5 e5 c5 a4 c5 e5 c5 | g4 b4 e5 b4 g4 b4 e5 b4 |"
         "f4 a4 c5 a4 f4 a4 c5 a4 | e4 g4 c5 g4 e4 g4 b4 g4 |"
         "a4 a4 - c5 - f5 - a5 | b4 b4 - d5 - b4 c5 d5 |"
         "e5 - c5 g4 e5 - - - | . . d4 f4 g4 b4 d5 b4 |"},
        {&ROUND_BASS,
         "c3 - c3 g2 c3 - e3 c3 | g2 - g2 d3 g2 - b2 g2 |"
         "a2 - a2 e3 a2 - c3 a2 | f2 - f3 f2 g2 - a2 b2 |"
         "c3 - c3 g2 c3 - e3 c3 | g2 - g2 d3 g2 - b2 g2 |"
         "f2 - f2 c3 f2 - a2 f2 | g2 - d3 - g3 - g2 - |"
         "a2 - - a2 e3 - a2 - | e2 - - e3 b2 - e3 - | f2 - - f3 c3 - f3 - | c3 - g2 - c3 - g2 - |"
         "f2 f2 - f3 - f2 - f3 | g2 g2 - g3 - g2 - g3 |"
         "c3 - g2 e2 c3 - - . | g2 - g2 - g2 - a2 b2 |"},
        {NULL, FOUR_TIMES(THRICE("K H S H K K S H |") "K H S H K S SS SS |")}}},

    /* A whistled stroll in F major. A step is a quarter note, swung in threes. */
    [TUNE_GARDEN] = {480, {
        {&WHISTLE,
         "a5-c6 a5-f5 g5-a5 f5 | d5-f5 bb5-a5 g5 . | g5-bb5 g5-e5 c5-d5 e5-g5 | a5 f5 c5 . |"
         "a5-c6 a5-f5 g5-a5 c6 | d6-c6 bb5-a5 g5 --bb5 | a5-f5 c5-f5 g5-e5 c5-e5 | f5 - . ..a5 |"
         "d6 --a5 f5-a5 d6 | c6 --a5 e5-a5 c6 | bb5-d6 bb5-g5 a5-c6 a5-f5 | g5 b5 c6 c6bb5g5 |"
         "a5-c6 a5-f5 g5-a5 f6 | d6-f6 d6-bb5 g5 --d6 |"
         "c6-a5 f5-a5 g5-bb5 e5-g5 | f5 c6.. f5.. ..g5 |"},
        {&PLUCK,
         TWICE(". a4 . c5-a4 | . bb4 . d5-bb4 | . c5 . e4-g4 | . a4 . f4-a4 |")
         ". f4-a4 . f4-a4 | . e4-a4 . e4-a4 | . g4-bb4 . f4-a4 | . f4 e4 g4 |"
         ". a4 . c5-a4 | . bb4 . d5-bb4 | . a4 . bb4 | a4 . a4 . |"},
        {&ROUND_BASS,
         "f2 a2 c3 a2 | bb2 d3 g2 bb2 | c3 g2 e2 c3 | f2 a2 c3 e3 |"
         "f3 c3 a2 f2 | bb2 d3 g2 bb2 | c3 a2 c3 g2 | f2 c3 f3 e3 |"
         "d3 a2 d3 f3 | a2 e3 a2 c3 | g2 bb2 f2 a2 | g2 d3 c3 e2 |"
         "f2 a2 c3 a2 | bb2 d3 g2 bb2 | c3 a2 c3 e2 | f2 c3. f2. c3 |"},
        {NULL, FOUR_TIMES(THRICE("K H-H K H-H |") "K H-H K-H S-H |")}}},

    /* A snake charmer's reed over a drone and hand drums, in D Phrygian dominant. Eighth notes. */
    [TUNE_DESERT] = {270, {
        {&REED,
         "d5 - - eb5 f#5 - g5 f#5 | g5/a5 - - - bb5a5 g5 f#5 g5 |"
         "a5 - g5 f#5 g5 - f#5 eb5 | f#5eb5 d5 - - - - . . |"
         "d5 - - eb5 f#5 - g5 a5 | bb5/c6 - - bb5 a5 - g5 a5 |"
         "bb5 a5 g5 f#5 eb5 - f#5g5 f#5eb5 | d5 - - - - . a5 /c6 |"
         "/d6 - - - eb6d6 c6 bb5 c6 | d6 - bb5 - g5 - - . |"
         "c6 - - - d6c6 bb5 a5 bb5 | c6 - g5 - eb5 - - . |"
         "g5 a5 bb5 a5g5 a5 - f#5 - | f#5 g5 a5 g5f#5 g5 - eb5 - |"
         "c5 d5 eb5 f#5 g5f#5 eb5d5 eb5 c5 | d5 - - - - /a4 . . |"},
        {&PLUCK,
         TWICE(TWICE(". a4 . a4 d4 . a4 d4 |") ". g4 . g4 c4 . g4 eb4 | . a4 . f#4 d4 eb4 f#4 a4 |")
         TWICE(". bb4 . bb4 g4 . d5 bb4 |") TWICE(". g4 . g4 eb4 . c5 g4 |")
         ". bb4 . g4 d4 . a4 d4 | . a4 . f#4 eb4 . bb4 g4 |"
         ". g4 . g4 c4 . g4 eb4 | d4 a4 f#4 eb4 d4 . a4a4 a4 |"},
        {&ROUND_BASS,
         TWICE(TWICE("d3 - - a2 d3 - a2 - |") "c3 - - g2 c3 - eb3 - | d3 - - a2 d3 - - . |")
         TWICE("g2 - - d3 g2 - bb2 - |") TWICE("c3 - - g2 c3 - eb3 - |")
         "g2 - - g2 d3 - a2 - | d3 - - d3 eb3 - bb2 - |"
         "c3 - - g2 c3 - eb3 - | d3 - - a2 d3 - - . |"},
        {NULL, FOUR_TIMES(THRICE("K T - T K - T HH |") "K T HH T K TT T TT |")}}},

    /* A slow waltz for bells in B minor. Eighth notes, six to the bar. */
    [TUNE_GLACIER] = {290, {
        {&BELL,
         "f#6 - - - d6 c#6 | b5 - d6 - g6 - | f#6 - - - e6 d6 | c#6 - e6 - a5 - |"
         "f#6 - - - d6 f#6 | b6 - a6 - g6 - | e6 - g6 - f#6 e6 | f#6 - - - - - |"
         "g6 - - f#6 e6 - | a6 - - g6 e6 - | f#6 - a6 - d7 - | b6 - - - g6 - |"
         "e6 - g6 - b6 - | a#6 - f#6 - c#6 - | d6 - c#6 - b5 - | - - - - c#6 e6 |"},
        {&BELL,
         "b4 d5 f#5 b5 f#5 d5 | g4 b4 d5 g5 d5 b4 | a4 d5 f#5 a5 f#5 d5 | a4 c#5 e5 a5 e5 c#5 |"
         "b4 d5 f#5 b5 f#5 d5 | g4 b4 d5 g5 d5 b4 | g4 b4 e5 g5 e5 b4 | f#4 a#4 c#5 f#5 c#5 a#4 |"
         "g4 b4 e5 g5 e5 b4 | a4 c#5 e5 a5 e5 c#5 | a4 d5 f#5 a5 f#5 d5 | g4 b4 d5 g5 d5 b4 |"
         "g4 b4 e5 g5 e5 b4 | f#4 a#4 c#5 f#5 c#5 a#4 |"
         "b4 d5 f#5 b5 f#5 d5 | b4 d5 f#5 b5 f#5 a#4 |"},
        {&ROUND_BASS,
         "b2 - - - - . | g2 - - - - . | d3 - - - - . | a2 - - - - . |"
         "b2 - - - - . | g2 - - - - . | e3 - - - - . | f#3 - - - f#2 - |"
         "e3 - - - - . | a2 - - - c#3 - | d3 - - - - . | g2 - - - - . |"
         "e3 - - - - . | f#3 - - - f#2 - | b2 - - - - - | - - - . f#2 - |"},
        {NULL, FOUR_TIMES(THRICE("- - H - H - |") "K - H - O - |")}}},

    /* A gallop in E minor, with a flattened fifth for menace. Eighth notes. */
    [TUNE_VOLCANO] = {176, {
        {&GROWL,
         "e4 - - g4 - - bb4 a4 | - - g4 - e4 - d4 e4 | g4 - - c5 - - b4 g4 | a4 - - - f#4 - d4 - |"
         "e5 - - g5 - - bb5 a5 | - - g5 - e5 - d5 e5 |"
         "c5 - e5 - g5 - a5 g5 | f#5 - - - d#5 - b4 /b5 |"
         "a5 - - - e5 - a5 b5 | c6 - b5 - a5 - e5 - | g5 - - - e5 - g5 a5 | b5 - a5 - g5 - e5 - |"
         "f5 - - a5 - - c6 - | e5 - - g5 - - c6 - |"
         "b5 a5 g5 f#5 a5 g5 f#5 e5 | d#5 - f#5 - b5 - /b4 . |"},
        {&PLUCK,
         TWICE(TWICE("b3 . . b3 . . e4 b3 |") "c4 . . e4 . . g4 e4 | a3 . . a3 . . f#4 a3 |")
         TWICE("a4e4 c4e4 a4e4 c4e4 a4e4 c4e4 a4e4 c4e4 |")
         TWICE("g4e4 b3e4 g4e4 b3e4 g4e4 b3e4 g4e4 b3e4 |")
         "c5 . . f4 . . a4 . | c5 . . e4 . . g4 . |" TWICE("b4 f#4 d#4 f#4 b4 f#4 d#4 b3 |")},
        {&HARD_BASS,
         TWICE("e2 e2e2 e2 e2e2 e2 e2e2 g2 a2 |")
         "c3 c3c3 c3 c3c3 c3 c3c3 g2 c3 | d3 d3d3 d3 d3d3 d3 a2 g2 f#2 |"
         TWICE("e2 e2e2 e2 e2e2 e2 e2e2 g2 a2 |")
         "c3 c3c3 c3 c3c3 c3 c3c3 g2 c3 | b2 b2b2 b2 b2b2 b2 b2b2 f#2 b2 |"
         TWICE("a2 a2a2 a2 a2a2 a2 a2a2 c3 b2 |") TWICE("e2 e2e2 e2 e2e2 e2 e2e2 g2 f#2 |")
         "f2 f2f2 f2 f2f2 f2 f2f2 a2 f2 | c3 c3c3 c3 c3c3 c3 c3c3 g2 c3 |"
         TWICE("b2 b2b2 b2 b2b2 b2 a2 g2 f#2 |")},
        {NULL, FOUR_TIMES(THRICE("K KK S H K KK S O |") "K KK S K SS SS TT TT |")}}},

    /* Night driving in G minor: octave bass, arpeggios and a disco beat. Eighth notes. */
    [TUNE_NEON] = {236, {
        {&GLOW,
         "d5 - - g5 - - a5 bb5 | - - g5 - eb5 - - . | d5 - - f5 - - bb5 c6 | - - a5 - f5 - - . |"
         "d5 - - g5 - - a5 bb5 | - - c6 - bb5 - g5 - |"
         "bb5/d6 - - c6 - - bb5 a5 | - - - - . f5 g5 a5 |"
         "bb5 - bb5 g5 - bb5 - eb6 | - - c6 - a5 - c6 - |"
         "d6 - d6 a5 - d6 - f6 | - - d6 - bb5 - g5 - |"
         "eb6 - - d6 - - c6 - | bb5 - - c6 - - g5 - | a5 - - - d6 - - - | f#5 - - a5 - - /d5 . |"},
        {&PLUCK,
#define ARPEGGIO(low, middle, high, top) FOUR_TIMES(low middle " " high top " ") "|"
         TWICE(ARPEGGIO("g4", "bb4", "d5", "bb4") ARPEGGIO("g4", "bb4", "eb5", "bb4")
               ARPEGGIO("f4", "bb4", "d5", "bb4") ARPEGGIO("f4", "a4", "c5", "a4"))
         ARPEGGIO("eb4", "g4", "bb4", "eb5") ARPEGGIO("f4", "a4", "c5", "f5")
         ARPEGGIO("d4", "f4", "a4", "d5") ARPEGGIO("g4", "bb4", "d5", "g5")
         ARPEGGIO("c4", "eb4", "g4", "c5") ARPEGGIO("eb4", "g4", "bb4", "eb5")
         TWICE(ARPEGGIO("d4", "f#4", "a4", "d5"))},
        {&HARD_BASS,
#define OCTAVES(root) FOUR_TIMES(root "2 " root "3 ") "|"
         TWICE(OCTAVES("g") OCTAVES("eb") OCTAVES("bb") OCTAVES("f"))
         OCTAVES("eb") OCTAVES("f") OCTAVES("d")
         OCTAVES("g") OCTAVES("c") OCTAVES("eb") TWICE(OCTAVES("d"))},
        {NULL, FOUR_TIMES(THRICE("K O S O K O S O |") "K O S O K HH SS SS |")}}},

    /* A chase in A minor, whose scale the berries climb. Eighth notes, as three, three and two. */
    [TUNE_ARCADE] = {216, {
        {&BRASS,
         "a5 - e5 a5 - b5 c6 - | a5 - f5 a5 - c6 a5 g5 |"
         "g5 - e5 g5 - c6 e6 - | d6 - b5 g5 - . g5a5 b5 |"
         "a5 - e5 a5 - b5 c6 - | a5 - f5 a5 - c6 f6 e6 |"
         "d6 - b5 d6 - e6 d6 b5 | a5 - - . a5 a5 g5 a5 |"
         "c6 c6 . c6 - a5 c6 d6 | d6 d6 . d6 - b5 d6 e6 |"
         "e6 - g6 e6 - d6 b5 - | c6 - b5 a5 - . e5 g5 |"
         "a5 a5 . a5 - f5 a5 c6 | c6 c6 . c6 - a5 c6 d6 |"
         "d6/e6 - d6 b5 - g5 a5 b5 | e6 - . e5 g5 b5 e6d6 c6b5 |"},
        {&PLUCK,
#define STABS(low, high) high " . " low " " high " . " low " " high " " low " |"
         STABS("c4", "e4") STABS("c4", "f4") STABS("e4", "g4") STABS("d4", "g4")
         STABS("c4", "e4") STABS("c4", "f4") STABS("d4", "g4") STABS("e4", "a4")
         STABS("f4", "a4") STABS("g4", "b4") STABS("g4", "b4") STABS("e4", "c5")
         STABS("f4", "a4") STABS("f4", "c5") STABS("g4", "d5") STABS("g4", "b4")},
        {&HARD_BASS,
#define BOUNCE(root) TWICE(root "2 " root "2 " root "3 ") root "2 " root "3 |"
         BOUNCE("a") BOUNCE("f") BOUNCE("c") BOUNCE("g")
         BOUNCE("a") BOUNCE("f") BOUNCE("g") BOUNCE("a")
         BOUNCE("f") BOUNCE("g") BOUNCE("e") BOUNCE("a")
         BOUNCE("d") BOUNCE("f") BOUNCE("g") "e2 e2 e3 e2 e3 d3 c3 b2 |"},
        {NULL, FOUR_TIMES(THRICE("K H S K H K S H |") "K H S K H S SS SS |")},
        {NULL, FOUR_TIMES(THRICE("HH O HH -T HH O HH TT |") "HH O HH -T HH TT TT TT |")},
        {&PLUCK,
#define RIPPLE_A ARPEGGIO("a5", "c6", "e6", "a6")
#define RIPPLE_F ARPEGGIO("a5", "c6", "f6", "a6")
#define RIPPLE_G ARPEGGIO("g5", "b5", "d6", "g6")
#define RIPPLE_E ARPEGGIO("g5", "b5", "e6", "g6")
         RIPPLE_A RIPPLE_F ARPEGGIO("g5", "c6", "e6", "g6") RIPPLE_G
         RIPPLE_A RIPPLE_F RIPPLE_G RIPPLE_A RIPPLE_F RIPPLE_G RIPPLE_E RIPPLE_A
         ARPEGGIO("a5", "d6", "f6", "a6") RIPPLE_F RIPPLE_G RIPPLE_E}}},

    /* A stamping march in A minor, which leans on the semitone above. Eighth notes. */
    [TUNE_BOSS] = {190, {
        {&GROWL,
         "a4 . a4 . e5 - d#5 e5 | c5 - a4 - . e4 g#4 a4 |"
         "bb4 . bb4 . f5 - e5 f5 | e5 - - /a4 . . e5 g#5 |"
         "a5 . a5 . e6 - d#6 e6 | c6 - a5 - . e5 a5 b5 |"
         "c6 - a5 f5 - a5 c6 d6 | b5 - g#5 e5 - /e4 . . |"
         "d5 - - f5 - - a5 - | g#5 a5 - f5 d5 - e5 f5 |"
         "e5 - - a5 - - c6 - | b5 c6 - a5 e5 - g#5 a5 |"
         "bb5 . bb5 . d6 . f6 - | e6 f6 d6 bb5 f5 - a5 bb5 |"
         "b5 . b5 . e6 . g#5 . | e6d6 c6b5 a5g#5 f5e5 d5 c5 b4 g#4 |"},
        {&PLUCK,
#define OFFBEATS(low, high) TWICE(". " low " . " high high " ") "|"
         TWICE(OFFBEATS("c4", "e4")) OFFBEATS("d4", "f4") THRICE(OFFBEATS("c4", "e4"))
         OFFBEATS("c4", "f4") OFFBEATS("b3", "e4")
         TWICE(OFFBEATS("f4", "a4")) TWICE(OFFBEATS("e4", "a4"))
         TWICE(OFFBEATS("f4", "bb4")) TWICE(OFFBEATS("e4", "g#4"))},
        {&HARD_BASS,
#define STAMP(root, above) TWICE(root " " root " " above " ") root " " above " |"
         TWICE(STAMP("a2", "e3")) STAMP("bb2", "f3") STAMP("a2", "bb2")
         TWICE(STAMP("a2", "e3")) STAMP("f2", "c3") STAMP("e2", "f2")
         TWICE(STAMP("d2", "a2")) TWICE(STAMP("a2", "e3"))
         TWICE(STAMP("bb2", "f3")) STAMP("e2", "b2") "e2 e2 f2 f2 f#2 f#2 g#2 g#2 |"},
        {NULL, FOUR_TIMES(THRICE("K K S K K KK S T |") "K K S K TT TT SS SS |")},
        {NULL, FOUR_TIMES(FOUR_TIMES("O HH HH HH O HH HH HH |"))},
        {&REED,
         TWICE("e6 - - - - - - - | - - - - - - . . | f6 - - - - - - - | e6 - - - - - . . |")
         "f6 - - - - - - - | d6 - - - - - . . | e6 - - - - - - - | a6 - - - - - . . |"
         "bb6 - - - - - - - | f6 - - - - - . . | g#6 - - - - - - - | b6 - - - /b5 - . . |"}}},

    /* A skipping song in C major. Eighth notes, six to the bar. */
    [TUNE_KIDS] = {185, {
        {&MALLET,
         "e5 - g5 c6 - g5 | a5 - c6 g5 - . | f5 - a5 g5 e5 c5 | d5 - e5 d5 - . |"
         "e5 - g5 c6 - g5 | a5 - c6 e6 - . | d6 c6 a5 g5 - b5 | c6 - g5 c5 - . |"
         "a5 a5 a5 c6 - a5 | g5 g5 g5 c6 - g5 | f5 - d5 e5 - c5 | d5 e5 f#5 g5 - . |"
         "e5 - g5 c6 - g5 | a5 - c6 f6 - e6 | d6 c6 a5 g5 a5 b5 | c6 - . c6/c7 . g5 |"},
        {&PLUCK,
#define SKIP(first, second) ". . " first " . . " second " |"
         SKIP("e4", "g4") SKIP("a4", "g4") SKIP("a4", "g4") SKIP("b4", "g4")
         SKIP("e4", "g4") SKIP("a4", "g4") SKIP("a4", "f4") SKIP("e4", "g4")
         SKIP("f4", "a4") SKIP("e4", "g4") SKIP("a4", "g4") SKIP("a4", "b4")
         SKIP("e4", "g4") SKIP("f4", "a4") SKIP("a4", "f4") "e4 . . g4 . . |"},
        {&ROUND_BASS,
#define HOP(first, second) first " - . " second " - . |"
         HOP("c3", "g2") HOP("f2", "c3") HOP("f2", "c3") HOP("g2", "b2")
         HOP("c3", "g2") HOP("f2", "c3") HOP("d3", "g2") HOP("c3", "e3")
         HOP("f3", "c3") HOP("e3", "c3") HOP("d3", "c3") HOP("d3", "g2")
         HOP("c3", "e3") HOP("f3", "f2") HOP("d3", "g2") "c3 - . c3 g2 b2 |"},
        {NULL, FOUR_TIMES(THRICE("K - H T - H |") "K - H T T T |")}}},
};
/* clang-format on */

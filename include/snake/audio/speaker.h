/* Sound. A thread of its own finds a sound card, keeps it fed, and waits for one when there is
 * none. */
#ifndef SNAKE_AUDIO_SPEAKER_H
#define SNAKE_AUDIO_SPEAKER_H

#include "snake/base/cue.h"

enum { SOUND_CARD_NAME_SIZE = 96 };

/* What should be heard from now on. */
struct speaker_request {
    uint32_t cues; /* a bit for each effect to start */
    enum tune tune;
    int intensity; /* of the tune, up to MAX_INTENSITY */
    int volume;    /* up to 100. At 0 the sound card is closed and the thread never wakes. */
    char card[SOUND_CARD_NAME_SIZE]; /* auto, hdmi, jack, usb, i2s, none, or an ALSA name */
};

struct speaker;

/* With `logs`, each change of sound card is logged once. Returns 0 or a negative errno. */
int speaker_open(struct speaker **out, bool logs);
void speaker_close(struct speaker *speaker);
/* Never blocks, locks or allocates, and makes no system call unless there is something new. */
void speaker_send(struct speaker *speaker, const struct speaker_request *request);

#endif

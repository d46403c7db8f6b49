/* A stream to a sound card. sound_card.c is the only file that knows ALSA. Every call may block. */
#ifndef SNAKE_AUDIO_SOUND_CARD_H
#define SNAKE_AUDIO_SOUND_CARD_H

#include "snake/base/common.h"
#include "snake/base/text.h"
#include "voice.h"

enum {
    PERIOD_MS = 16,
    PERIOD_FRAMES = PERIOD_MS * SAMPLES_PER_MS,
    BUFFER_PERIODS = 3, /* in the sound card's buffer */
};

struct sound_card;

/* Opens the best sound card that `setting` allows. `name` gets the ALSA name that opened, or else
 * the first that refused. Returns 0, -ENODEV if no such sound card is there, or the refusal's
 * errno. */
int sound_card_open(struct sound_card **out, const char *setting, struct buffer *name);
void sound_card_close(struct sound_card *card);
/* Returns once the sound card has room for more. It recovers from underruns; after an error,
 * close it. */
int sound_card_write(struct sound_card *card, const int16_t samples[PERIOD_FRAMES]);

/* Notices sound cards that come and go, without polling. */

struct sound_card_watch {
    int fd; /* readable when something has changed; negative if the kernel had no watch to spare */
    int parent; /* the watch on /dev, for as long as /dev/snd is missing */
};

void sound_card_watch_open(struct sound_card_watch *watch);
void sound_card_watch_close(struct sound_card_watch *watch);
/* Discards the events. Look at the sound cards afterwards. */
void sound_card_watch_clear(struct sound_card_watch *watch);

#endif

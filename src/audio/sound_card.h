/* A stream to a sound card. sound card.c is the only file that knows ALSA. Every call may block. */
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
/* Returns once the sound card has room for more. Underruns are mended; after an error, close the
 * sound card. */
int sound_card_write(struct sound_card *card, const int16_t samples[PERIOD_FRAMES]);

/* Which sound card the `sound.sound card` setting means. */

/* In the order that "auto" tries them. Whoever added a sound card means to use it, and HDMI refuses
 * to open when the monitor has no speakers, whereas a jack opens with nothing plugged in. */
enum output_kind {
    OUTPUT_KIND_USB,
    OUTPUT_KIND_I2S,
    OUTPUT_KIND_HDMI,
    OUTPUT_KIND_JACK,
    OUTPUT_KIND_COUNT
};

/* Classifies a sound card by the driver and the name that the kernel gives it. */
enum output_kind output_kind_of_card(const char *driver, const char *name);
/* A bit for each kind of output that the setting allows; 0 if it names no kind of kind of
 * output. */
unsigned output_kinds_of_setting(const char *setting);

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

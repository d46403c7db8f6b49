/* Which sound card the setting `sound.card` means. */
#ifndef SNAKE_AUDIO_CARD_CHOICE_H
#define SNAKE_AUDIO_CARD_CHOICE_H

#include "snake/base/common.h"

/* What the kernel says of a card. */
struct card_facts {
    const char *driver, *name;
    const char *components; /* such as "USB054c:0ce6" */
    const uint8_t *eld;     /* what its monitor says of itself; NULL if the card cannot tell */
    int eld_size;
};

enum { CARD_UNWANTED = -1, CARD_RANKS = 5 };

/* Cards are tried from rank 0 up. */
int card_rank(const struct card_facts *card, const char *setting);
/* Whether it is neither "auto" nor a kind of output. */
bool card_setting_is_alsa_name(const char *setting);

#endif

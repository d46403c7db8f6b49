/* What each key and button means: MAME's keys, the layouts, and the usual places on a pad. */
#ifndef SNAKE_INPUT_KEYMAP_H
#define SNAKE_INPUT_KEYMAP_H

#include "profile.h"
#include "snake/base/press.h"

struct meaning {
    enum action action;
    uint8_t key_set;
    bool borrowed;
};

struct meaning keymap_look_up(const struct profile *profile, enum key_layout layout, int code);
/* Whether a key only tells that a finger lies somewhere. */
bool keymap_is_touch(const struct profile *profile, int code);

/* Spots the console's chords among one keyboard's keys. */

/* Follows Ctrl and Alt in `modifiers`, which starts as 0. True if this key completes a chord. */
bool chord_feed(unsigned *modifiers, int code, bool down, enum chord *chord);

#endif

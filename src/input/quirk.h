/* The few devices whose buttons cannot be told from their capabilities. */
#ifndef SNAKE_INPUT_QUIRK_H
#define SNAKE_INPUT_QUIRK_H

#include "binding.h"
#include "capabilities.h"

struct quirk {
    /* What a device must match. A field left out matches all. */
    const char *name; /* a part of it */
    int bus, vendor, product;
    int with_key, without_key;

    bool sends_letters;    /* although it is a pad */
    bool shares_ids;       /* with boards that are wired otherwise, so its layout stays a guess */
    uint64_t phantom_axes; /* a bit for each axis code that reports nonsense */
    struct binding bindings[MAX_BINDINGS]; /* up to the first without a code */
};

/* NULL for an ordinary device. */
const struct quirk *quirk_find(const struct capabilities *capabilities);

#endif

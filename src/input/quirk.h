/* The few devices whose buttons cannot be told from their capabilities. */
#ifndef SNAKE_INPUT_QUIRK_H
#define SNAKE_INPUT_QUIRK_H

#include "capabilities.h"
#include "snake/base/press.h"

struct binding {
    int code;
    enum action action;
};

enum { MAX_BINDINGS = 12 };

struct quirk {
    /* What a device must match. A field left out matches all. */
    const char *name;
    int bus, vendor, product;
    int with_key, without_key;

    bool is_pad;                           /* although it sends letters */
    uint64_t phantom_axes;                 /* a bit for each axis code that reports nonsense */
    struct binding bindings[MAX_BINDINGS]; /* up to the first without a code */
};

/* Never NULL: an ordinary device gets a quirk that changes nothing. */
const struct quirk *quirk_find(const struct capabilities *capabilities);

#endif

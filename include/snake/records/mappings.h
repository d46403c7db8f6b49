/* What the wizard learned: for one controller, the raw control behind each action. */
#ifndef SNAKE_RECORDS_MAPPINGS_H
#define SNAKE_RECORDS_MAPPINGS_H

#include "snake/base/press.h"

/* What a controller is known by from one boot to the next. */
struct identity {
    char model[sizeof((struct controller *)0)->model];
    char port[sizeof((struct controller *)0)->port];
};

struct identity identity_of(const struct controller *controller);
bool identity_equal(const struct identity *a, const struct identity *b);

enum { MAPPED_ACTIONS = ACTION_COIN + 1, MAX_MAPPINGS = 32 };

struct mapping {
    struct identity identity;
    int key_set;
    uint16_t controls[MAPPED_ACTIONS]; /* CONTROL_NONE where it was skipped */
};

struct mappings {
    int count;
    struct mapping entries[MAX_MAPPINGS];
};

/* Replaces the same controller's mapping. When the list is full, the oldest goes. */
void mappings_put(struct mappings *mappings, const struct mapping *mapping);
/* NULL if there is none. */
const struct mapping *mappings_find(const struct mappings *mappings,
                                    const struct identity *identity, int key_set);
bool mappings_include(const struct mappings *mappings, const struct identity *identity);
/* The press as this controller's mappings have it. */
struct press mappings_apply(const struct mappings *mappings, const struct identity *identity,
                            struct press press);

#endif

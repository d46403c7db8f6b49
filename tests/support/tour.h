/* A way to every scene, by presses. The pinned screens, the pictures and the benchmark take it. */
#ifndef SNAKE_TESTS_SUPPORT_TOUR_H
#define SNAKE_TESTS_SUPPORT_TOUR_H

#include "arcade/internal.h"

struct stop {
    const char *name;
    const char *scene; /* where it ends */
    void (*reach)(struct arcade *arcade);
    const char *menu;   /* a path for rig_service(), taken before the script */
    const char *script; /* for rig_type(), where that is all it takes */
};

/* Ends with a stop without a name. */
extern const struct stop TOUR[];

/* Starts afresh, on a cabinet that has a few scores. */
void tour_visit(struct arcade *arcade, const struct stop *stop);

#endif

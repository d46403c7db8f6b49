/* What front ends with pixels share: the owner's view, and keeping up on a slow machine. */
#ifndef SNAKE_FRONTEND_PICTURE_H
#define SNAKE_FRONTEND_PICTURE_H

#include "snake/records/settings.h"
#include "snake/render/view.h"

/* `config` is the config file, beside which the logo is; NULL for the system's. */
struct view view_of(const struct settings *settings, const char *config);

/* Decides when to shed decoration. All zeros is a machine that keeps up. */
struct pacer {
    int strain;      /* rises with each late frame, and falls with each other */
    int plain_ticks; /* for which decoration still stays off */
    int sheddings;   /* so far */
};

/* Call once a frame, with the ticks since the last. Returns whether to leave decoration out. */
bool pacer_is_plain(struct pacer *pacer, uint64_t ticks_due);

#endif

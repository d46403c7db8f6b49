/* Which control of a node does what, where that differs from the usual: by a quirk row, else by a
 * line of the controller database, else by rule. The wizard's mapping is laid over it later. */
#ifndef SNAKE_INPUT_PROFILE_H
#define SNAKE_INPUT_PROFILE_H

#include "database.h"
#include "quirk.h"

struct profile {
    enum mapping_source source;
    int line;         /* of the database, if that is the source */
    int ignored_line; /* one that has the node's ids but does not fit it; or 0 */
    bool guessed;     /* the main button may not be where we think */
    bool is_pad;
    bool sends_letters;  /* although it is a pad */
    bool has_touches;    /* BTN_THUMB and BTN_THUMB2 tell that a finger lies on a touch pad */
    bool ignores_layout; /* its keys stand for the owner's pins, and are always MAME's */
    uint64_t phantom_axes;
    struct binding bindings[MAX_BINDINGS];
    /* How each end of each axis steers without the database. Stored mappings count on it. */
    enum action usual_ends[ABS_CNT][2];
};

/* `database` may be NULL. */
struct profile profile_of(const struct capabilities *capabilities, const struct database *database);
/* For the low or the high end of an axis. */
enum action profile_axis_action(const struct profile *profile, int code, bool high);

#endif

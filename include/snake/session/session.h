/* The arcade joined to its files: what the daemon and the terminal game have in common. */
#ifndef SNAKE_SESSION_SESSION_H
#define SNAKE_SESSION_SESSION_H

#include "snake/arcade/arcade.h"
#include "snake/store/level_folder.h"
#include "snake/store/paths.h"
#include "snake/store/store.h"

struct session_options {
    const char *state, *config; /* NULL for the usual places */
    struct host host;
    struct setting_layer flags;
};

struct session {
    struct session_options options;
    struct path state;
    struct store *store; /* NULL for a viewer, which keeps nothing */
    struct level_folder level_folder;
    struct arcade *arcade;
    struct records *records; /* the arcade's */
    int64_t minute;          /* of the wall clock, in which the date was last looked at */
    bool clock_is_set;
    unsigned changes; /* goes up whenever the scores, settings, levels or date may have changed */
    /* Its requests that are still open. The front end takes `cues`, `power` and `quit`. */
    struct requests pending;
};

/* Returns 0, or a negative errno after logging why. */
int session_open(struct session **out, const struct session_options *options);
/* Reads the config file and the owner's levels again. A game in progress goes on as it began. */
void session_reload(struct session *session);
/* A game in progress keeps its score. Returns a negative errno if something was not saved. */
int session_close(struct session *session);
/* Lets the ticks that are due pass: a few at most, and after a long stall the game pauses. */
void session_advance(struct session *session, uint64_t ticks_due);
/* Carries out the arcade's requests. Call it after presses; session_advance() does. */
void session_settle(struct session *session);
/* Carries out a line of store/change.h, and starts to save. False if it is no change. */
bool session_change(struct session *session, struct span change, struct buffer *said);

#endif

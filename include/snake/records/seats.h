/* Who sits where. A pad, or one player's keys, takes a seat by pressing a button. Pads are
 * remembered by port, and where two remember the same seat the one that came first has it, so a
 * guest's pad never displaces a stick that is built in. */
#ifndef SNAKE_RECORDS_SEATS_H
#define SNAKE_RECORDS_SEATS_H

#include "snake/base/text.h"
#include "snake/records/mappings.h"

enum { NO_SEAT = -1, NO_CONTROLLER = -1, MAX_RESERVATIONS = 16 };

struct reservation {
    struct identity identity;
    int seat;
};

struct reservations {
    int count;
    struct reservation entries[MAX_RESERVATIONS]; /* oldest first */
};

struct seat {
    int controller; /* NO_CONTROLLER while it is empty, or its holder is unplugged */
    bool playing;   /* in a game: nobody else may take it, even while its holder is away */
    bool keys;      /* held by a key set, on whichever keyboard */
    int key_set;
    struct identity identity;
    uint32_t last_used;
};

struct plugged {
    bool present;
    struct controller controller;
    struct identity identity;
};

struct seats {
    struct plugged plugged[MAX_CONTROLLERS];
    struct seat seats[MAX_PLAYERS];
    struct reservations reservations;
    bool reservations_changed;
    uint32_t clock;
};

/* A press with its meaning settled. */
struct input {
    int seat; /* that it has or would take; NO_SEAT if it can have none now */
    enum action action;
    bool down;
    struct press raw;
};

void seats_init(struct seats *seats);
/* Returns whether this controller was never seated before. */
bool seats_arrive(struct seats *seats, int id, const struct controller *controller);
void seats_leave(struct seats *seats, int id);
/* Applies the mappings and finds the seat; a button going down takes it. */
struct input seats_route(struct seats *seats, const struct mappings *mappings,
                         const struct press *raw);
/* The seat that a controller's first player has or would take. `taken` says which. */
int seats_offer(const struct seats *seats, int id, bool *taken);
/* The end of a controller's port, from where it differs from those of the others of its name, such
 * as "1.3". Nothing if its name is enough. */
void seats_write_short_port(const struct seats *seats, int id, struct buffer *out);
/* The first seat in a game whose controller is gone, or NO_SEAT. */
int seats_missing(const struct seats *seats);
void seats_end_game(struct seats *seats);
/* Frees the keyboards' seats, as when the players have walked away. */
void seats_release_keys(struct seats *seats);

/* Empties every seat and drops the reservations. */
void seats_forget(struct seats *seats);

#endif

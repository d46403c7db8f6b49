/* A contest is an event with one game and one ranking. These are its rules, and the names that its
 * players sign with. */
#ifndef SNAKE_RECORDS_CONTEST_H
#define SNAKE_RECORDS_CONTEST_H

#include "snake/base/text.h"
#include "snake/records/table_id.h"

enum {
    CONTEST_NAME_LENGTH = 24, /* in characters */
    MIN_CONTEST_SECONDS = 10,
    MAX_CONTEST_SECONDS = 3600,
};

struct contest {
    bool on;
    char name[CONTEST_NAME_LENGTH * UTF8_MAX_BYTES + 1]; /* UTF-8; it may be empty */
    struct table_id table;                               /* its mode, speed and house level */
    bool seeded;                                         /* every game starts from ... */
    uint32_t seed;                                       /* ... this */
    int seconds;                                         /* the time cap, or 0 */
    bool no_pause;
    bool tickets; /* players sign with a number, not a name */
};

/* Arcade at normal speed, with no further rules. */
struct contest contest_default(void);
/* Those for one player whose levels neither the player nor the date can change. */
bool contest_allows_mode(enum mode_id mode);
/* False if it is too long, or is not one line of UTF-8. */
bool contest_set_name(struct contest *contest, struct span name);

/* Whether its games cannot be compared with those of the all-time tables. */
static inline bool contest_is_apart(const struct contest *contest)
{
    return contest->seeded || contest->seconds > 0;
}

/* A player's name has capitals and digits. One of digits alone is a ticket. */
enum { PLAYER_LENGTH = 8 };

/* Takes either case. */
bool player_parse(struct span text, char player[PLAYER_LENGTH + 1]);
bool player_is_ticket(const char *player);
/* What tells players apart: a ticket's leading zeros do not. It is 0 for the empty name. */
uint64_t player_id(const char *player);

#endif

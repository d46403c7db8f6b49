/* What outlives a power cut. The arcade changes it and asks for saves; store/ keeps it. */
#ifndef SNAKE_RECORDS_RECORDS_H
#define SNAKE_RECORDS_RECORDS_H

#include "snake/records/audits.h"
#include "snake/records/coin_switches.h"
#include "snake/records/credits.h"
#include "snake/records/scores.h"
#include "snake/records/seats.h"
#include "snake/records/settings.h"
#include "snake/records/stars.h"
#include "snake/records/takings.h"

enum record {
    RECORD_SCORES,
    RECORD_SEATS,
    RECORD_MAPPINGS,
    RECORD_SETTINGS,
    RECORD_AUDITS, /* with the credits and the takings */
    RECORD_COIN_SWITCHES,
    RECORD_STARS,
    RECORD_COUNT,
    RECORD_OLD_CREDITS = RECORD_COUNT /* a file of release 1.0.0, which is only ever read */
};

struct records {
    struct scores scores;
    int last_event;       /* the number of the last one that ended with games, or 0 */
    struct podium podium; /* of that one. Both come from its file. */
    struct seats seats;   /* of which the reservations are kept */
    struct mappings mappings;
    struct settings settings; /* of which the menu's layer is kept */
    struct credits credits;
    struct takings takings;
    struct audits audits;
    struct coin_switches coin_switches;
    struct stars stars;
};

void records_init(struct records *records);
/* As seats_route(). But once coin switches are chosen, they are ACTION_COIN and take no seat, and
 * nothing else is. */
struct input records_route(struct records *records, const struct press *press);
/* So many coins, at the value that a coin has now. */
struct sum records_value_of(const struct records *records, int coins);

#endif

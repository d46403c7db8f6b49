/* What outlives a power cut. The arcade changes it and asks for saves; store/ keeps it. */
#ifndef SNAKE_RECORDS_RECORDS_H
#define SNAKE_RECORDS_RECORDS_H

#include "snake/records/audits.h"
#include "snake/records/credits.h"
#include "snake/records/scores.h"
#include "snake/records/seats.h"
#include "snake/records/settings.h"
#include "snake/records/stars.h"

enum record {
    RECORD_SCORES,
    RECORD_SEATS,
    RECORD_MAPPINGS,
    RECORD_SETTINGS,
    RECORD_CREDITS,
    RECORD_AUDITS,
    RECORD_STARS,
    RECORD_COUNT
};

struct records {
    struct scores scores;
    int last_event;       /* the number of the last one that ended with games, or 0 */
    struct podium podium; /* of that one. Both come from its file. */
    struct seats seats;   /* of which the reservations are kept */
    struct mappings mappings;
    struct settings settings; /* of which the menu's layer is kept */
    struct credits credits;
    struct audits audits;
    struct stars stars;
};

void records_init(struct records *records);

#endif

/* Which table a score is in. Each mode has one for each speed; the daily run has those for each
 * day, and the house levels for each level. */
#ifndef SNAKE_RECORDS_TABLE_ID_H
#define SNAKE_RECORDS_TABLE_ID_H

#include "snake/game/mode.h"

/* A day is a number such as 20270131. */
enum { NO_DAY = 0 };

struct day_name {
    char text[16];
};

/* Such as "2027-01-31"; empty for NO_DAY. */
struct day_name day_name(int day);

struct table_id {
    enum mode_id mode;
    enum speed_id speed;
    /* The day, or the level's id. It is 0 in the other modes, and in the one table that all house
     * levels shared in release 1.0.0. */
    uint64_t variant;
};

/* Orders them by mode, variant and speed, as strcmp() would. */
int table_id_compare(struct table_id a, struct table_id b);
/* Tells the owner's levels apart by their rules and maps, whatever their names and the speed. */
uint64_t level_id(struct span text);

struct variant_name {
    char text[24];
};

/* "day-2027-01-31", "level-" and 16 hexadecimal digits, or nothing for 0. The words keep a
 * spreadsheet from taking it for a date or a number. */
struct variant_name variant_name(enum mode_id mode, uint64_t variant);
/* False unless it is a variant that this mode can have. */
bool variant_parse(struct span name, enum mode_id mode, uint64_t *variant);

#endif

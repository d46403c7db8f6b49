/* One row of a CSV file of scores: its header, or a score. */
#ifndef SNAKE_STORE_SCORE_ROW_H
#define SNAKE_STORE_SCORE_ROW_H

#include "csv.h"
#include "snake/base/report.h"
#include "snake/records/scores.h"

/* A spreadsheet would take -A1 for a formula, 007 for a number and 1-2 for a date. */
#define TEXT_GUARD "'"
/* In the column `event`, for a game that belongs in no all-time table. */
#define EVENT_ONLY "only"

enum column {
    MODE,
    INITIALS_COLUMN,
    POINTS,
    REQUIRED,
    SPEED = REQUIRED,
    LENGTH,
    EVENT,
    TABLE,
    COLUMN_COUNT
};
extern const char *const COLUMNS[];

struct header {
    int line, width, written; /* the last two as in struct csv_row */
    char separator;
    int indexes[COLUMN_COUNT]; /* -1 for a column that is not there */
    int required;              /* how many of those are */
    const char *doubled;
};

struct header header_of(const struct csv_row *row, char separator);
/* Reports the row's first mistake. */
bool score_row_read(const struct header *header, const struct csv_row *row, struct score *score,
                    struct report *report);
/* Whether its mode has a table for each day or level, and the row names none. */
bool score_row_lacks_table(const struct header *header, const struct csv_row *row);
/* The column whose number, with the next cell, reads as one with a thousands comma; or -1. */
int score_row_split_column(const struct header *header, const struct csv_row *row);
/* Refuses the row for that. Returns false. */
bool score_row_report_split(const struct csv_row *row, int index, struct report *report);

#endif

/* Cutting CSV into rows and cells, in place. Not libcsv, which counts no lines, so a bad row could
 * not be named, and cannot try several separators on a line while it looks for the header. */
#ifndef SNAKE_STORE_CSV_H
#define SNAKE_STORE_CSV_H

#include "snake/base/text.h"

enum { CSV_MAX_CELLS = 256 };

struct csv {
    struct span rest;
    char separator;
    int line; /* on which `rest` starts */
};

struct csv_row {
    int line;
    int count;         /* up to the last cell that is not empty */
    int written;       /* with the empty ones after it */
    bool ended;        /* by a line break, and not by the end of the text */
    const char *fault; /* a sentence, if the row could not be cut */
    /* Trimmed, without their enclosing quotes; a quote inside one stays doubled. */
    struct span cells[CSV_MAX_CELLS];
};

/* False at the end of the text. */
bool csv_next(struct csv *csv, struct csv_row *row);
/* Empty for a column that the row lacks, and for -1. */
struct span csv_cell(const struct csv_row *row, int column);
/* For a count that csv_count() refuses: whether it is like 12.000. */
bool csv_is_ambiguous(struct span cell, char separator);
/* Reads a count as spreadsheets write it: 1234, 1,234, 1.234, 1 234, 1'234 or 1234.00. It fails for
 * 12.000 where that may well be twelve, which `separator` hints at. */
bool csv_count(struct span cell, char separator, int most, int *count);

#endif

/* Scores as CSV, for a spreadsheet or another cabinet. docs/formats.md has the columns. */
#ifndef SNAKE_STORE_SCORE_CSV_H
#define SNAKE_STORE_SCORE_CSV_H

#include "snake/base/report.h"
#include "snake/records/scores.h"

/* Of a file to import, and of the longest export. */
enum { SCORE_CSV_MAX_BYTES = 1024 * 1024, SCORE_CSV_EXPORT_BYTES = 96 * (MAX_SCORES + 1) };

struct score_csv {
    int rows;           /* that held a score */
    struct scores best; /* the file's own top tens: no other row could enter a cabinet's */
};

/* Every score that is kept, table by table. */
void score_csv_write(const struct scores *scores, struct buffer *out);

struct replay_name {
    char text[96];
};

/* For an exported replay, so that it can be found from its row. */
struct replay_name replay_name_of(const struct score *score);
/* Replaces `result`. Reports each bad row, and returns false if there was one. */
bool score_csv_parse(struct span text, struct score_csv *result, struct report *report);

#endif

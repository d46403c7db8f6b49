/* Scores and a contest's rules as words: in the scores' file, an ended event's, and a change. */
#ifndef SNAKE_STORE_SCORE_FORMAT_H
#define SNAKE_STORE_SCORE_FORMAT_H

#include "snake/records/scores.h"
#include "snake/store/document.h"

/* A score's table, initials, points and length. Reading takes them off `rest`. */
void score_write(const struct score *score, struct buffer *out);
bool score_read(struct span *rest, struct score *score);

/* A contest's rules and name, to the end of a line. */
void contest_write(const struct contest *contest, struct buffer *out);
bool contest_read(struct span rest, struct contest *contest);

struct contest_description {
    char text[256];
};

/* For the owner: "Summer Cup: arcade, fast, seed 7, time cap 90 s, no pausing". */
struct contest_description contest_describe(const struct contest *contest);

void scores_write_lines(const struct scores *scores, struct buffer *out);
/* Takes one line, whose first word is `key`. False if it makes no sense. */
bool scores_read_line(struct scores *scores, struct span key, struct span rest);

/* The results of an event that has ended: its rules, and the scores that are `in_event`. */
#define EVENT_KIND "event"
enum { EVENT_VERSION = 2 };
void event_write(const struct scores *scores, struct buffer *out);
/* These replace `scores`. The second takes the lines of a file that was found whole. */
enum document_state event_read(struct scores *scores, struct span text, struct report *report);
void event_read_body(struct scores *scores, struct lines body);

#endif

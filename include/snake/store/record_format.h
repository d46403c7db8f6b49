/* Records to and from the text of their files. */
#ifndef SNAKE_STORE_RECORD_FORMAT_H
#define SNAKE_STORE_RECORD_FORMAT_H

#include "snake/records/records.h"
#include "snake/store/document.h"

enum { RECORD_MAX_BYTES = 4 * 1024 * 1024 };

/* Its file's name in the state folder. */
const char *record_name(enum record record);
int record_version(enum record record);
/* `unknown` is what record_read() gave. */
void record_write(enum record record, const struct records *records, struct span unknown,
                  struct buffer *out);
/* Adds the file's contents to `records`, or leaves them alone if it is not whole. The lines
 * that this release does not know, a later one's perhaps, go to `unknown`, which may be NULL. */
enum document_state record_read(enum record record, struct records *records, struct span text,
                                struct buffer *unknown, struct report *report);

/* The results of an event that has ended: the scores that are `in_event`. */
#define EVENT_KIND "event"
enum { EVENT_VERSION = 1 };
void event_write(const struct scores *scores, struct buffer *out);
/* Replaces `scores`. */
enum document_state event_read(struct scores *scores, struct span text, struct report *report);

/* A score's table, initials, points and length, as words. Reading takes them off `rest`. */
void score_write(const struct score *score, struct buffer *out);
bool score_read(struct span *rest, struct score *score);

#endif

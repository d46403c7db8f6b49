/* Records to and from the text of their files. */
#ifndef SNAKE_STORE_RECORD_FORMAT_H
#define SNAKE_STORE_RECORD_FORMAT_H

#include "snake/records/records.h"
#include "snake/store/score_format.h"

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
/* Whether these are whole books of release 1.0.0, whose credits are in RECORD_OLD_CREDITS. */
bool record_is_old_books(struct span text);

#endif

/* The lines of the file `books`. The credits, the takings and the audits share it, so that no power
 * cut and no damage can leave a coin in only one of them. */
#ifndef SNAKE_STORE_BOOKS_FORMAT_H
#define SNAKE_STORE_BOOKS_FORMAT_H

#include "snake/records/records.h"

void books_write(const struct records *records, struct buffer *out);
bool books_read(struct records *records, struct span key, struct span rest);
/* A line of release 1.0.0's file `credits`. */
bool books_read_old_credits(struct records *records, struct span key, struct span rest);

#endif

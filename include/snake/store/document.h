/* The header and checksum of every stored file: a first line with its kind and version, and a last
 * line with a checksum. The sum is CRC-32 over the trimmed lines, so a copy that changed its line
 * endings on the way is still whole. */
#ifndef SNAKE_STORE_DOCUMENT_H
#define SNAKE_STORE_DOCUMENT_H

#include "snake/base/report.h"

enum document_state { DOCUMENT_VALID, DOCUMENT_DAMAGED, DOCUMENT_NEWER };

void document_begin(struct buffer *out, const char *kind, int version);
void document_end(struct buffer *out);
/* Checks the header and checksum, and leaves `body` at the lines inside it. Reports what is
 * wrong. */
enum document_state document_open(struct span text, const char *kind, int version,
                                  struct lines *body, struct report *report);

#endif

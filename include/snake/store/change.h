/* What the owner's commands do to the records. A change is one line of text, so the same code
 * carries it out in the command itself and, sent over the socket, in the running daemon. */
#ifndef SNAKE_STORE_CHANGE_H
#define SNAKE_STORE_CHANGE_H

#include "snake/store/score_csv.h"
#include "snake/store/store.h"

enum {
    CHANGE_MAX_BYTES = 64 * MAX_TOP_SCORES,
    CHANGE_SAID_BYTES = 64 * 1024,
    EVENT_CHANGE_BYTES = 256
};

enum books_job { BOOKS_COLLECT, BOOKS_CLEAR_CREDITS, BOOKS_FORGET_SWITCHES, BOOKS_JOB_COUNT };
/* Their names, and a NULL. */
extern const char *const BOOKS_JOBS[];

/* In the service menu's layer. A NULL `text` takes the setting out of it. */
void change_write_setting(enum setting_id id, const char *text, struct buffer *out);
void change_write_event(bool running, struct buffer *out);
/* Starts an event with these rules. */
void change_write_contest(const struct contest *contest, struct buffer *out);
void change_write_books(enum books_job job, struct buffer *out);
void change_write_import(const struct score_csv *score_csv, struct buffer *out);

/* Changes `records`, starts to save them, and adds some lines for the owner to `said`. For a line
 * that is no change it returns false, and leaves the records alone. */
bool change_apply(struct span change, struct store *store, struct records *records,
                  struct buffer *said);

#endif

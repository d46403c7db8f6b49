/* The thread that waits for the SD card, which can take seconds over one sync. What cannot be
 * written stays in memory and is tried again. Only save_thread_close() waits for the thread. */
#ifndef SNAKE_STORE_SAVE_THREAD_H
#define SNAKE_STORE_SAVE_THREAD_H

#include "stored_file.h"

struct save_thread;

struct save_thread_state {
    bool busy;         /* something is not on disk yet */
    int error;         /* the errno that keeps it so, or 0 */
    unsigned attempts; /* stands still while the SD card does not answer */
};

int save_thread_open(struct save_thread **out, const char *folder);
/* Tries once more to write what waits. Returns 0, or the negative errno if something is lost.
 * After `timeout` seconds that is -ETIMEDOUT, and the thread is left to end with the process. */
int save_thread_close(struct save_thread *saver, int timeout);
/* Copies the text, and replaces whatever still waits for this file. False for want of memory. */
bool save_thread_put(struct save_thread *saver, struct stored_file file, struct span text);
/* Removes a file once everything else is written. */
void save_thread_remove(struct save_thread *saver, struct stored_file file);
/* Starts to read a file of at most `limit` bytes, which is less than STORED_ROOM. False while an
 * earlier read is under way. */
bool save_thread_fetch(struct save_thread *saver, struct stored_file file, size_t limit);
/* True once for each fetch, when it is done. `body` is stored_file_read()'s, until the next
 * fetch. */
bool save_thread_fetched(struct save_thread *saver, struct span *body);
struct save_thread_state save_thread_state(struct save_thread *saver);

#endif

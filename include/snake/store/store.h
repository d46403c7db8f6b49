/* The state folder: loads the records, and saves them off the caller's thread. */
#ifndef SNAKE_STORE_STORE_H
#define SNAKE_STORE_STORE_H

#include "snake/records/records.h"

/* How long a stop waits for the SD card. The unit's TimeoutStopSec must be longer. */
enum { STORE_CLOSE_SECONDS = 80 };

struct store;

struct store_state {
    bool saving;   /* something is not on disk yet */
    bool failing;  /* something cannot be put there now */
    bool outdated; /* because a newer release's file is in its place */
};

/* Loads into initialised `records` and changes nothing on disk, for commands that only look.
 * Returns a bit for each record that could not be read from either of its copies. */
unsigned store_peek(const char *folder, struct records *records);

/* Loads likewise, and takes the folder for writing. Fails only with -EBUSY, when another process
 * has it, or for want of memory: a folder that cannot be written is tried again at each save. */
int store_open(struct store **out, const char *folder, struct records *records);
/* Waits for the last saves. Returns 0, or a negative errno if something could not be written. */
int store_close(struct store *store);
void store_save(struct store *store, enum record record, const struct records *records);
/* Counts the ticks that one save takes: an SD card that does not answer is failing too. */
void store_tick(struct store *store);
struct store_state store_state(struct store *store);

/* Keeps the body of a score's replay, as replays/SEQUENCE.replay. Call it before saving that score,
 * so that a power cut leaves no score without one. It goes when its score leaves the top tens. */
void store_keep_replay(struct store *store, uint32_t sequence, struct span body);
/* Starts to read one. False while an earlier read is under way: ask again. */
bool store_fetch_replay(struct store *store, uint32_t sequence);
/* True once when it has come; `body` is empty if it is missing or damaged, and lasts until the
 * next fetch. */
bool store_fetched_replay(struct store *store, uint32_t *sequence, struct span *body);

#endif

/* The state folder: loads the records, and saves them off the caller's thread. */
#ifndef SNAKE_STORE_STORE_H
#define SNAKE_STORE_STORE_H

#include "snake/records/records.h"

/* How long a stop waits for the SD card. The unit's TimeoutStopSec must be longer. */
enum { STORE_CLOSE_SECONDS = 80 };

#define EVENT_PATH "events/%d.event"

struct store;

struct store_state {
    bool saving;   /* something is not on disk yet */
    bool failing;  /* something cannot be put there now */
    bool outdated; /* because a newer release's file is in its place */
};

/* Loads into initialised `records` and changes nothing on disk, for commands that only look.
 * Returns a bit for each record that could not be read from either of its copies. */
unsigned store_peek(const char *folder, struct records *records);

/* With its parents, if it is missing and can be made. */
void store_make_folder(const char *folder);
/* Loads likewise, and takes the folder for writing. It finishes a restore that was cut off.
 * Fails only if that does, with -EBUSY when another process has the folder, or for want of memory:
 * a folder that cannot be written is tried again at each save. */
int store_open(struct store **out, const char *folder, struct records *records);
/* Waits for the last saves. Returns 0, or a negative errno if something could not be written. */
int store_close(struct store *store);
const char *store_folder(const struct store *store);
void store_save(struct store *store, enum record record, const struct records *records);
/* Saves the scores. The replays of those that have left the top tens are not removed. */
void store_save_sparing_replays(struct store *store, const struct records *records);
/* Keeps the running event's games as events/N.event, before any later save. Returns N; 0 if there
 * are no such games; or a negative errno, and then they must not be dropped. */
int store_keep_event(struct store *store, const struct scores *scores);
/* For commands that only look: the highest N, and the games of one. False after logging why not. */
int store_last_event(const char *folder);
bool store_peek_event(const char *folder, int number, struct scores *scores);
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
/* The same for the file of an event that has ended. */
bool store_fetch_event(struct store *store, int number);
bool store_fetched_event(struct store *store, int *number, struct span *body);

#endif

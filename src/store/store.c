#include "snake/store/store.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "atomic_file.h"
#include "loader.h"
#include "replay_files.h"
#include "snake/game/recorder.h"
#include "snake/os/log.h"

enum { STALL_SECONDS = 5 };

struct store {
    int lock; /* the folder, or -1 */
    struct save_thread *save_thread;
    int refusals[RECORD_COUNT]; /* as in struct loaded */
    int unsaved[RECORD_COUNT];  /* the errno for which a change is only in memory, or 0 */
    struct replay_files replays;
    uint32_t fetching;
    unsigned attempts; /* the saver's, at the last tick */
    int ticks_waited;  /* for its present attempt */
    bool stalled;
    char text[STORED_ROOM];
};

_Static_assert((int)STORED_ROOM > (int)REPLAY_MAX_BYTES, "replays are stored too");

unsigned store_peek(const char *folder, struct records *records)
{
    char *text = malloc(STORED_ROOM);
    unsigned unread = text ? 0 : ~0U;
    for (enum record record = 0; text && record < RECORD_COUNT; record++) {
        struct loaded loaded = loader_load(folder, record, records, buffer_over(text, STORED_ROOM));
        if (!loaded.whole && (loaded.damaged || loaded.refusal))
            unread |= 1U << record;
    }
    free(text);
    return unread;
}

/* False if the change stays in memory. */
static bool put(struct store *store, enum record record, const struct records *records,
                unsigned damaged)
{
    struct stored_file file = {
        .kind = record_name(record), .version = record_version(record), .damaged = damaged};
    snprintf(file.path, sizeof file.path, "%s", file.kind);
    struct buffer text = BUFFER_OF(store->text);
    record_write(record, records, &text);
    int error = store->refusals[record];
    if (!error && !save_thread_put(store->save_thread, file, buffer_span(&text)))
        error = ENOMEM;
    store->unsaved[record] = error;
    return !error;
}

static void load(struct store *store, const char *folder, struct records *records)
{
    struct loaded loaded[RECORD_COUNT];
    for (enum record record = 0; record < RECORD_COUNT; record++)
        loaded[record] = loader_load(folder, record, records, BUFFER_OF(store->text));
    replay_files_load(&store->replays, folder, &records->scores);
    for (enum record record = 0; record < RECORD_COUNT; record++) {
        store->refusals[record] = loaded[record].refusal;
        if (loaded[record].damaged && !loaded[record].refusal)
            put(store, record, records, loaded[record].damaged);
    }
}

int store_open(struct store **out, const char *folder, struct records *records)
{
    struct store *store = calloc(1, sizeof *store);
    if (!store)
        return -ENOMEM;
    store->lock = atomic_file_open_folder(folder);
    bool taken =
        store->lock >= 0 && flock(store->lock, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK;
    int result = taken ? -EBUSY : save_thread_open(&store->save_thread, folder);
    if (result < 0) {
        store_close(store);
        return result;
    }
    load(store, folder, records);
    *out = store;
    return 0;
}

int store_close(struct store *store)
{
    int result =
        store->save_thread ? save_thread_close(store->save_thread, STORE_CLOSE_SECONDS) : 0;
    for (enum record record = 0; record < RECORD_COUNT && result == 0; record++)
        result = -store->unsaved[record];
    if (store->lock >= 0)
        close(store->lock);
    free(store);
    return result == -STORED_NEWER ? -EPERM : result;
}

void store_save(struct store *store, enum record record, const struct records *records)
{
    if (put(store, record, records, 0) && record == RECORD_SCORES)
        replay_files_sweep(&store->replays, &records->scores, store->save_thread);
}

void store_keep_replay(struct store *store, uint32_t sequence, struct span body)
{
    if (store->refusals[RECORD_SCORES])
        return; /* its score will not be saved, and the sequence may be one of that file's */
    struct stored_file file = replay_file(sequence);
    struct buffer text = BUFFER_OF(store->text);
    document_begin(&text, file.kind, file.version);
    buffer_add(&text, body);
    document_end(&text);
    if (save_thread_put(store->save_thread, file, buffer_span(&text)))
        replay_files_add(&store->replays, sequence);
    else
        log_error("cannot keep %s: out of memory", file.path);
}

bool store_fetch_replay(struct store *store, uint32_t sequence)
{
    if (!save_thread_fetch(store->save_thread, replay_file(sequence)))
        return false;
    store->fetching = sequence;
    return true;
}

bool store_fetched_replay(struct store *store, uint32_t *sequence, struct span *body)
{
    *sequence = store->fetching;
    return save_thread_fetched(store->save_thread, body);
}

void store_tick(struct store *store)
{
    struct save_thread_state save_thread = save_thread_state(store->save_thread);
    bool waiting =
        save_thread.busy && !save_thread.error && save_thread.attempts == store->attempts;
    store->attempts = save_thread.attempts;
    store->ticks_waited = waiting ? add_capped(store->ticks_waited, 1) : 0;
    if (store->ticks_waited == SECONDS(STALL_SECONDS) && !store->stalled) {
        log_error("the card has taken %d s over one save. Changes wait in memory; if this "
                  "happens often, replace the card.",
                  STALL_SECONDS);
        store->stalled = true;
    }
    store->stalled &= save_thread.busy;
}

struct store_state store_state(struct store *store)
{
    struct save_thread_state save_thread = save_thread_state(store->save_thread);
    struct store_state state = {
        .saving = save_thread.busy,
        .failing = save_thread.error || (save_thread.busy && store->stalled),
        .outdated = save_thread.error == STORED_NEWER,
    };
    for (enum record record = 0; record < RECORD_COUNT; record++) {
        state.saving |= store->unsaved[record] != 0;
        state.failing |= store->unsaved[record] || store->refusals[record];
        state.outdated |= store->refusals[record] == STORED_NEWER;
    }
    return state;
}

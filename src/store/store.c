#include "snake/store/store.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "atomic_file.h"
#include "loader.h"
#include "replay_files.h"
#include "snake/game/recorder.h"
#include "snake/os/file.h"
#include "snake/os/log.h"
#include "snake/store/restore.h"

enum { STALL_SECONDS = 5 };

struct store {
    struct path folder;
    int lock; /* the folder, or -1 */
    struct save_thread *save_thread;
    struct loaded loaded[RECORD_COUNT];
    int unsaved[RECORD_COUNT]; /* the errno for which a change is only in memory, or 0 */
    struct replay_files replays;
    int last_event;
    uint32_t fetching;
    int fetching_event; /* 0 while it is a replay that is fetched */
    unsigned attempts;  /* the saver's, at the last tick */
    int ticks_waited;   /* for its present attempt */
    bool stalled;
    char text[STORED_ROOM];
};

_Static_assert((int)STORED_ROOM > (int)REPLAY_MAX_BYTES, "replays are stored too");

unsigned store_peek(const char *folder, struct records *records)
{
    char *text = malloc(STORED_ROOM);
    unsigned unread = text ? 0 : ~0U;
    struct path current = restore_current_state(folder);
    if (!text)
        log_error("cannot read %s: out of memory", folder);
    for (enum record record = 0; text && record < RECORD_COUNT; record++) {
        struct loaded loaded =
            loader_load(current.text, record, records, buffer_over(text, STORED_ROOM));
        if (!loaded.whole && (loaded.damaged || loaded.refusal))
            unread |= 1U << record;
        free(loaded.unknown);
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
    const struct loaded *loaded = &store->loaded[record];
    record_write(record, records,
                 (struct span){loaded->unknown ? loaded->unknown : "", loaded->unknown_length},
                 &text);
    int error = text.overflowed ? EFBIG : loaded->refusal;
    if (!error && !save_thread_put(store->save_thread, file, buffer_span(&text)))
        error = ENOMEM;
    store->unsaved[record] = error;
    return !error;
}

static void load_podium(const char *folder, struct records *records)
{
    struct scores *ended = records->last_event ? malloc(sizeof *ended) : NULL;
    if (ended && store_peek_event(folder, records->last_event, ended))
        records->podium = scores_podium(ended);
    free(ended);
}

static void load(struct store *store, const char *folder, struct records *records)
{
    struct loaded *loaded = store->loaded;
    for (enum record record = 0; record < RECORD_COUNT; record++)
        loaded[record] = loader_load(folder, record, records, BUFFER_OF(store->text));
    records->last_event = store->last_event = stored_highest_number(folder, "events");
    load_podium(folder, records);
    replay_files_load(&store->replays, folder, &records->scores);
    for (enum record record = 0; record < RECORD_COUNT; record++)
        if (loaded[record].damaged && !loaded[record].refusal)
            put(store, record, records, loaded[record].damaged);
}

void store_make_folder(const char *folder)
{
    int fd = atomic_file_open_folder(folder);
    if (fd >= 0)
        close(fd);
}

int store_open(struct store **out, const char *folder, struct records *records)
{
    struct store *store = calloc(1, sizeof *store);
    if (!store)
        return -ENOMEM;
    snprintf(store->folder.text, sizeof store->folder.text, "%s", folder);
    store->lock = atomic_file_open_folder(folder);
    bool taken =
        store->lock >= 0 && flock(store->lock, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK;
    int result = taken ? -EBUSY : restore_finish(folder);
    if (result == 0)
        result = save_thread_open(&store->save_thread, folder);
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
    for (enum record record = 0; record < RECORD_COUNT; record++)
        free(store->loaded[record].unknown);
    free(store);
    return result == -STORED_NEWER ? -EPERM : result;
}

const char *store_folder(const struct store *store)
{
    return store->folder.text;
}

void store_save(struct store *store, enum record record, const struct records *records)
{
    if (put(store, record, records, 0) && record == RECORD_SCORES)
        replay_files_sweep(&store->replays, &records->scores, store->save_thread);
}

void store_save_sparing_replays(struct store *store, const struct records *records)
{
    replay_files_list(&store->replays, &records->scores);
    put(store, RECORD_SCORES, records, 0);
}

static struct stored_file event_file(int number)
{
    struct stored_file file = {.kind = EVENT_KIND, .version = EVENT_VERSION, .barrier = true};
    snprintf(file.path, sizeof file.path, EVENT_PATH, number);
    return file;
}

int store_keep_event(struct store *store, const struct scores *scores)
{
    struct stored_file file = event_file(store->last_event + 1);
    struct buffer text = BUFFER_OF(store->text);
    if (scores_event_games(scores) == 0)
        return 0;
    event_write(scores, &text);
    return save_thread_put(store->save_thread, file, buffer_span(&text)) ? ++store->last_event
                                                                         : -ENOMEM;
}

int store_last_event(const char *folder)
{
    return stored_highest_number(restore_current_state(folder).text, "events");
}

bool store_peek_event(const char *folder, int number, struct scores *scores)
{
    struct path path;
    struct report report = {0};
    char *memory = malloc(STORED_ROOM);
    snprintf(path.text, sizeof path.text, "%s/" EVENT_PATH, restore_current_state(folder).text,
             number);
    if (!memory) {
        log_error("cannot read %s: out of memory", path.text);
        return false;
    }
    struct buffer text = buffer_over(memory, STORED_ROOM);
    bool read = file_read_named(path.text, "a stored record", &text) == 0 &&
                event_read(scores, buffer_span(&text), &report) == DOCUMENT_VALID;
    log_report(path.text, &report);
    free(memory);
    return read;
}

void store_keep_replay(struct store *store, uint32_t sequence, struct span body)
{
    if (store->loaded[RECORD_SCORES].refusal)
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
    if (!save_thread_fetch(store->save_thread, replay_file(sequence), REPLAY_MAX_BYTES))
        return false;
    store->fetching_event = 0;
    store->fetching = sequence;
    return true;
}

bool store_fetched_replay(struct store *store, uint32_t *sequence, struct span *body)
{
    *sequence = store->fetching;
    return !store->fetching_event && save_thread_fetched(store->save_thread, body);
}

bool store_fetch_event(struct store *store, int number)
{
    if (!save_thread_fetch(store->save_thread, event_file(number), RECORD_MAX_BYTES))
        return false;
    store->fetching_event = number;
    return true;
}

bool store_fetched_event(struct store *store, int *number, struct span *body)
{
    *number = store->fetching_event;
    return store->fetching_event && save_thread_fetched(store->save_thread, body);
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
        state.failing |= store->unsaved[record] || store->loaded[record].refusal;
        state.outdated |= store->loaded[record].refusal == STORED_NEWER;
    }
    return state;
}

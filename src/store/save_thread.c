#include "save_thread.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "snake/os/log.h"
#include "snake/os/thread.h"

enum { RETRY_SECONDS = 5 };

struct job {
    struct job *next;
    struct stored_file file;
    bool removal;
    bool failed; /* in this round */
    size_t length;
    char text[];
};

struct fetch {
    enum { FETCH_NONE, FETCH_WANTED, FETCH_DONE } state;
    struct stored_file file;
    struct span body;
    size_t limit;
    char text[STORED_ROOM]; /* which takes memory only as far as it is used */
};

struct save_thread {
    char folder[PATH_MAX];
    pthread_t thread;
    pthread_mutex_t lock; /* guards what follows, and is never held across I/O */
    pthread_cond_t changed;
    struct job *jobs; /* oldest first */
    bool writing, closing, finished;
    unsigned attempts;
    int error;
    struct fetch fetch;
};

static struct timespec seconds_from_now(int seconds)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    time.tv_sec += seconds;
    return time;
}

/* The link that points at this file's job, or else the list's end. */
static struct job **find_job(struct save_thread *saver, const struct stored_file *file)
{
    struct job **link = &saver->jobs;
    while (*link && strcmp((*link)->file.path, file->path) != 0)
        link = &(*link)->next;
    return link;
}

static bool has_writes(const struct save_thread *saver)
{
    const struct job *job = saver->jobs;
    while (job && job->removal)
        job = job->next;
    return job != NULL;
}

/* Removals go last: until the new scores are on the SD card, the old ones need their replays. */
static struct job *take_untried(struct save_thread *saver)
{
    bool writes = has_writes(saver);
    struct job **link = &saver->jobs;
    for (; *link && ((*link)->failed || ((*link)->removal && writes)); link = &(*link)->next)
        if ((*link)->file.barrier)
            return NULL;
    struct job *job = *link;
    if (job)
        *link = job->next;
    return job;
}

static void put_back(struct save_thread *saver, struct job *job)
{
    struct job **link = find_job(saver, &job->file);
    if (*link) { /* newer text came meanwhile */
        (*link)->file.damaged |= job->file.damaged;
        free(job);
    } else {
        link = job->file.barrier ? &saver->jobs : link;
        job->failed = true;
        job->next = *link;
        *link = job;
    }
}

/* Text that still waits to be written is read from memory. */
static void fetch(struct save_thread *saver)
{
    struct fetch *fetch = &saver->fetch;
    const struct job *waiting = *find_job(saver, &fetch->file);
    struct buffer text = buffer_over(fetch->text, fetch->limit + 1);
    if (waiting)
        buffer_add(&text, (struct span){waiting->text, waiting->length});
    pthread_mutex_unlock(&saver->lock);
    struct span body = waiting ? stored_file_body(&fetch->file, buffer_span(&text))
                               : stored_file_read(saver->folder, &fetch->file, &text);
    pthread_mutex_lock(&saver->lock);
    fetch->body = body;
    fetch->state = FETCH_DONE;
}

static int perform(const char *folder, struct job *job)
{
    if (!job->removal)
        return stored_file_write(folder, &job->file, (struct span){job->text, job->length});
    stored_file_remove(folder, &job->file);
    return 0;
}

static void log_failure(const char *folder, const struct stored_file *file, int error)
{
    log_error("cannot save %s/%s: %s. It is kept in memory and tried again; %s.", folder,
              file->path,
              error == STORED_NEWER ? "a newer release wrote the file there" : strerror(error),
              error == STORED_NEWER                ? "upgrade snake-kiosk, or move that file away"
              : error == ENOSPC || error == EDQUOT ? "free some space"
              : error == EIO                       ? "the card may be worn out"
                                                   : "make the folder writable");
}

/* Speaks when trouble begins and when it ends, not at every retry. */
static void attempt(struct save_thread *saver, struct job *job)
{
    bool troubled = saver->error != 0, last = !has_writes(saver);
    saver->writing = true;
    pthread_mutex_unlock(&saver->lock);
    int result = perform(saver->folder, job);
    if (result < 0 && !troubled)
        log_failure(saver->folder, &job->file, -result);
    else if (result == 0 && troubled && last)
        log_info("saving to %s works again", saver->folder);
    pthread_mutex_lock(&saver->lock);
    saver->writing = false;
    saver->attempts++;
    if (result < 0) {
        saver->error = -result;
        put_back(saver, job);
    } else {
        saver->error = last ? 0 : saver->error;
        free(job);
    }
}

/* Tries each job once. This and what it calls are entered and left with the lock held. */
static void do_round(struct save_thread *saver)
{
    for (struct job *job = saver->jobs; job; job = job->next)
        job->failed = false;
    for (;;) {
        if (saver->fetch.state == FETCH_WANTED)
            fetch(saver);
        struct job *job = take_untried(saver);
        if (!job)
            return;
        attempt(saver, job);
    }
}

static void *work(void *context)
{
    struct save_thread *saver = context;
    pthread_mutex_lock(&saver->lock);
    for (do_round(saver); !saver->closing; do_round(saver)) {
        struct timespec retry = seconds_from_now(RETRY_SECONDS);
        if (saver->jobs)
            pthread_cond_timedwait(&saver->changed, &saver->lock, &retry);
        else
            pthread_cond_wait(&saver->changed, &saver->lock);
    }
    do_round(saver);
    saver->finished = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

int save_thread_open(struct save_thread **out, const char *folder)
{
    struct save_thread *saver = calloc(1, sizeof *saver);
    if (!saver)
        return -ENOMEM;
    snprintf(saver->folder, sizeof saver->folder, "%s", folder);
    pthread_mutex_init(&saver->lock, NULL);
    thread_condition_init(&saver->changed);
    int result = thread_start(&saver->thread, "saver", work, saver);
    if (result < 0)
        free(saver);
    else
        *out = saver;
    return result;
}

int save_thread_close(struct save_thread *saver, int timeout)
{
    struct timespec deadline = seconds_from_now(timeout);
    pthread_mutex_lock(&saver->lock);
    saver->closing = true;
    pthread_cond_broadcast(&saver->changed);
    for (int late = 0; !saver->finished && !late;)
        late = pthread_cond_timedwait(&saver->changed, &saver->lock, &deadline);
    bool finished = saver->finished;
    pthread_mutex_unlock(&saver->lock);
    if (!finished)
        return -ETIMEDOUT;

    pthread_join(saver->thread, NULL);
    int result = -saver->error;
    for (struct job *job = saver->jobs, *next; job; job = next) {
        next = job->next;
        free(job);
    }
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->lock);
    free(saver);
    return result;
}

static bool enqueue(struct save_thread *saver, struct stored_file file, struct span text,
                    bool removal)
{
    struct job *job = malloc(sizeof *job + text.length);
    if (!job)
        return false;
    *job = (struct job){.file = file, .removal = removal, .length = text.length};
    memcpy(job->text, text.at, text.length);

    pthread_mutex_lock(&saver->lock);
    struct job **link = find_job(saver, &file), *stale = *link;
    if (stale) {
        *link = stale->next;
        job->file.damaged |= stale->file.damaged;
    }
    *find_job(saver, &file) = job; /* at the end: scores must not overtake their replays */
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
    free(stale);
    return true;
}

bool save_thread_put(struct save_thread *saver, struct stored_file file, struct span text)
{
    return enqueue(saver, file, text, false);
}

void save_thread_remove(struct save_thread *saver, struct stored_file file)
{
    enqueue(saver, file, span_of(""), true);
}

bool save_thread_fetch(struct save_thread *saver, struct stored_file file, size_t limit)
{
    pthread_mutex_lock(&saver->lock);
    bool idle = saver->fetch.state != FETCH_WANTED;
    if (idle) {
        saver->fetch.file = file;
        saver->fetch.limit = limit;
        saver->fetch.state = FETCH_WANTED;
        pthread_cond_broadcast(&saver->changed);
    }
    pthread_mutex_unlock(&saver->lock);
    return idle;
}

bool save_thread_fetched(struct save_thread *saver, struct span *body)
{
    pthread_mutex_lock(&saver->lock);
    bool done = saver->fetch.state == FETCH_DONE;
    if (done) {
        saver->fetch.state = FETCH_NONE;
        *body = saver->fetch.body;
    }
    pthread_mutex_unlock(&saver->lock);
    return done;
}

struct save_thread_state save_thread_state(struct save_thread *saver)
{
    pthread_mutex_lock(&saver->lock);
    struct save_thread_state state = {saver->writing || saver->jobs, saver->error, saver->attempts};
    pthread_mutex_unlock(&saver->lock);
    return state;
}

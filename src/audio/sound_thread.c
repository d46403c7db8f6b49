#include "sound_thread.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "snake/audio/speaker.h"
#include "snake/os/clock.h"
#include "snake/os/log.h"
#include "sound_card.h"
#include "synth.h"

enum {
    SETTLE_MS = 300, /* a new sound card's nodes appear one by one */
    RETRY_MS = 5000, /* nothing announces that a busy sound card is free, or a television on */
    BURST_MS = 200,  /* of writing without a pause, to fill a buffer */
    NEVER = -1,
    MESSAGE_SIZE = 300,
};

struct sound_thread {
    bool logs;
    struct speaker_request request;
    struct synth synth;
    struct sound_card *card; /* NULL while there is none */
    struct sound_card_watch watch;
    int64_t feed_at;            /* the earliest time for the next period */
    int64_t search_at;          /* when to look for a sound card, or NEVER */
    char message[MESSAGE_SIZE]; /* the last that was logged */
};

static void report(struct sound_thread *thread, const char *name, int result)
{
    char memory[MESSAGE_SIZE];
    struct buffer message = BUFFER_OF(memory);
    if (result >= 0)
        buffer_print(&message, "sound plays on %s", name);
    else if (result == -ENODEV)
        buffer_print(&message, "no sound card matches '%s'; playing in silence until one appears",
                     name);
    else
        buffer_print(&message, "cannot play sound on %s: %s. Check sound.card against `aplay -L`.",
                     name, strerror(-result));
    if (thread->logs && strcmp(message.at, thread->message) != 0)
        log_info("%s", message.at);
    memcpy(thread->message, message.at, message.length + 1);
}

static int feed(struct sound_thread *thread)
{
    int16_t samples[PERIOD_FRAMES];
    synth_render(&thread->synth, samples, PERIOD_MS);
    return sound_card_write(thread->card, samples);
}

static void drop_card(struct sound_thread *thread)
{
    sound_card_close(thread->card);
    thread->card = NULL;
    thread->synth = (struct synth){0};
}

/* Closing discards the sound card's buffer, so the fade is pushed through it first. */
static void fade_out(struct sound_thread *thread)
{
    synth_set_volume(&thread->synth, 0);
    for (int i = 0; thread->card && i < BUFFER_PERIODS + 2; i++)
        if (feed(thread) < 0)
            break;
    drop_card(thread);
}

static void search(struct sound_thread *thread)
{
    char memory[SOUND_CARD_NAME_SIZE];
    struct buffer name = BUFFER_OF(memory);
    fade_out(thread);
    int result = sound_card_open(&thread->card, thread->request.card, &name);
    report(thread, name.at, result);
    bool will_be_told = result == -ENODEV && thread->watch.fd >= 0;
    thread->search_at = result >= 0 || will_be_told ? NEVER : clock_milliseconds() + RETRY_MS;
}

static void apply_request(struct sound_thread *thread, const struct speaker_request *request)
{
    bool moved = thread->request.volume == 0 || strcmp(request->card, thread->request.card) != 0;
    thread->request = *request;
    if (request->volume == 0)
        fade_out(thread);
    else if (moved)
        search(thread);
    for (enum cue cue = 0; thread->card && cue < CUE_COUNT; cue++)
        if (request->cues & 1U << cue)
            synth_play(&thread->synth, cue);
}

/* Returns false once the caller has closed its end. */
static bool read_requests(struct sound_thread *thread, int requests)
{
    struct speaker_request request;
    ssize_t size;
    while ((size = read(requests, &request, sizeof request)) == sizeof request)
        apply_request(thread, &request);
    return size != 0;
}

/* A sound card sets the pace by itself, but ALSA's "null" and "file" take samples as fast as they
 * come. Holding them to twice the speed spares the processor, and never holds back a real sound
 * card. */
static void pace(struct sound_thread *thread)
{
    int64_t earliest = clock_milliseconds() - BURST_MS;
    if (thread->feed_at < earliest)
        thread->feed_at = earliest;
    thread->feed_at += PERIOD_MS / 2;
}

/* Silence is played too: a television takes a moment to lock on, and would swallow effects. */
static void play(struct sound_thread *thread)
{
    synth_set_volume(&thread->synth, thread->request.volume);
    synth_set_intensity(&thread->synth, thread->request.intensity);
    synth_set_tune(&thread->synth, thread->request.tune);
    pace(thread);
    if (feed(thread) < 0) {
        drop_card(thread);
        thread->search_at = clock_milliseconds() + SETTLE_MS;
    }
}

/* The timeout for poll(). */
static int poll_timeout(const struct sound_thread *thread)
{
    if (thread->card)
        return max_int(0, (int)(thread->feed_at - clock_milliseconds()));
    if (thread->request.volume == 0 || thread->search_at == NEVER)
        return NEVER;
    return max_int(0, (int)(thread->search_at - clock_milliseconds()));
}

static bool run_once(struct sound_thread *thread, int requests)
{
    struct pollfd waits[] = {{.fd = requests, .events = POLLIN},
                             {.fd = thread->watch.fd, .events = POLLIN}};
    poll(waits, thread->request.volume > 0 ? 2 : 1, poll_timeout(thread));
    if (waits[0].revents && !read_requests(thread, requests))
        return false;
    if (waits[1].revents) {
        sound_card_watch_clear(&thread->watch);
        thread->search_at = clock_milliseconds() + SETTLE_MS;
    }
    if (thread->request.volume > 0 && thread->search_at != NEVER &&
        clock_milliseconds() >= thread->search_at)
        search(thread);
    if (thread->card)
        play(thread);
    return true;
}

void sound_thread_run(int requests, bool logs)
{
    struct sound_thread thread = {.logs = logs, .search_at = NEVER};
    sound_card_watch_open(&thread.watch);
    while (run_once(&thread, requests))
        continue;
    fade_out(&thread);
    sound_card_watch_close(&thread.watch);
}

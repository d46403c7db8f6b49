/* The caller's side. Requests cross to the thread through a pipe, which needs no lock, wakes the
 * thread only when something has changed, and ends it by closing. */
#include "snake/audio/speaker.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "snake/base/text.h"
#include "snake/os/thread.h"
#include "sound_thread.h"

_Static_assert(sizeof(struct speaker_request) <= PIPE_BUF, "an order must cross the pipe whole");

struct speaker {
    pthread_t thread;
    int pipe[2];
    bool logs;
    struct speaker_request sent;
};

static void *run(void *context)
{
    const struct speaker *speaker = context;
    sound_thread_run(speaker->pipe[0], speaker->logs);
    return NULL;
}

static int start(struct speaker *speaker)
{
    if (pipe2(speaker->pipe, O_NONBLOCK | O_CLOEXEC) < 0)
        return -errno;
    int result = thread_start(&speaker->thread, "sound", run, speaker);
    if (result < 0) {
        close(speaker->pipe[0]);
        close(speaker->pipe[1]);
    }
    return result;
}

int speaker_open(struct speaker **out, bool logs)
{
    struct speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker)
        return -ENOMEM;
    speaker->logs = logs;
    int result = start(speaker);
    if (result < 0)
        free(speaker);
    else
        *out = speaker;
    return result;
}

void speaker_close(struct speaker *speaker)
{
    if (!speaker)
        return;
    close(speaker->pipe[1]);
    pthread_join(speaker->thread, NULL);
    close(speaker->pipe[0]);
    free(speaker);
}

void speaker_send(struct speaker *speaker, const struct speaker_request *request)
{
    static const struct speaker_request SILENCE = {.volume = 0};
    if (request->volume <= 0 || span_is(span_of(request->card), "none"))
        request = &SILENCE;
    const struct speaker_request *sent = &speaker->sent;
    bool message = request->cues || request->tune != sent->tune ||
                   request->intensity != sent->intensity || request->volume != sent->volume ||
                   strcmp(request->card, sent->card) != 0;
    /* If the pipe is full the cues are lost, and the rest goes with the next call. */
    if (message && write(speaker->pipe[1], request, sizeof *request) > 0)
        speaker->sent = *request;
}

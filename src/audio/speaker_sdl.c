/* The speaker of the window's program, linked in place of speaker.c. SDL owns the thread and the
 * desktop picks the output, so the only card that means anything is "none". The output stays open
 * at volume 0. */
#include "snake/audio/speaker.h"

#include <SDL.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "snake/base/text.h"
#include "snake/os/log.h"
#include "synth.h"

enum { BUFFER_SAMPLES = 1024 };

struct speaker {
    SDL_AudioDeviceID device;
    atomic_uint cues;
    atomic_int tune, intensity, volume;
    /* The rest belongs to SDL's thread. Its buffers are not whole milliseconds. */
    struct synth synth;
    int16_t millisecond[SAMPLES_PER_MS];
    int unplayed; /* at its end */
};

static void fill(void *context, Uint8 *bytes, int size)
{
    struct speaker *speaker = context;
    unsigned cues = atomic_exchange(&speaker->cues, 0);
    synth_set_volume(&speaker->synth, atomic_load(&speaker->volume));
    enum tune tune = (enum tune)atomic_load(&speaker->tune); /* its intensity was stored first */
    synth_set_intensity(&speaker->synth, atomic_load(&speaker->intensity));
    synth_set_tune(&speaker->synth, tune);
    for (enum cue cue = 0; cue < CUE_COUNT; cue++)
        if (cues & 1U << cue)
            synth_play(&speaker->synth, cue);
    for (int at = 0; at < size; at += (int)sizeof(int16_t)) {
        if (speaker->unplayed == 0) {
            synth_render(&speaker->synth, speaker->millisecond, 1);
            speaker->unplayed = SAMPLES_PER_MS;
        }
        memcpy(&bytes[at], &speaker->millisecond[SAMPLES_PER_MS - speaker->unplayed--],
               sizeof(int16_t));
    }
}

int speaker_open(struct speaker **out, bool logs)
{
    struct speaker *speaker = calloc(1, sizeof *speaker);
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = fill,
                            .userdata = speaker};
    if (!speaker)
        SDL_OutOfMemory();
    else if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (!speaker || !speaker->device) {
        if (logs)
            log_error("cannot play sound: %s. Playing in silence.", SDL_GetError());
        free(speaker);
        return -ENODEV;
    }
    SDL_PauseAudioDevice(speaker->device, false);
    *out = speaker;
    return 0;
}

void speaker_close(struct speaker *speaker)
{
    if (!speaker)
        return;
    SDL_CloseAudioDevice(speaker->device);
    free(speaker);
}

void speaker_send(struct speaker *speaker, const struct speaker_request *request)
{
    bool silent = request->volume <= 0 || span_is(span_of(request->card), "none");
    atomic_store(&speaker->volume, silent ? 0 : request->volume);
    atomic_store(&speaker->intensity, request->intensity);
    atomic_store(&speaker->tune, silent ? TUNE_NONE : (int)request->tune);
    atomic_fetch_or(&speaker->cues, silent ? 0 : request->cues);
}

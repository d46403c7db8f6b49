#include "snake/frontend/sound.h"

#include <stdlib.h>
#include <string.h>

#include "snake/audio/speaker.h"
#include "snake/os/log.h"

static void open_speaker(struct sound *sound, const char *automatic, bool logs)
{
    sound->automatic = automatic;
    int result = speaker_open(&sound->speaker, logs);
    if (result < 0 && logs)
        log_error("cannot start the sound thread: %s. Playing in silence.", strerror(-result));
}

void sound_open_cabinet(struct sound *sound)
{
    open_speaker(sound, "auto", true);
}

void sound_open_terminal(struct sound *sound)
{
    /* Over SSH the speaker is in another room than the player. */
    if (!getenv("SSH_CONNECTION") && !getenv("SSH_TTY"))
        open_speaker(sound, "default", false);
}

void sound_open_window(struct sound *sound)
{
    sound->automatic = "default";
    speaker_open(&sound->speaker, true);
}

void sound_close(struct sound *sound)
{
    speaker_close(sound->speaker);
    sound->speaker = NULL;
}

void sound_update(struct sound *sound, struct session *session)
{
    struct speaker_request request = {.cues = session->pending.cues};
    session->pending.cues = 0;
    if (!sound->speaker)
        return;
    const struct settings *settings = &session->records->settings;
    struct span card = span_of(settings_text(settings, SETTING_SOUND_CARD));
    span_copy(span_is(card, "auto") ? span_of(sound->automatic) : card, request.card,
              sizeof request.card);
    request.tune = arcade_tune(session->arcade);
    request.intensity = arcade_intensity(session->arcade);
    if (!sound->muted && !arcade_is_asleep(session->arcade))
        request.volume = settings_number(settings, SETTING_VOLUME);
    speaker_send(sound->speaker, &request);
}

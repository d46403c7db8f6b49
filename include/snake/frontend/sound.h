/* Joins the arcade to the speaker. This is the only user of audio/, and so the seam at which a
 * build can do without ALSA. */
#ifndef SNAKE_FRONTEND_SOUND_H
#define SNAKE_FRONTEND_SOUND_H

#include "snake/session/session.h"

/* All zeros is valid and silent. */
struct sound {
    struct speaker *speaker;
    const char *automatic; /* what the setting "auto" stands for */
    bool muted;
};

/* A failure is logged, and the game goes on in silence. */
void sound_open_cabinet(struct sound *sound);
/* Uses the desktop's own output, and logs nothing over the game. Stays silent over SSH. */
void sound_open_terminal(struct sound *sound);
/* Uses the desktop's own output. The speaker logs a failure, and the game goes on in silence. */
void sound_open_window(struct sound *sound);
void sound_close(struct sound *sound);
/* Takes the arcade's cues, and follows its tune and settings. */
void sound_update(struct sound *sound, struct session *session);

#endif

/* The sound thread: obeys requests, and keeps a sound card open and fed for as long as there is
 * volume. */
#ifndef SNAKE_AUDIO_SOUND_THREAD_H
#define SNAKE_AUDIO_SOUND_THREAD_H

#include "snake/base/common.h"

/* Reads speaker requests from the non-blocking `requests` until its other end closes. */
void sound_thread_run(int requests, bool logs);

#endif

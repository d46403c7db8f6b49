/* A match as the player sees it: the field, and its figures. */
#ifndef SNAKE_ARCADE_VIEW_HUD_H
#define SNAKE_ARCADE_VIEW_HUD_H

#include "../internal.h"

void draw_match(const struct arcade *arcade, struct screen *screen);
/* The replay in the playback, or why there is none. */
void draw_playback(const struct arcade *arcade, struct screen *screen);

#endif

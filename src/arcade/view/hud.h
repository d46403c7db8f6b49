/* A match as the player sees it: the field, and its figures. */
#ifndef SNAKE_ARCADE_VIEW_HUD_H
#define SNAKE_ARCADE_VIEW_HUD_H

#include "../internal.h"
#include "field.h"

/* `ended_for` is the ticks since the round ended, or NOT_ENDED. */
struct field draw_match(const struct arcade *arcade, struct screen *screen, int ended_for);
void draw_pause_hint(const struct arcade *arcade, const struct field *field);
/* Gets a share of the art ready that play will need, so many ticks into the countdown. */
void preload_match(const struct arcade *arcade, const struct field *field, int age);
/* Gets the world and the board ready on which a mode begins. */
void preload_mode(struct screen *screen, enum mode_id mode);
/* The replay in the playback, or why there is none. */
void draw_playback(const struct arcade *arcade, struct screen *screen);

/* After each tick of play. No figure changes in a tick that is `busy` on the board. */
void hud_tick(struct arcade *arcade, bool busy);

#endif

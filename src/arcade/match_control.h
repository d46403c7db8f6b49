/* Joins a match to the rest of the arcade: its credits and seats, its ghost, and its score. */
#ifndef SNAKE_ARCADE_MATCH_CONTROL_H
#define SNAKE_ARCADE_MATCH_CONTROL_H

#include "internal.h"

/* Starts what `choice` names, or a running contest's game, if it is paid for. A mode for one is
 * steered from `seat`. */
void arcade_start_match(struct arcade *arcade, int seat);
/* Starts a mode for two after a solo game that has ended, at its stage. Only the guest pays. */
bool arcade_start_with_guest(struct arcade *arcade, enum mode_id mode, int guest);
/* How many credits it would take to play the last match again, or to continue it. */
int arcade_price(const struct arcade *arcade);
/* Starts again at the stage where the lives ran out, if it is paid for. */
void arcade_continue_match(struct arcade *arcade, int seat);
/* Records those of a stage that has just been cleared. */
void arcade_keep_stars(struct arcade *arcade);
void arcade_next_round(struct arcade *arcade);
/* Keeps the best game, once it has come, as many ticks into its match as the player is. */
void arcade_tick_ghost(struct arcade *arcade);
/* Whether the match belongs to the running event. A contest takes only games that began in it. */
bool arcade_match_counts(const struct arcade *arcade);
/* Ends the match, and enters its score at once, without initials. */
void arcade_end_match(struct arcade *arcade);
/* Winds the playback on by so many ticks at most, to just before the end of the match. */
void arcade_seek_finish(struct arcade *arcade, int ticks);
/* Sends FLOW_DONE, with the browser at the table of what was just played. */
void arcade_leave_match(struct arcade *arcade);
/* Asks for a score's replay, which arrives in the playback some ticks later. */
void arcade_fetch_replay(struct arcade *arcade, const struct score *score);

#endif

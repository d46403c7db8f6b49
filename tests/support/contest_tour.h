/* A contest's scenes, from its rules to its podium. */
#ifndef SNAKE_TESTS_SUPPORT_CONTEST_TOUR_H
#define SNAKE_TESTS_SUPPORT_CONTEST_TOUR_H

#include "arcade/internal.h"

/* Starts one, as the store would. */
void tour_begin_contest(struct arcade *arcade, struct contest contest);
/* Enters a game of the running contest. Returns its sequence. */
uint32_t tour_add_game(struct scores *scores, const char *player, int points);
/* Takes the cursor to each key of the name scene in turn, and presses it. '=' is OK. */
void tour_spell(struct arcade *arcade, const char *keys);

/* These start on the title, and stay there ... */
void tour_contest(struct arcade *arcade);
/* ... or go on to a scene. */
void tour_contest_game(struct arcade *arcade);
void tour_contest_name(struct arcade *arcade);
void tour_contest_taken(struct arcade *arcade);
void tour_contest_ticket(struct arcade *arcade);
void tour_contest_result(struct arcade *arcade);
void tour_contest_attract(struct arcade *arcade);
void tour_contest_podium(struct arcade *arcade);
void tour_past_contest(struct arcade *arcade);

/* Shows what those stops do not. `visit` goes to a stop by its name. */
void tour_contest_texts(struct arcade *arcade, void (*visit)(const char *name), void (*look)(void));

#endif

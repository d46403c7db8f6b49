/* The part of `scores` that starts, ends and lists events, and prints a contest. */
#ifndef SNAKE_CLI_EVENTS_H
#define SNAKE_CLI_EVENTS_H

#include "command.h"
#include "snake/os/json.h"
#include "snake/records/scores.h"

/* The flags that make a new event a contest. */
#define CONTEST_FLAGS "name mode level speed seed time-cap no-pause tickets"

/* Verbs. */
int events_begin(const struct arguments *arguments);
int events_end(const struct arguments *arguments);
int events_list(const struct arguments *arguments);

/* Its rules and its ranking: as "contest" and "ranking" in `object`, or with NULL as text. */
void events_show_contest(const struct scores *scores, json_object *object);

#endif

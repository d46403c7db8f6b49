/* The service menu's scenes, and what they share. */
#ifndef SNAKE_ARCADE_SERVICE_SERVICE_H
#define SNAKE_ARCADE_SERVICE_SERVICE_H

#include "../scenes/scene.h"

enum { SERVICE_IDLE_TIMEOUT = SECONDS(90) };

/* Each is named in itself, so that an owner can find theirs from any other. */
extern const char *const LANGUAGE_NAMES[LANGUAGE_COUNT];

bool service_has_code(const struct arcade *arcade);

/* Asks for the code first, if one is set. */
void service_open(struct arcade *arcade, bool by_key);
/* Forgets who the owner was, and undoes what was on trial. */
void service_close(struct arcade *arcade);
/* Whether the owner may do what cannot be undone. Says why not. */
bool service_may(struct arcade *arcade);
/* The same for setting the code, or running the set-up that does. See set_up.h. */
bool service_may_set_code(struct arcade *arcade);
/* A setting's value, as the menu shows it. */
struct phrase service_value(const struct arcade *arcade, enum setting_id id);
/* Asks for a confirmation, in a text that is translated; the answer is no unless the owner moves to
 * yes. */
void service_ask(struct arcade *arcade, const char *text, void (*yes)(struct arcade *arcade));

/* Changes a setting and saves it; a risky one only goes on trial. */
void service_set(struct arcade *arcade, enum setting_id id, const char *text);
/* Puts a value on trial. */
void service_try(struct arcade *arcade, enum setting_id id, const char *text);
/* To the next or the previous of its values. */
void service_step(struct arcade *arcade, enum setting_id id, int step);
/* What choosing a setting's row does: a step, or the scene that edits it or asks to keep it. */
void service_change(struct arcade *arcade, enum setting_id id, int step);
/* Ends the trial, by keeping what is on it or by undoing it. */
void service_end_trial(struct arcade *arcade, bool keep);

/* Does nothing unless the health check is waiting for one. */
void health_take_answer(struct arcade *arcade, const struct usb_answer *answer);
/* Shows the results of an event that has ended, or of RUNNING_EVENT. */
void results_open(struct arcade *arcade, int event);

#endif

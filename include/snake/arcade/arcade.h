/* The whole arcade as a pure machine. Presses and ticks go in; screens come out, and requests for
 * the world outside are left as data. The daemon, the terminal and the tests all drive this. */
#ifndef SNAKE_ARCADE_ARCADE_H
#define SNAKE_ARCADE_ARCADE_H

#include "snake/base/cue.h"
#include "snake/base/pairing.h"
#include "snake/base/usb_job.h"
#include "snake/base/web_address.h"
#include "snake/records/custom_levels.h"
#include "snake/records/records.h"
#include "snake/screen/screen.h"

enum power { POWER_STAY, POWER_LOGIN, POWER_RESTART, POWER_OFF, POWER_RADIO_ON };

/* What the arcade wants from the world outside. */
struct requests {
    unsigned saves;        /* a bit for each enum record */
    unsigned cues;         /* a bit for each enum cue */
    uint32_t keep_replay;  /* the match's recording belongs to this score */
    uint32_t fetch_replay; /* answer with arcade_give_replay() */
    enum { EVENT_UNCHANGED, EVENT_BEGIN, EVENT_END } event; /* whose results must be kept first */
    struct contest contest; /* the rules of one that begins, if it has any */
    int fetch_event;        /* answer with arcade_ended_event() */
    enum power power;
    struct pairing_request pairing;
    struct usb_request usb; /* answer with arcade_give_usb_answer() */
    bool quit;
};

/* What the front end is. */
struct host {
    bool terminal;
    bool keyboard; /* it is on a desk: prompts name keys, play is free, and it never dims */
    bool can_quit;
    bool can_power; /* it can leave for the login prompt, restart and power off */
    bool launcher;  /* the menu offers Quit, and Select with Start quits */
    bool viewer;    /* it shows one replay and then quits */
};

/* How the records stand, as the front end last said. Outdated is failing for a newer release's
 * file. */
enum save_state { SAVE_DONE, SAVE_PENDING, SAVE_FAILING, SAVE_OUTDATED };

struct arcade;

/* The arcade allocates nothing, so its owner provides this many bytes. Much of them is not touched
 * until a replay is shown or a bot plays, and so takes no real memory. */
size_t arcade_size(void);
/* The records are left at their defaults, and the custom levels empty. */
void arcade_init(struct arcade *arcade, struct host host, uint32_t seed);
/* For whoever loads and saves them. */
struct records *arcade_records(struct arcade *arcade);
struct custom_levels *arcade_custom_levels(struct arcade *arcade);
/* Empties the list of mistakes in the owner's files, for whoever reads them. The title shows what
 * is then put in it until a game is played, and the service menu for good. */
struct mistakes *arcade_reset_mistakes(struct arcade *arcade);
struct mistakes *arcade_mistakes(struct arcade *arcade);
void arcade_set_save_state(struct arcade *arcade, enum save_state state);
/* The date as a number such as 20270131, or NO_DAY. The daily run is offered once there is one. */
void arcade_set_day(struct arcade *arcade, int day);
/* The requests since the last call. Take them after presses and ticks. */
struct requests arcade_take_requests(struct arcade *arcade);
/* The body of the last match's replay. */
struct span arcade_recording(const struct arcade *arcade);

void arcade_plug(struct arcade *arcade, int id, const struct controller *controller);
void arcade_unplug(struct arcade *arcade, int id);
/* Returns what the press was taken to mean. */
struct input arcade_press(struct arcade *arcade, const struct press *press);
/* Call before arcade_press(). A tap on a row or an arrow moves the cursor there, for which `screen`
 * is drawn afresh. False if the press has nothing left to do. */
bool arcade_point(struct arcade *arcade, struct screen *screen, const struct press *press);
/* A press and its release at once, on controller 0, from a front end that has no devices. */
void arcade_tap(struct arcade *arcade, int key_set, enum action action);
/* A capital or digit from a real keyboard. False unless the scene takes text. */
bool arcade_type(struct arcade *arcade, char letter);
void arcade_tick(struct arcade *arcade);
/* Writes the whole screen, at the size that it has. */
void arcade_draw(const struct arcade *arcade, struct screen *screen);
/* The player cannot see or steer just now: pauses a game in progress. */
void arcade_interrupt(struct arcade *arcade);
/* A long stall pauses play, but not a countdown, whose new art may be the cause. */
void arcade_stall(struct arcade *arcade);
/* The program is about to end: a game in progress gets its score. */
void arcade_finish(struct arcade *arcade);
const char *arcade_scene_name(const struct arcade *arcade);
/* Of the match that is being played, or the last one. */
int arcade_score(const struct arcade *arcade);
enum direction arcade_heading(const struct arcade *arcade);
/* Whether any control that has a meaning is down. */
bool arcade_has_action_down(const struct arcade *arcade);

/* The body of the replay that was asked for; empty if there is none. */
void arcade_give_replay(struct arcade *arcade, uint32_t sequence, struct span body);
/* Where to put the games of the event that was asked for. NULL if it is no longer wanted. */
struct scores *arcade_ended_event(struct arcade *arcade, int event);
/* Of the contest that ended last. It waits for the end of a game that is being played. */
void arcade_show_podium(struct arcade *arcade);
/* Shows a replay from `ticks` in. False if it is broken. */
bool arcade_watch(struct arcade *arcade, struct span body, int ticks);
/* The screen is black, and no tick is needed until the next press. */
bool arcade_is_asleep(const struct arcade *arcade);

/* Whether the Bluetooth page is open. Only then may the machine search and be pairable. */
bool arcade_is_pairing(const struct arcade *arcade);
/* What that page shows. */
void arcade_set_pairing(struct arcade *arcade, const struct pairing_status *status);

/* How a job on the USB stick went. The end of a restore is shown even by a game that has just
 * started. */
void arcade_give_usb_answer(struct arcade *arcade, const struct usb_answer *answer);

/* Where the leaderboard page is, for its QR code. */
void arcade_set_web_address(struct arcade *arcade, const struct web_address *address);
/* Whether the players' snakes move, or are about to. */
bool arcade_is_running(const struct arcade *arcade);
/* Adds a table's title in the cabinet's language. False for one that attract mode leaves out. */
bool arcade_public_table(const struct arcade *arcade, struct table_id id, struct buffer *title);

/* The music that should be playing. */
enum tune arcade_tune(const struct arcade *arcade);
/* How hard it should drive, from 0 to MAX_INTENSITY. */
int arcade_intensity(const struct arcade *arcade);
/* Whether a second set of keys would be a second player just now. */
bool arcade_seats_several(const struct arcade *arcade);
/* Draws a level as a game on it would begin, for `check --png`. */
void arcade_draw_level(const struct level *level, struct screen *screen);

/* Counts a start in the audits, and later a clean stop. For the cabinet; a terminal has neither. */
void arcade_count_boot(struct arcade *arcade);
void arcade_count_stop(struct arcade *arcade);

#endif

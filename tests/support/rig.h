/* Drives an arcade as players would, without devices. For tests, pictures and benchmarks.
 * What would never finish aborts with a message. */
#ifndef SNAKE_TESTS_SUPPORT_RIG_H
#define SNAKE_TESTS_SUPPORT_RIG_H

#include "arcade/internal.h"

enum { RIG_DAY = 20270131 };

/* A new arcade, with one pad plugged in as controller 0. Its menu starts on Classic, whose rules
 * never change, and a single apple makes a score. */
void rig_init(struct arcade *arcade, uint32_t seed);
/* Pads of one model, which only `port` tells apart. */
void rig_plug_pad(struct arcade *arcade, int id, const char *port);
void rig_plug_keyboard(struct arcade *arcade, int id, const char *port);
/* The press that a pad sends for an action. */
struct press rig_press_of(int id, enum action action, bool down);
struct input rig_send(struct arcade *arcade, int id, enum action action, bool down);
struct input rig_tap(struct arcade *arcade, int id, enum action action);
struct input rig_tap_raw(struct arcade *arcade, struct press press);
/* Taps controller 0: "UDLR" steer, 'c' confirms, 'b' goes back, 's' starts, 'o' is a coin and
 * 'F' the service key. Each '.' waits for a second. */
void rig_type(struct arcade *arcade, const char *script);
void rig_wait(struct arcade *arcade, int ticks);
bool rig_in(const struct arcade *arcade, const char *scene);
/* Ticks until that scene comes. False if it has not after `limit`. */
bool rig_await(struct arcade *arcade, const char *scene, int limit);
/* From the title, presses the button on that mode in the menu. */
void rig_choose(struct arcade *arcade, enum mode_id mode);
/* In the service menu, chooses each row of a path in turn, such as "Power > Restart". */
void rig_pick(struct arcade *arcade, const char *path);
/* Opens the service menu with F2, and does the same. */
void rig_service(struct arcade *arcade, const char *path);
/* From the title to the first tick of play. */
void rig_start(struct arcade *arcade, enum mode_id mode);
/* Goes to the countdown of a match, past the menus. */
void rig_begin(struct arcade *arcade, struct choice choice);
/* Steers the first snake greedily until it has eaten so many more apples, or the game stops. */
void rig_eat(struct arcade *arcade, int apples);
/* Lets Rival play from controller 0 for so many ticks, or until the round stops. */
void rig_autoplay(struct arcade *arcade, int ticks, uint32_t seed);
/* Solo presses and dashes from controller 0, if a move is due. `driver` is all zeros at first. */
void rig_solo_press(struct arcade *arcade, struct bot_driver *driver);
/* Lets Solo play so, for so many ticks or until the round stops. */
void rig_solo_play(struct arcade *arcade, struct bot_driver *driver, int ticks);
/* Waits for play, and has Solo win the round. */
void rig_win_round(struct arcade *arcade);
/* Presses nothing until the round stops. */
void rig_wait_out_round(struct arcade *arcade);
/* Presses nothing until the last round of the match has stopped. */
void rig_play_out_match(struct arcade *arcade);
/* Waits for play, and ends the round at once in this way, whatever is on the board. */
void rig_end_round(struct arcade *arcade, enum outcome outcome);
void rig_set(struct arcade *arcade, enum setting_id id, const char *text);
/* The screen as a terminal shows it, which is 80x24 unless named. It lasts until the next call. */
const char *rig_text_in(const struct arcade *arcade, int columns, int rows);
const char *rig_text(const struct arcade *arcade);
/* The letters that the initials scene shows. */
const char *rig_initials(const struct arcade *arcade);

#endif

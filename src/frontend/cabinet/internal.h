/* What the daemon's files share. */
#ifndef SNAKE_FRONTEND_CABINET_INTERNAL_H
#define SNAKE_FRONTEND_CABINET_INTERNAL_H

#include <systemd/sd-event.h>

#include "monitor.h"
#include "snake/bluetooth/bluez.h"
#include "snake/control/server.h"
#include "snake/display/console.h"
#include "snake/display/hotplug.h"
#include "snake/frontend/daemon.h"
#include "snake/frontend/leaderboard.h"
#include "snake/frontend/picture.h"
#include "snake/frontend/sound.h"
#include "snake/input/manager.h"

struct daemon {
    struct daemon_options options;
    struct session *session;
    struct arcade *arcade; /* the session's */
    struct sound sound;
    sd_event *loop;
    int frame_timer;
    bool ticking;
    int ticks_quitting;
    struct console *console;
    struct monitor monitor;
    sd_event_source *page_watch; /* enabled only while `screen` waits for a free page */
    int frames_at_flips;         /* painted in a row at a flip's end, and not at their tick */
    struct hotplug *hotplug;
    struct input_manager *input_manager;
    struct input_options input_options; /* that the input manager has */
    struct control *control;
    struct bluez *bluez; /* NULL unless the Bluetooth page is open */
    struct leaderboard leaderboard;
    struct pacer pacer;
    struct screen screen;
};

/* Answers one request from the control socket. `context` is the daemon. */
enum control_outcome daemon_answer(void *context, struct span request, struct buffer *reply);
/* Call after anything that may have changed the arcade or the display from outside a tick. */
void daemon_wake(struct daemon *daemon);
/* Clears the stick code if a file on the boot partition asks for that. */
void daemon_apply_reset_file(struct daemon *daemon);
/* Reads the config file, the logo and the levels again. */
void daemon_reload(struct daemon *daemon);
/* Pass the USB stick page's requests to root, and root's answers back. */
void daemon_ask_for_usb_job(struct daemon *daemon);
void daemon_watch_usb_answers(struct daemon *daemon);
/* The input manager's way into the daemon. */
struct input_callbacks daemon_input_callbacks(struct daemon *daemon);

#endif

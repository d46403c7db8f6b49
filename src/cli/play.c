#include <stdlib.h>

#include "command.h"
#include "snake/frontend/terminal_loop.h"

static int run(const struct arguments *arguments)
{
    struct session_options options = {
        .state = flag_text(arguments, "state"),
        .config = flag_text(arguments, "config"),
        .host = {.terminal = true, .can_quit = true},
    };
    struct session *session;
    if (session_open(&session, &options) < 0)
        return EXIT_FAILURE;
    int result = terminal_loop_run(session);
    return session_close(session) < 0 || result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct command COMMAND_PLAY = {
    .name = "play",
    .summary = "Play in this terminal",
    .details = "The arrows, WASD or hjkl steer; Enter confirms, Esc goes back, P pauses and\n"
               "Q quits. A second player joins with E and steers with WASD.\n"
               "The terminal must be at least 80x23.",
    .flags = {FLAG_STATE, FLAG_CONFIG},
    .run = run,
};

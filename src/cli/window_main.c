/* The program snake-kiosk-window, which is one command. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "snake/base/version.h"
#include "snake/frontend/window_loop.h"
#include "snake/os/log.h"

static int run(const struct arguments *arguments)
{
    if (flag_text(arguments, "version"))
        return puts("snake-kiosk-window " SNAKE_VERSION) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    struct window_options window = {1024, 640, flag_text(arguments, "fullscreen")};
    if (!flag_pixels(arguments, &window.width, &window.height))
        return EXIT_USAGE;
    struct session_options options = {
        .state = flag_text(arguments, "state"),
        .config = flag_text(arguments, "config"),
        .host = {.keyboard = true, .can_quit = true},
    };
    struct session *session;
    if (session_open(&session, &options) < 0)
        return EXIT_FAILURE;
    int result = window_loop_run(session, window);
    return session_close(session) < 0 || result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

static const struct command COMMAND_WINDOW = {
    .name = "window",
    .alone = true,
    .summary = "Play in a window, with the keyboard or with pads",
    .details = "The arrows, WASD or hjkl steer; Enter confirms, Esc goes back, P pauses and\n"
               "Q quits. A second player joins with E and steers with WASD.\n"
               "F11 or Alt+Enter fills the screen, and F2 opens the service menu.\n"
               "The exit status is 0 for success, 1 for failure and 2 for wrong usage.",
    .flags = {FLAG_STATE,
              FLAG_CONFIG,
              {"fullscreen", NULL, "start on the whole screen"},
              {"size", "WxH", "the window's size, instead of 1024x640"},
              {"version", NULL, "print the release"}},
    .run = run,
};

int main(int argc, char **argv)
{
    int status = command_run(&COMMAND_WINDOW, argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_error("cannot write the output: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}

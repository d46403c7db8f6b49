#include <stdlib.h>
#include <sys/prctl.h>

#include "setting_flags.h"
#include "snake/frontend/daemon.h"
#include "snake/os/log.h"

static int run(const struct arguments *arguments)
{
    struct daemon_options daemon = {.wait = flag_text(arguments, "wait")};
    bool service = getenv("NOTIFY_SOCKET") && getenv("RUNTIME_DIRECTORY");
    struct session_options options = {
        .state = flag_text(arguments, "state"),
        .config = flag_text(arguments, "config"),
        .host = {.can_quit = !service,
                 .can_power = service,
                 .launcher = flag_text(arguments, "exit-to-launcher")},
    };
    struct session *session;
    if (!setting_flags_parse(arguments, &options.flags))
        return EXIT_USAGE;
    /* Buffers for the largest files are mostly untouched, which a huge page would undo. */
    (void)prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    log_set_say_once(true);
    if (session_open(&session, &options) < 0)
        return EXIT_FAILURE;
    int result = daemon_run(session, &daemon);
    return session_close(session) < 0 || result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct command COMMAND_RUN = {
    .name = "run",
    .summary = "Run the cabinet on the framebuffer",
    .details = "It takes the console, the keyboards and the gamepads until SIGTERM or SIGINT.\n"
               "When it was started by hand, Ctrl+C on a plugged keyboard ends it too.",
    .flags =
        {
            FLAG_STATE,
            FLAG_CONFIG,
            FLAGS_OF_SETTINGS,
            {"exit-to-launcher", NULL, "offer Quit in the menu, and quit on Select with Start"},
            {"wait", NULL, "wait for a display that is not there yet"},
        },
    .run = run,
};

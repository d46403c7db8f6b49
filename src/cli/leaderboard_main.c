/* The program snake-kiosk-leaderboard, which is one command. */
#include <signal.h>
#include <stdlib.h>

#include "command.h"
#include "snake/leaderboard/server.h"

static int run(const struct arguments *arguments)
{
    (void)signal(SIGPIPE, SIG_IGN);
    int result = leaderboard_serve(arguments->operands[0], flag_text(arguments, "loopback"));
    return result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

static const struct command COMMAND_LEADERBOARD = {
    .name = "leaderboard",
    .alone = true,
    .operands = "FOLDER",
    .fewest = 1,
    .most = 1,
    .summary = "Serve the leaderboard page",
    .details = "Serves the scores that the game publishes in FOLDER, and ends when the page is\n"
               "turned off. snake-kiosk-leaderboard.service runs this; to turn the page on, run\n"
               "'sudo snake-kiosk config set leaderboard.page on'.",
    .flags = {{"loopback", NULL, "answer only this machine"}},
    .run = run,
};

int main(int argc, char **argv)
{
    return command_run(&COMMAND_LEADERBOARD, argc, argv);
}

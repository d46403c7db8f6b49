/* Picks the command. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "snake/base/report.h"
#include "snake/base/version.h"
#include "snake/display/console.h"
#include "snake/os/log.h"

static void print_commands(const char *heading, bool tools)
{
    printf("\n%s:\n", heading);
    for (const struct command *const *command = COMMANDS; *command; command++)
        if ((*command)->is_tool == tools)
            printf("  %-12s%s\n", (*command)->name, (*command)->summary);
}

static int print_overview(void)
{
    printf("Usage: snake-kiosk [COMMAND] [OPTION...]\n\n"
           "An arcade Snake for a cabinet, and for the terminal.\n");
    print_commands("For players and owners", false);
    print_commands("Tools for programmers", true);
    bool has_run = false; /* the terminal build has not */
    for (const struct command *const *command = COMMANDS; *command; command++)
        has_run |= strcmp((*command)->name, "run") == 0;
    printf("\nWith no command it is %s.\n",
           has_run ? "'run' on a Linux console with a framebuffer, and 'play' elsewhere"
                   : "'play'");
    printf("Each command has --help; --version prints the release.\n"
           "The exit status is 0 for success, 1 for failure and 2 for wrong usage.\n");
    return EXIT_SUCCESS;
}

static int run_named(const char *name, int argc, char **argv)
{
    struct suggestion suggestion = {0};
    for (const struct command *const *command = COMMANDS; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return command_run(*command, argc, argv);
        suggestion_consider(&suggestion, span_of(name), (*command)->name);
    }
    return usage_error(NULL, "there is no command '%s'; the nearest is '%s'", name,
                       suggestion.word);
}

static int dispatch(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "-";
    if (strcmp(first, "help") == 0 && argc == 3)
        return run_named(argv[2], 2, (char *[]){argv[2], (char[]){"--help"}, NULL});
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        return print_overview();
    if (strcmp(first, "--version") == 0)
        return puts("snake-kiosk " SNAKE_VERSION) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    if (first[0] != '-')
        return run_named(first, argc - 1, argv + 1);
    return run_named(console_has_framebuffer() ? "run" : "play", argc, argv);
}

int main(int argc, char **argv)
{
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_error("cannot write the output: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}

/* A command is a file in this folder and a row in commands.c. Its description drives the parsing
 * of its arguments, its --help, the manual page and the shell's completion. */
#ifndef SNAKE_CLI_COMMAND_H
#define SNAKE_CLI_COMMAND_H

#include "snake/base/text.h"

enum { EXIT_USAGE = 2, MAX_FLAGS = 16, MAX_GIVEN = 64, ANY_NUMBER = 1000 };

struct flag {
    const char *name;
    const char *value; /* what it takes, such as "FILE"; NULL for a switch */
    const char *help;
};

/* clang-format off */
#define FLAG_JSON {"json", NULL, "print JSON"}
#define FLAG_STATE {"state", "DIR", "the folder of scores and other records"}
#define FLAG_CONFIG {"config", "FILE", "the config file, instead of the system's"}
#define FLAG_SIZE(usual) {"size", "WxH", "the picture's size in pixels, instead of " usual}
/* clang-format on */

struct arguments;
struct verb;

struct command {
    const char *name;
    bool alone;           /* it is a program of its own, snake-kiosk-NAME */
    bool is_tool;         /* for programmers and the system's units, not for players or owners */
    const char *operands; /* as the usage line shows them */
    int fewest, most;     /* of them */
    const char *summary, *details;
    struct flag flags[MAX_FLAGS];
    const struct verb *verbs; /* for verb_run */
    /* Returns the exit status. */
    int (*run)(const struct arguments *arguments);
};

struct arguments {
    const struct command *command;
    int given_count;
    struct given_flag {
        const char *name, *value;
    } given[MAX_GIVEN];
    int count;
    char **operands;
};

/* Ends with NULL. */
extern const struct command *const COMMANDS[];

/* Parses `argv`, whose first word is the command's name, and runs it or prints its help. */
int command_run(const struct command *command, int argc, char **argv);
/* A flag's value: "" for a switch that was given, NULL for a flag that was not. */
const char *flag_text(const struct arguments *arguments, const char *name);
/* The first flag that was given of those between the spaces of `names`, or NULL. */
const char *flag_among(const struct arguments *arguments, const char *names);
/* These leave `value` alone if the flag was not given, and explain a bad one. */
bool flag_int(const struct arguments *arguments, const char *name, int low, int high, int *value);
bool flag_seed(const struct arguments *arguments, uint32_t *value);
/* For --size. The second is for a command that draws only with --png. */
bool flag_pixels(const struct arguments *arguments, int *width, int *height);
bool flag_size(const struct arguments *arguments, int *width, int *height);
/* Explains a wrong use, and returns EXIT_USAGE. */
int usage_error(const struct command *command, const char *format, ...) PRINTF_LIKE(2, 3);

/* Commands whose first operand may be a verb, as in `scores import FILE`. */

struct verb {
    const char *name;     /* NULL in the last row, which is what runs without a verb */
    const char *operands; /* that follow it, as a message shows them */
    int fewest, most;
    int (*run)(const struct arguments *arguments);
    const char *flag; /* those that it takes beside --state, between spaces; or NULL */
};

/* Runs one of the command's verbs with the operands after its name. */
int verb_run(const struct arguments *arguments);

#endif

#include "command.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snake/os/log.h"
#include "snake/render/png.h"

enum { FIRST_FLAG = 256 };

/* What stands between "snake-kiosk" and the command's name. */
static char separator(const struct command *command)
{
    return command && command->alone ? '-' : ' ';
}

static void print_help(const struct command *command)
{
    printf("Usage: snake-kiosk%c%s [OPTION...]%s%s\n\n%s.\n", separator(command), command->name,
           command->operands ? " " : "", command->operands ? command->operands : "",
           command->summary);
    if (command->details)
        printf("\n%s\n", command->details);
    printf("\nOptions:\n");
    for (const struct flag *flag = command->flags; flag->name; flag++) {
        int width = printf("  --%s %s", flag->name, flag->value ? flag->value : "");
        printf("%*s%s\n", max_int(24 - width, 1), "", flag->help);
    }
    printf("  %-22s%s\n", "--help", "print this");
}

int usage_error(const struct command *command, const char *format, ...)
{
    char text[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    bool stopped = text[0] && text[strlen(text) - 1] == '.'; /* as by "FILE..." */
    log_error("%s%s See 'snake-kiosk%c%s%s--help'.", text, stopped ? "" : ".", separator(command),
              command ? command->name : "", command ? " " : "");
    return EXIT_USAGE;
}

int command_run(const struct command *command, int argc, char **argv)
{
    struct arguments arguments = {.command = command};
    struct option options[MAX_FLAGS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; command->flags[i].name; i++)
        options[i + 1] = (struct option){command->flags[i].name,
                                         command->flags[i].value ? required_argument : no_argument,
                                         NULL, FIRST_FLAG + i};
    for (int found; (found = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (found == 'h') {
            print_help(command);
            return EXIT_SUCCESS;
        }
        if (found == ':')
            return usage_error(command, "%s needs a value", argv[optind - 1]);
        if (found < FIRST_FLAG && optopt > 0 && optopt < FIRST_FLAG)
            return usage_error(command, "%s has no option '-%c'", command->name, optopt);
        if (found < FIRST_FLAG)
            return usage_error(command, "%s has no option '%s'", command->name, argv[optind - 1]);
        if (arguments.given_count == MAX_GIVEN)
            return usage_error(command, "a command takes at most %d options", MAX_GIVEN);
        arguments.given[arguments.given_count++] =
            (struct given_flag){command->flags[found - FIRST_FLAG].name, optarg ? optarg : ""};
    }
    arguments.count = argc - optind;
    arguments.operands = argv + optind;
    if (arguments.count < command->fewest)
        return usage_error(command, "%s needs %s", command->name, command->operands);
    if (arguments.count > command->most)
        return usage_error(command, "%s does not take '%s'", command->name,
                           arguments.operands[command->most]);
    return command->run(&arguments);
}

const char *flag_text(const struct arguments *arguments, const char *name)
{
    for (int i = arguments->given_count - 1; i >= 0; i--)
        if (strcmp(arguments->given[i].name, name) == 0)
            return arguments->given[i].value;
    return NULL;
}

bool flag_int(const struct arguments *arguments, const char *name, int low, int high, int *value)
{
    const char *text = flag_text(arguments, name);
    if (!text || span_to_int(span_of(text), low, high, value))
        return true;
    usage_error(arguments->command, "--%s must be a whole number from %d to %d, not '%s'", name,
                low, high, text);
    return false;
}

bool flag_seed(const struct arguments *arguments, uint32_t *value)
{
    const char *text = flag_text(arguments, "seed");
    if (!text || span_to_u32(span_of(text), value))
        return true;
    usage_error(arguments->command, "--seed must be a whole number from 0 to 4294967295, not '%s'",
                text);
    return false;
}

static bool is_among(const char *name, const char *names)
{
    for (struct span rest = span_of(names), word; (word = span_word(&rest)).length > 0;)
        if (span_is(word, name))
            return true;
    return false;
}

const char *flag_among(const struct arguments *arguments, const char *names)
{
    for (int i = 0; i < arguments->given_count; i++)
        if (is_among(arguments->given[i].name, names))
            return arguments->given[i].name;
    return NULL;
}

int verb_run(const struct arguments *arguments)
{
    const struct command *command = arguments->command;
    const struct verb *verb = command->verbs;
    while (verb->name && (arguments->count == 0 || strcmp(verb->name, arguments->operands[0]) != 0))
        verb++;
    if (arguments->count == 0)
        return verb->run(arguments);
    if (!verb->name)
        return usage_error(command, "%s does not take '%s'", command->name, arguments->operands[0]);

    struct arguments rest = *arguments;
    rest.count--;
    rest.operands++;
    if (rest.count < verb->fewest)
        return usage_error(command, "%s %s needs %s", command->name, verb->name, verb->operands);
    if (rest.count > verb->most)
        return usage_error(command, "%s %s does not take '%s'", command->name, verb->name,
                           rest.operands[verb->most]);
    for (int i = 0; i < rest.given_count; i++)
        if (strcmp(rest.given[i].name, "state") != 0 &&
            !(verb->flag && is_among(rest.given[i].name, verb->flag)))
            return usage_error(command, "%s %s has no option '--%s'", command->name, verb->name,
                               rest.given[i].name);
    return verb->run(&rest);
}

bool flag_pixels(const struct arguments *arguments, int *width, int *height)
{
    const char *text = flag_text(arguments, "size");
    if (!text)
        return true;
    struct span first = {text, strcspn(text, "xX")};
    if (text[first.length] && span_to_int(first, MIN_VIEWPORT, MAX_PICTURE_SIDE, width) &&
        span_to_int(span_of(&text[first.length + 1]), MIN_VIEWPORT, MAX_PICTURE_SIDE, height))
        return true;
    usage_error(arguments->command,
                "--size must be WIDTHxHEIGHT, from %dx%d, the smallest that the game fits, to "
                "%dx%d; not '%.*s'",
                MIN_VIEWPORT, MIN_VIEWPORT, MAX_PICTURE_SIDE, MAX_PICTURE_SIDE,
                SPAN_ARGS(span_of(text)));
    return false;
}

bool flag_size(const struct arguments *arguments, int *width, int *height)
{
    if (flag_text(arguments, "size") && !flag_text(arguments, "png")) {
        usage_error(arguments->command, "--size is the size of a picture, so it needs --png");
        return false;
    }
    return flag_pixels(arguments, width, height);
}

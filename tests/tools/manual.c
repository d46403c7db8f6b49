/* Prints a manual page or the shell's completion, from the tables of commands and settings.
 * Usage: manual snake-kiosk.1|snake-kiosk.conf.5|snake-kiosk.bash */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/setting_texts.h"
#include "snake/store/paths.h"

#define NOTICE "Written by 'make manual' from the program's tables. Do not edit."

/* Adds text to a line of roff, where it is neither a request nor prettified. */
static void print_escaped(struct span text)
{
    for (size_t i = 0; i < text.length; i++) {
        if (text.at[i] == '-')
            printf("\\-");
        else if (text.at[i] == '\'')
            printf("\\(aq");
        else if (text.at[i] == '\\')
            printf("\\e");
        else
            printf("%s%c", i == 0 && text.at[i] == '.' ? "\\&" : "", text.at[i]);
    }
}

static void print_line(const char *before, const char *text, const char *after)
{
    printf("%s", before);
    print_escaped(span_of(text));
    printf("%s\n", after);
}

/* Indented lines are a table, and keep their layout. */
static void print_details(const char *details)
{
    bool in_table = false;
    for (const char *line = details; *line;) {
        size_t length = strcspn(line, "\n");
        if (in_table != (line[0] == ' '))
            puts(in_table ? ".fi" : ".nf");
        in_table = line[0] == ' ';
        print_escaped(span_skip((struct span){line, length}, in_table ? 2 : 0));
        puts(length > 0 ? "" : ".PP");
        line += length + (line[length] == '\n');
    }
    if (in_table)
        puts(".fi");
}

static void print_command(const struct command *command)
{
    printf(".SS %s [OPTION...]", command->name);
    print_line(command->operands ? " " : "", command->operands ? command->operands : "", "");
    print_line("", command->summary, ".");
    if (command->details)
        print_details(command->details);
    for (const struct flag *flag = command->flags; flag->name; flag++) {
        print_line(flag->value ? ".TP\n.BI \"\\-\\-" : ".TP\n.B \\-\\-", flag->name,
                   flag->value ? " \" \\" : "");
        if (flag->value)
            print_line("", flag->value, "");
        print_line("", flag->help, "");
    }
}

static void print_program_page(void)
{
    puts(".\\\" " NOTICE "\n"
         ".TH SNAKE-KIOSK 1 \"\" snake-kiosk\n"
         ".SH NAME\nsnake\\-kiosk \\- arcade Snake for a cabinet, and for the terminal\n"
         ".SH SYNOPSIS\n.B snake\\-kiosk\n.RI [ COMMAND \"] [\" OPTION ...]\n"
         ".br\n.B snake\\-kiosk \\-\\-version\n"
         ".SH DESCRIPTION\n"
         "With no command it is\n.B run\non a Linux console with a framebuffer, and\n"
         ".B play\nelsewhere. Each command has\n.BR \\-\\-help .\n"
         ".PP\nOn a cabinet,\n.B snake\\-kiosk.service\nstarts the game at boot, in place of the "
         "login prompt.\n"
         ".SH COMMANDS");
    for (const struct command *const *command = COMMANDS; *command; command++)
        print_command(*command);
    puts(".SH EXIT STATUS\n0 for success, 1 for failure and 2 for wrong usage.\n"
         ".SH ENVIRONMENT\n"
         ".TP\n.B NO_COLOR\nKeeps the terminal game from using colour.\n"
         ".TP\n.BR STATE_DIRECTORY \", \" XDG_STATE_HOME\n"
         "The first is the folder of scores; the second holds it, as\n.IR snake\\-kiosk .\n"
         ".SH FILES");
    print_line(".TP\n.I ", SYSTEM_CONFIG, "\nThe settings.");
    print_line(".TP\n.I ", SERVICE_STATE, "\nThe cabinet's scores, replays and other records.");
    puts(".TP\n.I \\(ti/.local/state/snake\\-kiosk\nThose of a game that a user starts.\n"
         ".TP\n.IR /boot/snake\\-kiosk.off \", \" /boot/firmware/snake\\-kiosk.off\n"
         "Either keeps the service from starting, and leaves a login prompt.\n"
         "Its name may end in .txt or .rtf.\n"
         ".SH SEE ALSO\n.BR snake\\-kiosk.conf (5)");
}

static void print_config_page(void)
{
    puts(".\\\" " NOTICE "\n"
         ".TH SNAKE-KIOSK.CONF 5 \"\" snake-kiosk\n"
         ".SH NAME\nsnake\\-kiosk.conf \\- settings of the Snake cabinet");
    print_line(".SH SYNOPSIS\n.I ", SYSTEM_CONFIG, "");
    puts(".SH DESCRIPTION\n"
         "Each line is\n.BI [ section ]\nor\n.IB key \" = \" value\\fR.\n"
         "A comment starts with # or a semicolon.\n"
         "A line with a mistake is logged and skipped, and the others still count.\n"
         ".PP\n.B snake\\-kiosk config\nchecks the file, and\n"
         ".B systemctl reload snake\\-kiosk\nhas the game read it again.\n"
         "What was changed in the service menu wins over the file, until\n"
         ".BI \"snake\\-kiosk config unset \" section . key\\fR.\n"
         ".SH SETTINGS");
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = &SETTINGS[id];
        if (id == 0 || strcmp(setting->section, setting[-1].section) != 0)
            print_line(".SS [", setting->section, "]");
        print_line(".TP\n.B ", setting->key, "");
        print_line("", setting->help, "");
        print_line(".br\nValues: ", setting_texts_allowed(id).text, ".");
        print_line("Default: ", *setting->fallback ? setting->fallback : "empty", ".");
    }
    puts(".SH SEE ALSO\n.BR snake\\-kiosk (1)");
}

static void print_choices_of(const struct command *command)
{
    printf("    %s)\n        flags='", command->name);
    for (const struct flag *flag = command->flags; flag->name; flag++)
        printf("--%s ", flag->name);
    printf("--help'\n        valued='");
    for (const struct flag *flag = command->flags; flag->name; flag++)
        if (flag->value)
            printf(" --%s=%s", flag->name, flag->value);
    printf("'\n        operands='%s'", command->operands ? command->operands : "");
    for (const struct verb *verb = command->verbs; verb && verb->name; verb++)
        printf("\n        verbs[%s]='%s'", verb->name, verb->operands ? verb->operands : "");
    printf("\n        ;;\n");
}

static void print_completion(void)
{
    printf("# Completion of snake-kiosk for bash.\n# " NOTICE "\n\n_snake_kiosk() {\n"
           "    local commands='");
    for (const struct command *const *command = COMMANDS; *command; command++)
        printf("%s ", (*command)->name);
    printf("--help --version'\n    local settings='");
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        printf("\n        %s.%s", SETTINGS[id].section, SETTINGS[id].key);
    puts("'\n    local flags='' valued='' operands=''\n    local -A verbs=()\n"
         "    case ${COMP_WORDS[1]} in");
    for (const struct command *const *command = COMMANDS; *command; command++)
        print_choices_of(*command);
    puts("    esac\n\n"
         "    local word=$2 before=$3 wanted=$operands choices=()\n"
         "    if ((COMP_CWORD == 1)); then\n"
         "        wanted=COMMAND\n"
         "    elif [[ $valued =~ \\ \"$before\"=([^ ]+) ]]; then\n"
         "        wanted=${BASH_REMATCH[1]}\n"
         "    elif [[ $word == -* ]]; then\n"
         "        wanted=OPTION\n"
         "    elif [[ -n $before && -n ${verbs[$before]+known} ]]; then\n"
         "        wanted=${verbs[$before]}\n"
         "    fi\n"
         "    case $wanted in\n"
         "    COMMAND) choices=(-W \"$commands\") ;;\n"
         "    OPTION) choices=(-W \"$flags\") ;;\n"
         "    *VERB*) choices=(-W \"${!verbs[*]}\") ;;\n"
         "    *KEY*) choices=(-W \"$settings\") ;;\n"
         "    *FILE* | PATH) choices=(-f) ;;\n"
         "    DIR) choices=(-d) ;;\n"
         "    esac\n"
         "    mapfile -t COMPREPLY < <(compgen \"${choices[@]}\" -- \"$word\")\n"
         "}\n\n"
         "complete -o filenames -F _snake_kiosk snake-kiosk");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *file;
        void (*print)(void);
    } TEXTS[] = {
        {"snake-kiosk.1", print_program_page},
        {"snake-kiosk.conf.5", print_config_page},
        {"snake-kiosk.bash", print_completion},
    };
    for (int i = 0; i < COUNT_OF(TEXTS) && argc == 2; i++) {
        if (strcmp(argv[1], TEXTS[i].file) == 0) {
            TEXTS[i].print();
            return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    fprintf(stderr, "Usage: manual FILE, where FILE is a name in docs/manual\n");
    return EXIT_USAGE;
}

/* The table of settings, written out for people. */
#ifndef SNAKE_CLI_SETTING_TEXTS_H
#define SNAKE_CLI_SETTING_TEXTS_H

#include "command.h"
#include "snake/records/settings.h"

struct allowed {
    char text[240];
};

/* A setting's values, in words. */
struct allowed setting_texts_allowed(enum setting_id id);
/* The config file that is installed: every key explained, and commented out at its default. */
int setting_texts_print_template(const struct arguments *arguments);
/* The table in docs/settings.md. */
int setting_texts_print_reference(const struct arguments *arguments);

#endif

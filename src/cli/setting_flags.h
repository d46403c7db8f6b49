/* Settings given on the command line, which win over the config file and the service menu. */
#ifndef SNAKE_CLI_SETTING_FLAGS_H
#define SNAKE_CLI_SETTING_FLAGS_H

#include "command.h"
#include "snake/records/settings.h"

/* clang-format off */
#define FLAGS_OF_SETTINGS \
    {"device", "PATH", "the display: a framebuffer, a /dev/dri card, or kms"}, \
    {"rotation", "DEGREES", "turn the picture: 0, 90, 180 or 270"}, \
    {"volume", "PERCENT", "how loud it is"}, \
    {"set", "KEY=VALUE", "any setting, such as coins.per_credit=2; may be repeated"}
/* clang-format on */

/* Explains a mistake, as a wrong usage, and returns false. */
bool setting_flags_parse(const struct arguments *arguments, struct setting_layer *layer);

#endif

/* The flag --size, of the commands that draw a picture. */
#ifndef SNAKE_CLI_PICTURE_SIZE_H
#define SNAKE_CLI_PICTURE_SIZE_H

#include "command.h"

/* clang-format off */
#define FLAG_SIZE(usual) {"size", "WxH", "the picture's size in pixels, instead of " usual}
/* clang-format on */

/* Leaves both alone if the flag was not given, and explains a bad one. */
bool flag_pixels(const struct arguments *arguments, int *width, int *height);
/* The same, for a command that draws only with --png. */
bool flag_size(const struct arguments *arguments, int *width, int *height);

#endif

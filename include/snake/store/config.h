/* The owner's config file, which is INI. */
#ifndef SNAKE_STORE_CONFIG_H
#define SNAKE_STORE_CONFIG_H

#include "snake/records/settings.h"

enum { CONFIG_MAX_BYTES = 64 * 1024 };

/* Replaces `layer`. A line with a mistake is reported and skipped, and the others still count. */
void config_parse(struct span text, struct setting_layer *layer, struct report *report);
/* Reads `path`, or with NULL the system's file, which may be missing. Logs each mistake, adds
 * it to `mistakes` unless that is NULL, and returns false if there was one. */
bool config_load(const char *path, struct settings *settings, struct mistakes *mistakes);

#endif

/* The owner's levels: the files in levels/, beside the config file. */
#ifndef SNAKE_STORE_LEVEL_FOLDER_H
#define SNAKE_STORE_LEVEL_FOLDER_H

#include <dirent.h>

#include "snake/records/custom_levels.h"

/* Owns the texts that the list of custom levels points at. All zeros is empty. */
struct level_folder {
    char *texts[MAX_CUSTOM_LEVELS];
};

/* Replaces the list of custom levels with the levels beside `config` (NULL for the system's), in
 * the order of their files' names. One that fails check_level() is left out. Returns how many were.
 * Each mistake is logged, and added to `mistakes` unless that is NULL. */
int level_folder_load(struct level_folder *levels, const char *config,
                      struct custom_levels *custom_levels, struct mistakes *mistakes);
void level_folder_free(struct level_folder *levels);
/* For scandir(): not hidden, and not what an editor, a package manager or a desktop left behind. */
int level_folder_wants(const struct dirent *entry);

#endif

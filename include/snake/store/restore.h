/* Everything that the owner made or earned as one set of files, and putting such a set back.
 *
 * The new state is first written whole into a folder inside the state folder. Renaming that to
 * `restore.ready` is the one step at which it takes over: from then on commands read it there, and
 * whoever next opens the state folder finishes copying it into place. */
#ifndef SNAKE_STORE_RESTORE_H
#define SNAKE_STORE_RESTORE_H

#include "snake/store/file_set.h"
#include "snake/store/paths.h"

/* The paths in such a set. */
#define BACKUP_STATE "state/"
#define BACKUP_CONFIG "config/snake-kiosk.conf"
#define BACKUP_LOGO "config/logo.png"
#define BACKUP_CONTROLLERS "config/gamecontrollerdb.txt"
#define BACKUP_PINS "config/gpio.txt"
#define BACKUP_LEVELS "config/levels/"

/* The folder in which the records are to be read: `folder`, unless a restore was cut off. */
struct path restore_current_state(const char *folder);
/* Whether a restore may write a file of this path. */
bool restore_accepts(const char *path);

/* These return 0 or a negative errno. */
int restore_read_present(struct file_set *set, const char *state, const char *config);
/* Two of its parts. */
int restore_read_state(struct file_set *set, const char *state);
int restore_read_levels(struct file_set *set, const char *config);
/* Replaces the state, the config file and its levels. What was there is first copied to a new
 * folder, which `kept` names. -EBUSY while a game has the state folder. */
int restore_apply(const struct file_set *set, const char *state, const char *config,
                  struct path *kept);
/* For the holder of the folder's lock. It does nothing unless a restore was cut off. */
int restore_finish(const char *state);

#endif

/* A backup: a .tar.gz of the files that restore.h describes, with a manifest that lists each one's
 * size and checksum. */
#ifndef SNAKE_STORE_BACKUP_H
#define SNAKE_STORE_BACKUP_H

#include <stdio.h>

#include "snake/base/report.h"
#include "snake/store/restore.h"

/* Returns 0 or a negative errno. */
int backup_write(const struct file_set *set, FILE *to);
/* Reads and checks the whole archive, into an empty set that the caller frees. Takes `fd` over. */
bool backup_read(struct file_set *set, int fd, struct report *report);
/* The same for a folder in which a restore kept what it replaced. */
bool backup_read_folder(struct file_set *set, const char *folder, struct report *report);
/* The same for a plain copy of a state folder, which is all the backup that release 1.0.0 had. */
bool backup_read_state(struct file_set *set, const char *folder, struct report *report);
/* For a set that one of those refused: whether a later release wrote it. */
bool backup_is_newer(const struct file_set *set);

#endif

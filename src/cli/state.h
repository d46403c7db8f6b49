/* A command's way to the state folder that --state names, or the cabinet's. */
#ifndef SNAKE_CLI_STATE_H
#define SNAKE_CLI_STATE_H

#include "command.h"
#include "snake/records/records.h"
#include "snake/store/restore.h"

/* Initialises and loads `records`. False, after logging why, if `needed` could not be read. */
bool state_read(const struct arguments *arguments, enum record needed, struct records *records);
/* Waits until no other command is changing the folder, and keeps others out until the exit. */
void state_take_turn(const char *folder);
/* As restore_read_present(), but of one moment, though the game runs. `unsaved` tells of a game
 * that has changes which it cannot save. */
int state_snapshot(struct file_set *set, const char *state, const char *config, bool *unsaved);
/* Carries out a line of store/change.h, through the daemon if that has the folder, waits until it
 * is on disk, and says what was done. Returns the exit status. */
int state_change(const struct arguments *arguments, struct span change);

#endif

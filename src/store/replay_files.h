/* Which replays the state folder keeps. One is removed only when its score is seen to leave the
 * tables, so scores that are damaged, missing or unreadable cost no replay. */
#ifndef SNAKE_STORE_REPLAY_FILES_H
#define SNAKE_STORE_REPLAY_FILES_H

#include "save_thread.h"

/* The sequence numbers whose files are ours to remove. */
struct replay_files {
    int count;
    uint32_t sequences[2 * MAX_TOP_SCORES + 1];
};

struct stored_file replay_file(uint32_t sequence);
/* Takes on the replays of scores that were just loaded, and moves their numbering past every file
 * in the folder, which may be ahead of them. */
void replay_files_load(struct replay_files *files, const char *folder, struct scores *scores);
void replay_files_add(struct replay_files *files, uint32_t sequence);
/* Takes on those of the top tens. Any others are given up, and their files stay. */
void replay_files_list(struct replay_files *files, const struct scores *scores);
/* Has those removed that no top ten has any more. */
void replay_files_sweep(struct replay_files *files, const struct scores *scores,
                        struct save_thread *save_thread);

#endif

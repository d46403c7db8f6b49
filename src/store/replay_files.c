#include "replay_files.h"

#include <dirent.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "snake/game/recorder.h"

#define REPLAYS "replays"

struct stored_file replay_file(uint32_t sequence)
{
    struct stored_file file = {.kind = "replay", .version = REPLAY_VERSION};
    snprintf(file.path, sizeof file.path, REPLAYS "/%" PRIu32 ".replay", sequence);
    return file;
}

static bool holds(const struct replay_files *files, uint32_t sequence)
{
    for (int i = 0; i < files->count; i++)
        if (files->sequences[i] == sequence)
            return true;
    return false;
}

void replay_files_add(struct replay_files *files, uint32_t sequence)
{
    if (files->count < COUNT_OF(files->sequences) && !holds(files, sequence))
        files->sequences[files->count++] = sequence;
}

static void add_table(struct replay_files *files, struct table table)
{
    for (int i = 0; i < table.count; i++)
        replay_files_add(files, table.entries[i]->sequence);
}

static void list_top_tens(struct replay_files *files, const struct scores *scores)
{
    files->count = 0;
    for (enum mode_id mode = 0; mode < MODE_COUNT; mode++) {
        for (enum speed_id speed = 0; speed < SPEED_COUNT; speed++) {
            add_table(files, scores_table(scores, mode, speed));
            add_table(files, scores_event_table(scores, mode, speed));
        }
    }
}

/* A number that no cabinet could reach is somebody's own naming, and would use up the rest. */
static int highest_number(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" REPLAYS, folder);
    struct dirent **entries = NULL;
    int highest = 0, count = scandir(path, &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
        struct span rest = span_of(entries[i]->d_name), stem;
        int number;
        if (span_split(&rest, '.', &stem) && span_to_int(stem, 0, INT32_MAX / 2, &number))
            highest = max_int(highest, number);
        free(entries[i]);
    }
    free((void *)entries);
    return highest;
}

void replay_files_load(struct replay_files *files, const char *folder, struct scores *scores)
{
    uint32_t highest = (uint32_t)highest_number(folder);
    if (scores->last_sequence < highest)
        scores->last_sequence = highest;
    list_top_tens(files, scores);
}

void replay_files_sweep(struct replay_files *files, const struct scores *scores,
                        struct save_thread *save_thread)
{
    struct replay_files before = *files;
    list_top_tens(files, scores);
    for (int i = 0; i < before.count; i++)
        if (!holds(files, before.sequences[i]))
            save_thread_remove(save_thread, replay_file(before.sequences[i]));
}

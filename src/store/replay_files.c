#include "replay_files.h"

#include <inttypes.h>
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

static int compare(const void *a, const void *b)
{
    uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

void replay_files_list(struct replay_files *files, const struct scores *scores)
{
    files->count = scores_list_top(scores, files->sequences);
    qsort(files->sequences, (size_t)files->count, sizeof files->sequences[0], compare);
}

void replay_files_load(struct replay_files *files, const char *folder, struct scores *scores)
{
    uint32_t highest = (uint32_t)stored_highest_number(folder, REPLAYS);
    if (scores->last_sequence < highest)
        scores->last_sequence = highest;
    replay_files_list(files, scores);
}

void replay_files_sweep(struct replay_files *files, const struct scores *scores,
                        struct save_thread *save_thread)
{
    struct replay_files before = *files;
    replay_files_list(files, scores);
    for (int i = 0; i < before.count; i++)
        if (!bsearch(&before.sequences[i], files->sequences, (size_t)files->count,
                     sizeof files->sequences[0], compare))
            save_thread_remove(save_thread, replay_file(before.sequences[i]));
}

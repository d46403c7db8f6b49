#include "replay_files.h"

#include <inttypes.h>
#include <stdio.h>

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

void replay_files_list(struct replay_files *files, const struct scores *scores)
{
    files->count = 0;
    for (enum mode_id mode = 0; mode < MODE_COUNT; mode++) {
        for (enum speed_id speed = 0; speed < SPEED_COUNT; speed++) {
            add_table(files, scores_table(scores, mode, speed));
            add_table(files, scores_event_table(scores, mode, speed));
        }
    }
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
        if (!holds(files, before.sequences[i]))
            save_thread_remove(save_thread, replay_file(before.sequences[i]));
}

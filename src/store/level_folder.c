#include "snake/store/level_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snake/game/check.h"
#include "snake/os/log.h"
#include "snake/os/owner_file.h"
#include "snake/store/paths.h"

/* A folder full of other files must not hold up the start. */
enum { MAX_FILES = 4 * MAX_CUSTOM_LEVELS };

int level_folder_wants(const struct dirent *entry)
{
    static const char *const LITTER[] = {
        ".*",    "*~",       "#*#",       "*.bak",       "*.old",    "*.orig", "*.save",    "*.swp",
        "*.tmp", "*.dpkg-*", "Thumbs.db", "desktop.ini", "__MACOSX", "README", "README.txt"};
    for (int i = 0; i < COUNT_OF(LITTER); i++)
        if (fnmatch(LITTER[i], entry->d_name, FNM_CASEFOLD) == 0)
            return false;
    return true;
}

static bool read_level(const char *path, struct buffer *text, struct level *level,
                       struct mistakes *mistakes)
{
    struct report report = {0};
    int result = owner_file_read(path, text, &report);
    if (result < 0 && report.count == 0)
        owner_file_explain(result, text, &report);
    bool fit = result == 0 && check_level(level, buffer_span(text), &report);
    log_report(path, &report);
    mistakes_add(mistakes, path, &report);
    if (fit && report.count > 0)
        log_info("%s stays on the menu, but should be mended", path);
    return fit;
}

/* Without its ending, and the one that Windows adds to that. */
static struct span stem_of(const char *file)
{
    const char *dot = strrchr(file, '.');
    if (fnmatch("*.level.txt", file, FNM_CASEFOLD) == 0)
        dot = file + strlen(file) - strlen(".level.txt");
    return (struct span){file, dot ? (size_t)(dot - file) : strlen(file)};
}

static bool add_level(struct level_folder *levels, const char *path,
                      struct custom_levels *custom_levels, struct mistakes *mistakes)
{
    char memory[LEVEL_MAX_BYTES + 1];
    struct buffer text = BUFFER_OF(memory);
    struct level level;
    char *copy = read_level(path, &text, &level, mistakes) ? malloc(text.length) : NULL;
    if (!copy)
        return false;
    levels->texts[custom_levels->count] = memcpy(copy, text.at, text.length);

    struct span stem = stem_of(strrchr(path, '/') + 1);
    struct span name =
        level.name[0] ? span_of(level.name) : span_first(stem, LEVEL_NAME_CHARACTERS);
    custom_levels_add(custom_levels, name, (struct span){copy, text.length});
    return true;
}

int level_folder_load(struct level_folder *levels, const char *config,
                      struct custom_levels *custom_levels, struct mistakes *mistakes)
{
    struct path path = path_of_levels(config ? config : SYSTEM_CONFIG);
    struct owner_file folder = owner_file_find(path.text, mistakes);
    struct report report = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder.path, &entries, level_folder_wants, versionsort), tried = 0;
    if (count < 0 && errno != ENOENT) {
        report_add(&report, 0, 0, "this folder cannot be read: %s", strerror(errno));
        log_report(folder.path, &report);
    }
    level_folder_free(levels);
    custom_levels->count = 0;
    for (; tried < min_int(count, MAX_FILES) && custom_levels->count < MAX_CUSTOM_LEVELS; tried++) {
        snprintf(path.text, sizeof path.text, "%s/%s", folder.path, entries[tried]->d_name);
        if (!add_level(levels, path.text, custom_levels, mistakes))
            log_error("skipping the level %s", path.text);
    }
    if (tried < count) {
        report_add(&report, 0, 0, "the menu holds %d levels, so %s and all after it are left out",
                   MAX_CUSTOM_LEVELS, entries[tried]->d_name);
        log_error(
            "skipping %s/%s and all after it: the menu holds %d levels, out of the first %d files",
            folder.path, entries[tried]->d_name, MAX_CUSTOM_LEVELS, MAX_FILES);
    }
    mistakes_add(mistakes, folder.path, &report);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return max_int(count, 0) - custom_levels->count;
}

void level_folder_free(struct level_folder *levels)
{
    for (int i = 0; i < MAX_CUSTOM_LEVELS; i++)
        free(levels->texts[i]);
    *levels = (struct level_folder){0};
}

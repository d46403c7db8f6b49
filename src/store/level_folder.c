#include "snake/store/level_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "snake/game/check.h"
#include "snake/os/file.h"
#include "snake/os/log.h"
#include "snake/store/paths.h"

/* A folder full of other files must not hold up the start. */
enum { MAX_FILES = 4 * MAX_CUSTOM_LEVELS };

/* Not hidden, and not what an editor or a package manager left behind. */
static int is_wanted(const struct dirent *entry)
{
    static const char *const LITTER[] = {".*",     "*~",     "#*#",   "*.bak", "*.old",
                                         "*.orig", "*.save", "*.swp", "*.tmp", "*.dpkg-*"};
    for (int i = 0; i < COUNT_OF(LITTER); i++)
        if (fnmatch(LITTER[i], entry->d_name, FNM_CASEFOLD) == 0)
            return false;
    return true;
}

static bool read_level(const char *path, struct buffer *text, struct level *level)
{
    struct stat status;
    struct report report = {0};
    /* Opening a pipe would wait for ever. */
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        log_error("%s is not a regular file", path);
        return false;
    }
    if (file_read_named(path, "a level", text) < 0)
        return false;
    bool fit = check_level(level, buffer_span(text), &report);
    log_report(path, &report);
    if (fit && report.count > 0)
        log_info("%s stays on the menu, but should be mended", path);
    return fit;
}

static bool shelve(struct level_folder *levels, const char *path,
                   struct custom_levels *custom_levels)
{
    char memory[LEVEL_MAX_BYTES + 1];
    struct buffer text = BUFFER_OF(memory);
    struct level level;
    char *copy = read_level(path, &text, &level) ? malloc(text.length) : NULL;
    if (!copy)
        return false;
    levels->texts[custom_levels->count] = memcpy(copy, text.at, text.length);

    const char *file = strrchr(path, '/') + 1, *dot = strrchr(file, '.');
    struct span stem = {file, dot ? (size_t)(dot - file) : strlen(file)};
    struct span name =
        level.name[0] ? span_of(level.name) : span_first(stem, LEVEL_NAME_CHARACTERS);
    custom_levels_add(custom_levels, name, (struct span){copy, text.length});
    return true;
}

int level_folder_load(struct level_folder *levels, const char *config,
                      struct custom_levels *custom_levels)
{
    struct path folder = path_of_levels(config ? config : SYSTEM_CONFIG), path;
    struct dirent **entries = NULL;
    int count = scandir(folder.text, &entries, is_wanted, versionsort), tried = 0;
    if (count < 0 && errno != ENOENT)
        log_error("cannot read the levels in %s: %s", folder.text, strerror(errno));
    level_folder_free(levels);
    custom_levels->count = 0;
    for (; tried < min_int(count, MAX_FILES) && custom_levels->count < MAX_CUSTOM_LEVELS; tried++) {
        snprintf(path.text, sizeof path.text, "%s/%s", folder.text, entries[tried]->d_name);
        if (!shelve(levels, path.text, custom_levels))
            log_error("skipping the level %s", path.text);
    }
    if (tried < count)
        log_error(
            "skipping %s/%s and all after it: the menu holds %d levels, out of the first %d files",
            folder.text, entries[tried]->d_name, MAX_CUSTOM_LEVELS, MAX_FILES);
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

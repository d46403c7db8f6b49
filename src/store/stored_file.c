#include "stored_file.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "atomic_file.h"
#include "snake/os/file.h"
#include "snake/os/log.h"

enum file_state {
    FOUND_NOTHING,
    FOUND_VALID,
    FOUND_DAMAGED,
    FOUND_NEWER,
    FOUND_UNREADABLE,
    FOUND_UNEXAMINED /* for want of memory or of descriptors */
};

/* The folder that a file is in, while it is open. */
struct location {
    const struct stored_file *file;
    char path[PATH_MAX];
    int folder; /* or a negative errno */
    struct file_name current, previous;
};

static struct location location_of(const char *folder, const struct stored_file *file)
{
    const char *slash = strrchr(file->path, '/'), *name = slash ? slash + 1 : file->path;
    struct location location = {
        .file = file, .current = file_name(name, ""), .previous = file_name(name, PREVIOUS_SUFFIX)};
    snprintf(location.path, sizeof location.path, "%s/%.*s", folder, (int)(name - file->path),
             file->path);
    return location;
}

static bool open_existing(struct location *location)
{
    location->folder = openat(AT_FDCWD, location->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return location->folder >= 0;
}

static enum file_state read_copy(const struct location *location, const char *name,
                                 struct buffer *text)
{
    static const enum file_state STATES[] = {[DOCUMENT_VALID] = FOUND_VALID,
                                             [DOCUMENT_DAMAGED] = FOUND_DAMAGED,
                                             [DOCUMENT_NEWER] = FOUND_NEWER};
    struct lines body;
    int result = file_read_at(location->folder, name, text);
    if (result == -ENOMEM || result == -EMFILE || result == -ENFILE)
        return FOUND_UNEXAMINED;
    if (result < 0 && result != -EFBIG)
        return result == -ENOENT ? FOUND_NOTHING : FOUND_UNREADABLE;
    enum file_state file_state = STATES[document_open(buffer_span(text), location->file->kind,
                                                      location->file->version, &body, NULL)];
    return result == 0 || file_state == FOUND_NEWER ? file_state : FOUND_DAMAGED;
}

static enum file_state examine(const struct location *location, const char *name)
{
    char *memory = malloc(STORED_ROOM);
    if (!memory)
        return FOUND_UNEXAMINED;
    struct buffer text = buffer_over(memory, STORED_ROOM);
    enum file_state file_state = read_copy(location, name, &text);
    free(memory);
    return file_state;
}

static int quarantine(const struct location *location, const char *name)
{
    int result = atomic_file_quarantine(location->folder, name);
    if (result == 0)
        log_info("%s%s is damaged, and is kept as %s.damaged-N", location->path, name, name);
    return result;
}

/* A current copy that cannot be read just now may be the best there is, so it becomes the previous
 * one as usual. It goes aside when its turn comes to be overwritten. */
static int clear_location(const struct location *location, unsigned *damaged)
{
    enum file_state current = examine(location, location->current.text);
    enum file_state previous = examine(location, location->previous.text);
    if (current == FOUND_NEWER || previous == FOUND_NEWER)
        return -STORED_NEWER;
    if (current == FOUND_UNEXAMINED || previous == FOUND_UNEXAMINED)
        return -ENOMEM;
    if (current == FOUND_DAMAGED || *damaged & DAMAGED_CURRENT) {
        int result = quarantine(location, location->current.text);
        if (result < 0)
            return result;
        current = FOUND_NOTHING;
    }
    *damaged &= ~DAMAGED_CURRENT;
    if (previous == FOUND_DAMAGED || *damaged & DAMAGED_PREVIOUS ||
        (previous == FOUND_UNREADABLE && current != FOUND_NOTHING)) {
        int result = quarantine(location, location->previous.text);
        if (result < 0)
            return result;
    }
    *damaged = 0;
    return 0;
}

int stored_file_write(const char *folder, struct stored_file *file, struct span text)
{
    struct location location = location_of(folder, file);
    location.folder = atomic_file_open_folder(location.path);
    if (location.folder < 0)
        return location.folder;
    int result = clear_location(&location, &file->damaged);
    if (result == 0)
        result = atomic_file_write(location.folder, location.current.text, text);
    close(location.folder);
    return result;
}

static void remove_copy(const struct location *location, const char *name)
{
    enum file_state file_state = examine(location, name);
    if (file_state == FOUND_VALID)
        unlinkat(location->folder, name, 0);
    else if (file_state == FOUND_DAMAGED)
        quarantine(location, name);
}

void stored_file_remove(const char *folder, const struct stored_file *file)
{
    struct location location = location_of(folder, file);
    if (!open_existing(&location))
        return;
    remove_copy(&location, location.previous.text);
    remove_copy(&location, location.current.text);
    close(location.folder);
}

struct span stored_file_body(const struct stored_file *file, struct span text)
{
    struct lines body;
    bool whole = document_open(text, file->kind, file->version, &body, NULL) == DOCUMENT_VALID;
    return whole ? body.rest : span_of("");
}

struct span stored_file_read(const char *folder, const struct stored_file *file,
                             struct buffer *text)
{
    struct location location = location_of(folder, file);
    if (!open_existing(&location))
        return span_of("");
    enum file_state file_state = read_copy(&location, location.current.text, text);
    if (file_state == FOUND_DAMAGED)
        quarantine(&location, location.current.text);
    if (file_state == FOUND_DAMAGED || file_state == FOUND_NOTHING)
        file_state = read_copy(&location, location.previous.text, text);
    close(location.folder);
    return file_state == FOUND_VALID ? stored_file_body(file, buffer_span(text)) : span_of("");
}

/* A number that no cabinet could reach is somebody's own naming, and would use up the rest. */
int stored_highest_number(const char *folder, const char *subfolder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, subfolder);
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

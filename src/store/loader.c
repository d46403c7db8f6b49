#include "loader.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "atomic_file.h"
#include "snake/os/file.h"
#include "snake/os/log.h"

/* These say something about this process, and nothing about the file. */
static bool is_our_fault(int error)
{
    return error == EACCES || error == EPERM || error == EMFILE || error == ENFILE ||
           error == ENOMEM;
}

/* The first line tells, and a newer release may have a higher limit. */
static bool is_newer(enum record record, struct span beginning)
{
    struct lines body;
    return document_open(beginning, record_name(record), record_version(record), &body, NULL) ==
           DOCUMENT_NEWER;
}

static void load_copy(const char *path, unsigned copy, enum record record, struct records *records,
                      struct buffer *text, struct loaded *loaded)
{
    struct report report = {0};
    enum document_state state = DOCUMENT_DAMAGED;
    int result = file_read_at(AT_FDCWD, path, text);
    if (result == -ENOENT || result == -ENOTDIR)
        return;
    char *memory = result == 0 ? malloc(text->length + 2) : NULL;
    struct buffer unknown = memory ? buffer_over(memory, text->length + 2) : (struct buffer){0};
    if (result == 0 && !memory)
        result = -ENOMEM;
    if (result == 0 || (result == -EFBIG && is_newer(record, buffer_span(text))))
        state = record_read(record, records, buffer_span(text), &unknown, &report);
    else if (result == -EFBIG)
        report_add(&report, 0, 0, "this is too large: a stored record is at most %d KiB",
                   RECORD_MAX_BYTES / 1024);
    else
        report_add(&report, 0, 0, "cannot be read: %s", strerror(-result));
    log_report(path, &report);
    loaded->unknown_length = unknown.length;
    if (unknown.length > 0)
        loaded->unknown = memory;
    else
        free(memory);
    if (state == DOCUMENT_VALID)
        loaded->whole = true;
    else if (state == DOCUMENT_NEWER)
        loaded->refusal = STORED_NEWER;
    else if (is_our_fault(-result))
        loaded->refusal = -result;
    else
        loaded->damaged |= copy;
}

/* Leaves the copy that was read last in `text`. */
static struct loaded load_either_copy(const char *folder, enum record record,
                                      struct records *records, struct buffer *text)
{
    struct loaded loaded = {0};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, record_name(record));
    load_copy(path, DAMAGED_CURRENT, record, records, text, &loaded);
    if (loaded.whole || loaded.refusal)
        return loaded;
    snprintf(path, sizeof path, "%s/%s" PREVIOUS_SUFFIX, folder, record_name(record));
    load_copy(path, DAMAGED_PREVIOUS, record, records, text, &loaded);
    if (loaded.whole && loaded.damaged)
        log_info("using the copy in %s instead", path);
    return loaded;
}

struct loaded loader_load(const char *folder, enum record record, struct records *records,
                          struct buffer text)
{
    struct loaded loaded = load_either_copy(folder, record, records, &text);
    bool absent = !loaded.whole && !loaded.damaged && !loaded.refusal;
    if (record == RECORD_AUDITS &&
        (absent || (loaded.whole && record_is_old_books(buffer_span(&text))))) {
        struct loaded credits = load_either_copy(folder, RECORD_OLD_CREDITS, records, &text);
        free(credits.unknown);
        loaded.refusal = credits.refusal; /* books without them would take their place for good */
    }
    return loaded;
}

#include "snake/store/backup.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

#include "snake/os/log.h"
#include "snake/store/record_format.h"

#define MANIFEST "manifest"
#define KIND "backup"
enum { VERSION = 1, LINE_SIZE = 48, BLOCK_SIZE = 64 * 1024 };

/* libarchive is loaded only here. It brings in libxml2, ICU and libstdc++, which would cost the
 * running game over 2 MB. */
/* clang-format off */
#define LIBARCHIVE_FUNCTIONS(X) \
    X(archive_entry_copy_pathname) X(archive_entry_filetype) X(archive_entry_free) \
    X(archive_entry_hardlink) X(archive_entry_new) X(archive_entry_pathname) \
    X(archive_entry_set_mode) X(archive_entry_set_mtime) X(archive_entry_set_size) \
    X(archive_entry_size) X(archive_errno) X(archive_read_data) \
    X(archive_read_free) X(archive_read_new) X(archive_read_next_header) \
    X(archive_read_open) X(archive_read_support_format_tar) X(archive_write_add_filter_gzip) \
    X(archive_write_close) X(archive_write_data) X(archive_write_free) \
    X(archive_write_header) X(archive_write_new) X(archive_write_open_FILE) \
    X(archive_write_set_bytes_in_last_block) X(archive_write_set_format_gnutar)
/* clang-format on */

static struct {
#define MEMBER(name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses) */
    LIBARCHIVE_FUNCTIONS(MEMBER)
} lib;

static bool load_libarchive(void)
{
    void *library = dlopen("libarchive.so.13", RTLD_NOW);
    bool loaded = library;
#define LOAD(name) loaded = loaded && (lib.name = dlsym(library, #name));
    LIBARCHIVE_FUNCTIONS(LOAD)
    if (!loaded)
        log_error("backups need libarchive: %s", dlerror());
    return loaded;
}

static uint32_t checksum_of(const void *data, size_t size)
{
    return (uint32_t)crc32(0, data, (uInt)size);
}

/* A path may hold any byte, so the manifest has its checksum in its place. */
static void describe(const struct file_entry *entry, struct buffer *out)
{
    buffer_print(out, "file %08x %zu %08x\n", checksum_of(entry->path, strlen(entry->path)),
                 entry->size, checksum_of(entry->data, entry->size));
}

static bool write_entry(struct archive *archive, const char *path, struct span data)
{
    struct archive_entry *entry = lib.archive_entry_new();
    if (!entry)
        return false;
    lib.archive_entry_copy_pathname(entry, path);
    lib.archive_entry_set_size(entry, (la_int64_t)data.length);
    lib.archive_entry_set_mode(entry, AE_IFREG | 0644);
    lib.archive_entry_set_mtime(entry, time(NULL), 0);
    bool written = lib.archive_write_header(archive, entry) == ARCHIVE_OK &&
                   lib.archive_write_data(archive, data.at, data.length) == (la_ssize_t)data.length;
    lib.archive_entry_free(entry);
    return written;
}

static bool write_entries(struct archive *archive, const struct file_set *set,
                          struct buffer manifest)
{
    document_begin(&manifest, KIND, VERSION);
    for (int i = 0; i < set->count; i++)
        describe(&set->entries[i], &manifest);
    document_end(&manifest);
    bool written = write_entry(archive, MANIFEST, buffer_span(&manifest));
    for (const struct file_entry *entry = set->entries;
         written && entry < set->entries + set->count; entry++)
        written = write_entry(archive, entry->path, file_entry_span(entry));
    return written;
}

/* GNU tar's format stores a name as the bytes that it is, whatever the locale. */
int backup_write(const struct file_set *set, FILE *to)
{
    if (!load_libarchive())
        return -ELIBACC;
    size_t size = (size_t)(set->count + 2) * LINE_SIZE;
    char *manifest = malloc(size);
    struct archive *archive = lib.archive_write_new();
    int result = -ENOMEM;
    if (manifest && archive) {
        bool written = lib.archive_write_set_format_gnutar(archive) == ARCHIVE_OK &&
                       lib.archive_write_add_filter_gzip(archive) == ARCHIVE_OK &&
                       lib.archive_write_set_bytes_in_last_block(archive, 1) == ARCHIVE_OK &&
                       lib.archive_write_open_FILE(archive, to) == ARCHIVE_OK &&
                       write_entries(archive, set, buffer_over(manifest, size)) &&
                       lib.archive_write_close(archive) == ARCHIVE_OK;
        result = written ? 0 : lib.archive_errno(archive) > 0 ? -lib.archive_errno(archive) : -EIO;
    }
    lib.archive_write_free(archive);
    free(manifest);
    return result;
}

/* zlib unpacks it, since libarchive does not look at gzip's own checksum and length. */
struct unpacker {
    gzFile file;
    size_t total;
    char block[BLOCK_SIZE];
};

static la_ssize_t unpack(struct archive *archive, void *context, const void **block)
{
    struct unpacker *unpacker = context;
    int got = gzread(unpacker->file, unpacker->block, sizeof unpacker->block), error;
    (void)archive;
    gzerror(unpacker->file, &error);
    *block = unpacker->block;
    unpacker->total += (size_t)max_int(got, 0);
    return error == Z_OK && unpacker->total <= 2U * FILE_SET_MAX_BYTES ? got : -1;
}

static bool report_broken(struct report *report)
{
    return report_add(report, 0, 0, "this backup is cut short or damaged; copy it again");
}

static bool report_foreign(struct report *report)
{
    return report_add(report, 0, 0, "this is not a backup that 'snake-kiosk backup' made");
}

static bool report_errno(struct report *report, int error)
{
    if (error == -EFBIG)
        return report_add(report, 0, 0,
                          "this is too large: a backup holds at most %d files and %d MiB",
                          FILE_SET_MAX_FILES, FILE_SET_MAX_BYTES >> 20);
    return report_add(report, 0, 0, "cannot be read: %s", strerror(-error));
}

static bool read_entry(struct archive *archive, struct archive_entry *entry, struct file_set *set,
                       struct report *report)
{
    const char *path = lib.archive_entry_pathname(entry);
    la_int64_t size = lib.archive_entry_size(entry);
    char *data;
    if (lib.archive_entry_filetype(entry) == AE_IFDIR)
        return true;
    path = path && span_starts_with(span_of(path), "./") ? path + 2 : path;
    if (!path || lib.archive_entry_filetype(entry) != AE_IFREG ||
        lib.archive_entry_hardlink(entry) ||
        !(strcmp(path, MANIFEST) == 0 || restore_accepts(path)))
        return report_add(report, 0, 0,
                          "this is not a backup that 'snake-kiosk backup' made: it holds '%.60s'",
                          path ? path : "");
    int result = size < 0 || size > FILE_SET_MAX_BYTES
                     ? -EFBIG
                     : file_set_add(set, path, (size_t)size, &data);
    if (result < 0)
        return result == -EEXIST ? report_foreign(report) : report_errno(report, result);
    return lib.archive_read_data(archive, data, (size_t)size) == size || report_broken(report);
}

static bool read_entries(struct archive *archive, struct unpacker *unpacker, struct file_set *set,
                         struct report *report)
{
    struct archive_entry *entry;
    const void *block;
    la_ssize_t rest;
    int error;
    lib.archive_read_support_format_tar(archive);
    int status = lib.archive_read_open(archive, unpacker, NULL, unpack, NULL);
    while (status == ARCHIVE_OK &&
           (status = lib.archive_read_next_header(archive, &entry)) == ARCHIVE_OK)
        if (!read_entry(archive, entry, set, report))
            return false;
    gzerror(unpacker->file, &error);
    if (status != ARCHIVE_EOF)
        return set->count == 0 && error == Z_OK ? report_foreign(report) : report_broken(report);
    do
        rest = unpack(archive, unpacker, &block);
    while (rest > 0);
    return rest == 0 || report_broken(report);
}

static bool holds_document(const struct file_set *set, const char *path, const char *kind,
                           int version, enum document_state state)
{
    const struct file_entry *entry = file_set_find(set, path);
    struct lines body;
    return entry && document_open(file_entry_span(entry), kind, version, &body, NULL) == state;
}

/* The name of the first record that a later release wrote, or NULL. */
static const char *find_newer_record(const struct file_set *set)
{
    for (enum record record = 0; record < RECORD_COUNT; record++) {
        char path[64];
        snprintf(path, sizeof path, BACKUP_STATE "%s", record_name(record));
        if (holds_document(set, path, record_name(record), record_version(record), DOCUMENT_NEWER))
            return record_name(record);
    }
    return NULL;
}

bool backup_is_newer(const struct file_set *set)
{
    return holds_document(set, MANIFEST, KIND, VERSION, DOCUMENT_NEWER) || find_newer_record(set);
}

/* A later release's records would be put in place, and then not open. */
static bool check_versions(const struct file_set *set, struct report *report)
{
    const char *newer = find_newer_record(set);
    return !newer ||
           report_add(report, 0, 0,
                      "a newer release wrote its %s; upgrade snake-kiosk to restore it", newer);
}

static bool check_manifest(const struct file_set *set, struct report *report)
{
    const struct file_entry *manifest = file_set_find(set, MANIFEST);
    struct lines body;
    struct span line;
    if (!manifest)
        return report_foreign(report);
    if (document_open(file_entry_span(manifest), KIND, VERSION, &body, report) != DOCUMENT_VALID)
        return false;
    for (const struct file_entry *entry = set->entries; entry < set->entries + set->count;
         entry++) {
        char memory[LINE_SIZE];
        struct buffer found = BUFFER_OF(memory);
        describe(entry, &found);
        if (entry != manifest && (!lines_next(&body, &line) || line.length + 1 != found.length ||
                                  memcmp(line.at, memory, line.length) != 0))
            return report_add(
                report, 0, 0,
                "this backup was altered or damaged: '%.60s' is not what its manifest lists next",
                entry->path);
    }
    return !lines_next(&body, &line) ||
           report_add(
               report, 0, 0,
               "this backup was altered or damaged: it lacks a file that its manifest lists");
}

bool backup_read(struct file_set *set, int fd, struct report *report)
{
    if (!load_libarchive()) {
        close(fd);
        return report_errno(report, -ELIBACC);
    }
    struct unpacker unpacker = {.file = gzdopen(fd, "r")};
    struct archive *archive = lib.archive_read_new();
    bool whole = unpacker.file && archive ? read_entries(archive, &unpacker, set, report)
                                          : report_errno(report, -ENOMEM);
    lib.archive_read_free(archive);
    if (unpacker.file)
        gzclose(unpacker.file);
    else
        close(fd);
    return whole && check_manifest(set, report) && check_versions(set, report);
}

bool backup_read_folder(struct file_set *set, const char *folder, struct report *report)
{
    int result = file_set_read(set, &(struct file_tree){.folder = folder, .prefix = ""});
    if (result < 0)
        return report_errno(report, result);
    for (int i = 0; i < set->count; i++)
        if (!restore_accepts(set->entries[i].path))
            return report_foreign(report);
    return set->count > 0 ? check_versions(set, report) : report_foreign(report);
}

bool backup_read_state(struct file_set *set, const char *folder, struct report *report)
{
    int result = restore_read_state(set, folder);
    if (result < 0)
        return report_errno(report, result);
    return check_versions(set, report) &&
           (holds_document(set, BACKUP_STATE "scores", record_name(RECORD_SCORES),
                           record_version(RECORD_SCORES), DOCUMENT_VALID) ||
            report_add(report, 0, 0, "its file of scores is damaged, or is not the game's"));
}

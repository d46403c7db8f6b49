#include "database.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "snake/os/file.h"
#include "snake/os/log.h"

/* A GUID is eight little-endian words. A device without ids has its name from the third on. */
enum { GUID_BUS, GUID_CRC, GUID_VENDOR, GUID_PRODUCT = 4, GUID_VERSION = 6, GUID_DRIVER };
enum { GUID_NAME_AT = 4, GUID_NAME_LENGTH = 11 };
enum { PLACEHOLDER_VENDOR = 1 }; /* of every GPIO driver, so that the version is all that differs */

static bool append(struct database *database, const struct database_line *line)
{
    if (database->count == database->room) {
        int room = min_int(2 * database->room + 64, DATABASE_MAX_LINES);
        struct database_line *lines =
            room > database->room ? realloc(database->lines, (size_t)room * sizeof *lines) : NULL;
        if (!lines)
            return false;
        database->lines = lines;
        database->room = room;
    }
    database->lines[database->count++] = *line;
    return true;
}

void database_parse(struct database *database, struct span text, struct report *report)
{
    struct lines lines = lines_of(text);
    struct database_line line;
    database->count = 0;
    for (struct span next; lines_next(&lines, &next);) {
        if (database_line_parse(&line, next, lines.number, report) && !append(database, &line)) {
            report_add(report, lines.number, 0, "there is no room for more than %d pads",
                       database->count);
            break;
        }
    }
    if (database->count == 0)
        report_foreign_format(report, text);
}

static void log_problems(const char *path, const struct report *report)
{
    for (int i = 0; i < min_int(report->count, REPORT_KEPT); i++)
        log_error("%s:%d: %s", path, max_int(report->problems[i].line, 1),
                  report->problems[i].text);
    if (report->count > REPORT_KEPT)
        log_error("%s: %d more lines are left out", path, report->count - REPORT_KEPT);
}

void database_load(struct database *database, const char *path)
{
    struct stat status;
    if (stat(path, &status) < 0 && (errno == ENOENT || errno == ENOTDIR)) {
        database_close(database);
        return;
    }
    char *memory = malloc(DATABASE_MAX_BYTES + 1);
    if (!memory) {
        log_error("cannot read %s: out of memory", path);
        return;
    }
    struct buffer text = buffer_over(memory, DATABASE_MAX_BYTES + 1);
    if (file_read_named(path, "a controller database", &text) == 0) {
        struct report report = {0};
        database_parse(database, buffer_span(&text), &report);
        log_problems(path, &report);
        log_info("%s: lines for Linux: %d", path, database->count);
    }
    free(memory);
}

void database_close(struct database *database)
{
    free(database->lines);
    *database = (struct database){0};
}

/* A node's evdev codes, in the order in which SDL counts them on Linux. A hat is its X axis. */
struct numbering {
    int counts[ELEMENT_KINDS];
    uint16_t codes[ELEMENT_KINDS][KEY_CNT];
};

static void count_in(struct numbering *numbering, enum element_kind kind, int code)
{
    numbering->codes[kind][numbering->counts[kind]++] = (uint16_t)code;
}

/* Some drivers report sticks and triggers on a hat's codes. */
static bool is_hat(const struct axis_range pair[2])
{
    bool three_way = true, filtered = false;
    for (int i = 0; i < 2; i++) {
        three_way &= !axis_exists(&pair[i]) || (pair[i].minimum == -1 && pair[i].maximum == 1);
        filtered |= pair[i].filtered;
    }
    return (axis_exists(&pair[0]) || axis_exists(&pair[1])) && (three_way || !filtered);
}

static void number_controls(struct numbering *numbering, const struct capabilities *capabilities)
{
    for (int i = 0; i < KEY_MAX; i++)
        if (capabilities->keys[(BTN_JOYSTICK + i) % KEY_MAX])
            count_in(numbering, ELEMENT_BUTTON, (BTN_JOYSTICK + i) % KEY_MAX);
    for (int code = 0; code < ABS_MAX; code++) {
        if (code >= ABS_HAT0X && code <= ABS_HAT3Y && is_hat(&capabilities->axes[code & ~1])) {
            if (code % 2 == 0)
                count_in(numbering, ELEMENT_HAT, code);
        } else if (axis_exists(&capabilities->axes[code])) {
            count_in(numbering, ELEMENT_AXIS, code);
        }
    }
}

static int word(const struct database_line *line, size_t index)
{
    return line->guid[2 * index] | line->guid[2 * index + 1] << 8;
}

enum likeness { OTHER_DEVICE, OTHER_VERSION, SAME_VERSION };

static enum likeness compare(const struct database_line *line, const struct capabilities *node)
{
    if (word(line, GUID_BUS) != node->bus || (line->name_crc && line->name_crc != node->name_crc))
        return OTHER_DEVICE;
    if ((!node->vendor || !node->product) && node->name[0] &&
        strncmp((const char *)&line->guid[GUID_NAME_AT], node->name, GUID_NAME_LENGTH) == 0)
        return SAME_VERSION;
    if (!node->vendor || word(line, GUID_VENDOR) != node->vendor || word(line, GUID_VENDOR + 1) ||
        word(line, GUID_PRODUCT) != node->product || word(line, GUID_PRODUCT + 1) ||
        word(line, GUID_DRIVER))
        return OTHER_DEVICE;
    if (word(line, GUID_VERSION) == node->version)
        return SAME_VERSION;
    return node->vendor == PLACEHOLDER_VENDOR ? OTHER_DEVICE : OTHER_VERSION;
}

static bool fits(const struct database_line *line, const struct numbering *numbering)
{
    for (int kind = 0; kind < ELEMENT_KINDS; kind++)
        if (line->needs[kind] > numbering->counts[kind])
            return false;
    return true;
}

static void translate(const struct database_line *line, const struct numbering *numbering,
                      struct binding *bindings)
{
    for (int i = 0; i < line->count; i++) {
        const struct element *element = &line->elements[i];
        int code = numbering->codes[element->kind][element->index];
        if (element->kind != ELEMENT_BUTTON)
            code = AXIS_END(code + element->vertical, element->high);
        /* The kernel knows a d-pad better than a line that was written for an older one. */
        if (code < BTN_DPAD_UP || code > BTN_DPAD_RIGHT)
            *bindings++ = (struct binding){code, (enum action)element->action};
    }
}

/* As in SDL, the node's own version comes first, then its name's checksum, then the later line. */
struct database_match database_find(const struct database *database,
                                    const struct capabilities *capabilities)
{
    struct numbering numbering = {0};
    number_controls(&numbering, capabilities);
    enum likeness closest = OTHER_VERSION;
    const struct database_line *best = NULL, *unfit = NULL;
    for (int i = 0; i < database->count; i++) {
        const struct database_line *line = &database->lines[i];
        enum likeness likeness = compare(line, capabilities);
        if (likeness < closest)
            continue;
        if (likeness > closest)
            best = NULL;
        closest = likeness;
        if (!fits(line, &numbering))
            unfit = line;
        else if (!best || line->name_crc || !best->name_crc)
            best = line;
    }
    if (!best)
        return (struct database_match){.ignored_line = unfit ? unfit->number : 0};
    struct database_match match = {.line = best->number, .same_version = closest == SAME_VERSION};
    translate(best, &numbering, match.bindings);
    return match;
}

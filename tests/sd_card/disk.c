#include "disk.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Of the bytes that were not synced. */
enum fate { FATE_LOST, FATE_KEPT, FATE_CUT_SHORT, FATE_HOLED, FATE_COUNT };

void disk_init(struct disk *disk)
{
    memset(disk, 0, sizeof *disk);
    disk->node_count = 1;
}

static int find_name(const struct disk *disk, const struct disk_names *names, int folder,
                     struct span name)
{
    for (int node = 1; node < disk->node_count; node++)
        if (disk->nodes[node].parent == folder && strlen(names->of[node]) == name.length &&
            name.length > 0 && memcmp(names->of[node], name.at, name.length) == 0)
            return node;
    return -ENOENT;
}

int disk_find(const struct disk *disk, int folder, const char *path)
{
    int node = folder;
    for (struct span rest = span_of(path), part; rest.length > 0 && node >= 0;) {
        span_split(&rest, '/', &part);
        if (span_is(part, ".."))
            node = disk->nodes[node].parent;
        else if (part.length > 0)
            node = find_name(disk, &disk->seen, node, part);
    }
    return node;
}

static void apply(const struct disk *disk, struct disk_names *names,
                  const struct disk_change *change)
{
    int replaced = find_name(disk, names, change->folder, span_of(change->to));
    if (replaced >= 0)
        names->of[replaced][0] = '\0';
    memcpy(names->of[change->node], change->to, DISK_NAME_SIZE);
}

static int name_node(struct disk *disk, int node, const char *name)
{
    assert(disk->change_count < COUNT_OF(disk->changes) && strlen(name) < DISK_NAME_SIZE);
    struct disk_change *change = &disk->changes[disk->change_count++];
    *change = (struct disk_change){.folder = disk->nodes[node].parent, .node = node};
    snprintf(change->to, sizeof change->to, "%s", name);
    apply(disk, &disk->seen, change);
    return node;
}

int disk_create(struct disk *disk, int folder, const char *name)
{
    if (disk_find(disk, folder, name) >= 0)
        return -EEXIST;
    assert(disk->node_count < DISK_NODES);
    disk->nodes[disk->node_count].parent = folder;
    return name_node(disk, disk->node_count++, name);
}

int disk_rename(struct disk *disk, int folder, const char *from, const char *to)
{
    int node = disk_find(disk, folder, from);
    return node < 0 ? node : name_node(disk, node, to);
}

void disk_append(struct disk *disk, int node, struct span text)
{
    struct disk_node *file = &disk->nodes[node];
    assert(file->length + text.length < sizeof file->text);
    memcpy(file->text + file->length, text.at, text.length);
    file->length += text.length;
}

void disk_sync(struct disk *disk, int node)
{
    int left = 0;
    disk->nodes[node].synced = disk->nodes[node].length;
    for (int i = 0; i < disk->change_count; i++) {
        if (disk->changes[i].folder == node)
            apply(disk, &disk->synced, &disk->changes[i]);
        else
            disk->changes[left++] = disk->changes[i];
    }
    disk->change_count = left;
}

void disk_put(struct disk *disk, const char *path, const char *text)
{
    const char *name = strrchr(path, '/') + 1;
    char above[4 * DISK_NAME_SIZE];
    snprintf(above, sizeof above, "%.*s", (int)(name - path), path);
    int folder = disk_find(disk, DISK_ROOT, above);
    assert(folder >= 0);
    disk_rename(disk, folder, name, "");
    int file = disk_create(disk, folder, name);
    disk_append(disk, file, span_of(text));
    disk_sync(disk, file);
    disk_sync(disk, folder);
}

const char *disk_text(const struct disk *disk, const char *path)
{
    int node = disk_find(disk, DISK_ROOT, path);
    return node < 0 ? "(none)" : disk->nodes[node].text;
}

int disk_outcomes(const struct disk *disk)
{
    int fates = 1;
    for (int node = 0; node < disk->node_count; node++)
        if (disk->nodes[node].synced < disk->nodes[node].length)
            fates = FATE_COUNT;
    return fates << disk->change_count;
}

static void tear(struct disk_node *file, enum fate fate)
{
    size_t half = (file->length - file->synced) / 2;
    if (fate == FATE_HOLED)
        memset(file->text + file->synced + half / 2, 0, half);
    else if (fate != FATE_KEPT)
        file->length = file->synced + (fate == FATE_LOST ? 0 : half);
    file->text[file->length] = '\0';
    file->synced = file->length;
}

/* The outcome's low bits say which changes are kept, and the rest is the fate. */
void disk_cut(struct disk *disk, int outcome)
{
    for (int i = 0; i < disk->change_count; i++)
        if (outcome >> i & 1)
            apply(disk, &disk->synced, &disk->changes[i]);
    for (int node = 0; node < disk->node_count; node++)
        tear(&disk->nodes[node], (enum fate)(outcome >> disk->change_count));
    disk->seen = disk->synced;
    disk->change_count = 0;
}

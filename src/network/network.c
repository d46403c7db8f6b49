#include "snake/network/network.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

#include "snake/os/owner_file.h"

/* Private keys too, to tell their owner. macOS puts a hidden "._" twin beside each file. */
static int is_key_file(const struct dirent *entry)
{
    static const char *const NAMES[] = {"authori[sz]ed_keys", "*.pub",     "*.ppk", "id_rsa",
                                        "id_ecdsa",           "id_ed25519"};
    char pattern[64];
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        snprintf(pattern, sizeof pattern, "%s?(.txt|.rtf)", NAMES[i]);
        if (fnmatch(pattern, entry->d_name, FNM_CASEFOLD | FNM_EXTMATCH) == 0)
            return entry->d_name[0] != '.';
    }
    return false;
}

static void convert_file(const char *path,
                         void (*convert)(struct span, struct buffer *, struct report *),
                         struct buffer *out, struct mistakes *mistakes)
{
    char memory[NETWORK_MAX_BYTES + 1];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    if (owner_file_read(path, &text, &report) == 0)
        convert(buffer_span(&text), out, &report);
    mistakes_add(mistakes, path, &report);
}

void network_load(struct network *network, const char *folder, struct mistakes *mistakes)
{
    struct buffer wifi = BUFFER_OF(network->wpa_supplicant);
    struct buffer keys = BUFFER_OF(network->authorized_keys);
    struct dirent **entries = NULL;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%swifi.txt", folder);
    convert_file(owner_file_find(path, mistakes).path, wifi_convert, &wifi, mistakes);

    int count = scandir(*folder ? folder : ".", &entries, is_key_file, alphasort);
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s%s", folder, entries[i]->d_name);
        convert_file(path, ssh_keys_convert, &keys, mistakes);
        free(entries[i]);
    }
    free(entries);
}

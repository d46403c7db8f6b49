#include "snake/network/network.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command.h"
#include "snake/os/log.h"
#include "snake/os/output_file.h"
#include "snake/store/paths.h"

/* With no text the file goes, since its being there is what switches a service on. */
static bool publish(const char *folder, const char *name, const char *text, mode_t mode)
{
    struct output_file file;
    struct path path = path_in(folder, name);
    int result = unlink(path.text) == 0 || errno == ENOENT ? 0 : -errno;
    umask(~mode & 0777);
    if (result == 0 && *text && (result = output_file_open(&file, path.text)) == 0)
        result = output_file_close(&file, fputs(text, file.stream) < 0 ? -errno : 0);
    if (result < 0)
        log_error("cannot write %s: %s", path.text, strerror(-result));
    return result == 0;
}

static int run(const struct arguments *arguments)
{
    static struct network network;
    struct mistakes mistakes = {0};
    struct path source = path_of_owner_files(flag_text(arguments, "config")), own;
    const char *folder = arguments->operands[0];
    snprintf(own.text, sizeof own.text, "%s.", source.text);
    if (*path_identify(folder).text &&
        strcmp(path_identify(folder).text, path_identify(own.text).text) == 0)
        return usage_error(arguments->command,
                           "%s holds your own files, which would be replaced; name another folder",
                           folder);
    network_load(&network, source.text, &mistakes);
    log_mistakes(&mistakes, 0);
    bool written = publish(folder, "wpa_supplicant.conf", network.wpa_supplicant, 0600);
    written &= publish(folder, "authorized_keys", network.authorized_keys, 0644);
    return written && mistakes.count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command COMMAND_NETWORK = {
    .name = "network",
    .is_tool = true,
    .operands = "DIR",
    .fewest = 1,
    .most = 1,
    .summary = "Convert the owner's Wi-Fi and SSH files",
    .details = "Reads wifi.txt, authorized_keys and *.pub beside the config file. Replaces\n"
               "wpa_supplicant.conf and authorized_keys in DIR, and removes the one that is not\n"
               "asked for. The SD card image runs this at each boot.",
    .flags = {FLAG_CONFIG},
    .run = run,
};

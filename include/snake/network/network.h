/* The owner's Wi-Fi network and SSH keys, from files beside the config file, as wpa_supplicant and
 * sshd want them. Mistakes are shown on a public screen, so no message quotes these files. */
#ifndef SNAKE_NETWORK_NETWORK_H
#define SNAKE_NETWORK_NETWORK_H

#include "snake/base/report.h"

enum { NETWORK_MAX_BYTES = 32 * 1024 };

/* Each is empty unless the owner asked for it. */
struct network {
    char wpa_supplicant[512];
    char authorized_keys[NETWORK_MAX_BYTES];
};

/* `folder` is empty or ends with a slash. */
void network_load(struct network *network, const char *folder, struct mistakes *mistakes);

/* From wifi.txt to wpa_supplicant.conf. Adds nothing for a file with a mistake or no network. */
void wifi_convert(struct span text, struct buffer *out, struct report *report);
/* From public keys as ssh-keygen or PuTTYgen save them to authorized_keys. A key with a mistake
 * is left out, and the others still count. */
void ssh_keys_convert(struct span text, struct buffer *out, struct report *report);

#endif

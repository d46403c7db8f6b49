/* On the card image the config file is on the boot partition, a FAT that is kept read-only so that
 * no power cut can harm it. Root makes it writable for as long as a change takes. */
#ifndef SNAKE_STORE_BOOT_PARTITION_H
#define SNAKE_STORE_BOOT_PARTITION_H

#include <stdbool.h>

/* True if `config` is at the top of such a partition, which must then be locked again. */
bool boot_partition_unlock(const char *config);
void boot_partition_lock(const char *config);

#endif

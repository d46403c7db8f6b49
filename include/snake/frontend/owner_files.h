/* Mistakes in those of the owner's files that a session does not read: the logo, the pin list,
 * the Wi-Fi network and the SSH keys. */
#ifndef SNAKE_FRONTEND_OWNER_FILES_H
#define SNAKE_FRONTEND_OWNER_FILES_H

#include "snake/base/report.h"

/* `config` is NULL for the system's. `gpio_report` is where GPIO_REPORT is to be found. */
void owner_files_check(const char *config, const char *gpio_report, struct mistakes *mistakes);

#endif

/* Leaving for the login prompt, restarting, powering off and unblocking the Bluetooth radio,
 * without privilege: the daemon makes an empty file in its runtime folder, and
 * snake-kiosk-power.path has root act on the file's name. */
#ifndef SNAKE_FRONTEND_CABINET_POWER_H
#define SNAKE_FRONTEND_CABINET_POWER_H

#include "snake/arcade/arcade.h"

/* But for the radio, the answer is a SIGTERM, as at any other stop. Logs a failure. */
void power_ask(enum power power);

#endif

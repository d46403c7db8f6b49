#include "power.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "snake/os/log.h"
#include "snake/store/paths.h"

static const struct {
    const char *flag, *description;
} REQUESTS[] = {
    [POWER_LOGIN] = {SERVICE_RUNTIME "/wants-login", "the login prompt"},
    [POWER_RESTART] = {SERVICE_RUNTIME "/wants-restart", "a restart"},
    [POWER_OFF] = {SERVICE_RUNTIME "/wants-power-off", "power-off"},
    [POWER_RADIO_ON] = {SERVICE_RUNTIME "/wants-radio", "the Bluetooth radio"},
};

void power_ask(enum power power)
{
    if (power == POWER_STAY)
        return;
    int fd = open(REQUESTS[power].flag, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0) {
        log_error("cannot ask for %s: %s: %s. Run install.sh again.", REQUESTS[power].description,
                  REQUESTS[power].flag, strerror(errno));
        return;
    }
    close(fd);
    log_info("asking for %s", REQUESTS[power].description);
}

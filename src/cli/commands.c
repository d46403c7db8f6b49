/* Every command, in the order that --help lists them. */
#include "command.h"

/* clang-format off */
#define EACH_COMMAND(X) \
    X(PLAY) \
    X(MODES) \
    X(SCORES) \
    X(REPLAY) \
    X(RUN) \
    X(STATUS) \
    X(CONFIG) \
    X(AUDITS) \
    X(BACKUP) \
    X(RESTORE) \
    X(CHECK) \
    X(DOCTOR) \
    X(INPUTS) \
    X(SCREENSHOT) \
    X(AUTOPLAY) \
    X(SIMULATE) \
    X(JUDGE) \
    X(BENCH) \
    X(USB_JOB) \
    X(GPIO) \
    X(NETWORK)
/* clang-format on */

#define DECLARE(name) extern const struct command COMMAND_##name;
#define LIST(name) &COMMAND_##name,

EACH_COMMAND(DECLARE)

const struct command *const COMMANDS[] = {EACH_COMMAND(LIST) NULL};

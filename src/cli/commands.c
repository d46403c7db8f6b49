/* Every command, in the order that --help lists them. */
#include "command.h"

/* clang-format off */
#define EACH_COMMAND(X) \
    X(RUN) \
    X(PLAY) \
    X(STATUS) \
    X(DOCTOR) \
    X(SCREENSHOT) \
    X(BENCH) \
    X(SCORES) \
    X(AUDITS) \
    X(CONFIG) \
    X(BACKUP) \
    X(RESTORE) \
    X(USB_JOB) \
    X(REPLAY) \
    X(MODES) \
    X(CHECK) \
    X(INPUTS) \
    X(GPIO) \
    X(NETWORK) \
    X(AUTOPLAY) \
    X(SIMULATE) \
    X(JUDGE)
/* clang-format on */

#define DECLARE(name) extern const struct command COMMAND_##name;
#define LIST(name) &COMMAND_##name,

EACH_COMMAND(DECLARE)

const struct command *const COMMANDS[] = {EACH_COMMAND(LIST) NULL};

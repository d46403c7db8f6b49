/* What `make terminal` links in place of the parts that need Linux or a further library. That
 * build has no framebuffer or sound, and reads neither a config file nor the levels beside one. */
#include <errno.h>

#include "command.h"
#include "snake/audio/speaker.h"
#include "snake/display/console.h"
#include "snake/os/log.h"
#include "snake/store/config.h"
#include "snake/store/level_folder.h"

extern const struct command COMMAND_PLAY, COMMAND_JUDGE;

const struct command *const COMMANDS[] = {&COMMAND_PLAY, &COMMAND_JUDGE, NULL};

bool console_has_framebuffer(void)
{
    return false;
}

int speaker_open(struct speaker **out, bool logs)
{
    (void)out, (void)logs;
    return -ENOTSUP;
}

void speaker_close(struct speaker *speaker)
{
    (void)speaker;
}

void speaker_send(struct speaker *speaker, const struct speaker_request *request)
{
    (void)speaker, (void)request;
}

bool config_load(const char *path, struct settings *settings, struct mistakes *mistakes)
{
    (void)settings, (void)mistakes;
    if (path)
        log_error("%s is ignored: the terminal build reads no config file. 'make' builds the "
                  "program that does.",
                  path);
    return !path;
}

int level_folder_load(struct level_folder *levels, const char *config,
                      struct custom_levels *custom_levels, struct mistakes *mistakes)
{
    (void)levels, (void)config, (void)custom_levels, (void)mistakes;
    return 0;
}

void level_folder_free(struct level_folder *levels)
{
    (void)levels;
}

#include <errno.h>
#include <stdlib.h>

#include "command.h"
#include "snake/control/client.h"
#include "snake/control/screenshot.h"
#include "snake/render/png.h"

static int run(const struct arguments *arguments)
{
    static char memory[CONTROL_MAX_BYTES];
    static struct screenshot shot;
    struct buffer reply = BUFFER_OF(memory);
    if (control_ask("screenshot", &reply) < 0)
        return EXIT_FAILURE;
    if (!screenshot_read(&shot, buffer_span(&reply))) {
        control_explain(-EBADMSG);
        return EXIT_FAILURE;
    }
    struct picture *picture = picture_open(shot.width, shot.height, &shot.view);
    if (!picture)
        return EXIT_FAILURE;
    picture->screen = shot.screen;
    int result = picture_save(picture, arguments->operands[0]);
    picture_close(picture);
    return result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct command COMMAND_SCREENSHOT = {
    .name = "screenshot",
    .operands = "FILE.png",
    .fewest = 1,
    .most = 1,
    .summary = "Save what the running cabinet shows",
    .details = "The picture has the display's own pixels, and is upright as the player sees it.",
    .run = run,
};

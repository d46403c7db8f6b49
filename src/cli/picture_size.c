#include "picture_size.h"

#include <string.h>

#include "snake/render/png.h"

bool flag_pixels(const struct arguments *arguments, int *width, int *height)
{
    const char *text = flag_text(arguments, "size");
    if (!text)
        return true;
    struct span first = {text, strcspn(text, "xX")};
    if (text[first.length] && span_to_int(first, MIN_VIEWPORT, MAX_PICTURE_SIDE, width) &&
        span_to_int(span_of(&text[first.length + 1]), MIN_VIEWPORT, MAX_PICTURE_SIDE, height))
        return true;
    usage_error(arguments->command,
                "--size must be WIDTHxHEIGHT, from %dx%d, the smallest that the game fits, to "
                "%dx%d; not '%.*s'",
                MIN_VIEWPORT, MIN_VIEWPORT, MAX_PICTURE_SIDE, MAX_PICTURE_SIDE,
                SPAN_ARGS(span_of(text)));
    return false;
}

bool flag_size(const struct arguments *arguments, int *width, int *height)
{
    if (flag_text(arguments, "size") && !flag_text(arguments, "png")) {
        usage_error(arguments->command, "--size is the size of a picture, so it needs --png");
        return false;
    }
    return flag_pixels(arguments, width, height);
}

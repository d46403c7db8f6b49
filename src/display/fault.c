/* Which displays the game can be played on, and the cure for each kind that it cannot. */
#include <errno.h>

#include "snake/display/display.h"
#include "snake/render/layout.h"

#define ANOTHER_DISPLAY                                                                        \
    "connect a monitor, or a colour panel of %dx%d or more. If a panel is connected, name it " \
    "with device under [display] in the config file; /proc/fb lists them"

enum { LEAST_BITS = 16 };
/* On less, not even the words "Too small" can be read. */
enum { LEAST_WIDTH = 64, LEAST_HEIGHT = 32 };

static void explain_size(struct display_fault *fault, int width, int height, struct viewport room)
{
    struct buffer cause = BUFFER_OF(fault->cause), cure = BUFFER_OF(fault->cure);
    fault->error = -ERANGE;
    buffer_print(&cause, "%dx%d pixels leave no room for the game", room.width, room.height);
    if (min_int(width, height) < MIN_VIEWPORT)
        buffer_print(&cure, ANOTHER_DISPLAY, MIN_VIEWPORT, MIN_VIEWPORT);
    else
        buffer_print(&cure,
                     "lower margin_x and margin_y under [display] until %dx%d or more is left",
                     MIN_VIEWPORT, MIN_VIEWPORT);
}

/* A framebuffer with a palette can be switched to true colour, and a monochrome one cannot. */
static void explain_colours(struct display_fault *fault, const char *device, int bits)
{
    struct buffer cause = BUFFER_OF(fault->cause), cure = BUFFER_OF(fault->cure);
    fault->error = -ENOTSUP;
    buffer_print(&cause, "its %d-bit pixels are not 16-, 24- or 32-bit true colour", bits);
    if (bits < 8)
        buffer_print(&cure, ANOTHER_DISPLAY, MIN_VIEWPORT, MIN_VIEWPORT);
    else
        buffer_print(
            &cure,
            "run 'sudo fbset -fb %s -depth 16', from the package fbset, and restart the game. "
            "To keep that on a Pi, put framebuffer_depth=16 in config.txt",
            device);
}

struct display_fault display_fault_of(const char *device, int width, int height, int bits_per_pixel,
                                      const struct view *view)
{
    struct display_fault fault = {0};
    struct viewport room = layout_of(width, height, view).viewport;
    if (viewport_is_too_small(room))
        explain_size(&fault, width, height, room);
    else if (bits_per_pixel < LEAST_BITS)
        explain_colours(&fault, device, bits_per_pixel);
    fault.refused =
        bits_per_pixel < LEAST_BITS || room.width < LEAST_WIDTH || room.height < LEAST_HEIGHT;
    return fault;
}

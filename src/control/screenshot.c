/* The text is one line of numbers. A single walk over the fields both writes and reads it, so the
 * two cannot disagree. */
#include "snake/control/screenshot.h"

enum { VERSION = 2, MAX_SIDE = 16384, MAX_PERCENT = 100, MAX_ASPECT = 100 };

struct walk {
    struct buffer *out; /* NULL when reading */
    struct span rest;
    bool failed;
};

/* Writes `value` and returns it, or returns the next number. Always within the bounds. */
static int pass(struct walk *walk, int value, int low, int high)
{
    if (walk->out)
        buffer_print(walk->out, "%d ", clamp_int(value, low, high));
    else if (!span_to_int(span_word(&walk->rest), low, high, &value))
        walk->failed = true;
    return clamp_int(value, low, high);
}

/* The last of the bytes is a zero, whatever was sent. */
static void pass_bytes(struct walk *walk, char *bytes, int count)
{
    for (int i = 0; i < count - 1; i++)
        bytes[i] = (char)pass(walk, (uint8_t)bytes[i], 0, UINT8_MAX);
    bytes[count - 1] = '\0';
}

static void pass_view(struct walk *walk, struct view *view)
{
    view->turns = pass(walk, view->turns, 0, 3);
    view->margin_x = pass(walk, view->margin_x, 0, MAX_PERCENT);
    view->margin_y = pass(walk, view->margin_y, 0, MAX_PERCENT);
    view->aspect_x = pass(walk, view->aspect_x, 0, MAX_ASPECT);
    view->aspect_y = pass(walk, view->aspect_y, 0, MAX_ASPECT);
    view->guess_aspect = pass(walk, view->guess_aspect, false, true);
    view->scan_lines = pass(walk, view->scan_lines, false, true);
    pass_bytes(walk, view->logo, pass(walk, (int)strlen(view->logo) + 1, 1, sizeof view->logo));
}

/* Nothing is much larger than the display, which bounds what painting it can cost. */
static void pass_rect(struct walk *walk, struct rect *rect, int limit)
{
    rect->x = pass(walk, rect->x, -limit, limit);
    rect->y = pass(walk, rect->y, -limit, limit);
    rect->width = pass(walk, rect->width, -limit, limit);
    rect->height = pass(walk, rect->height, -limit, limit);
}

static void pass_command(struct walk *walk, struct draw_command *command, int text_length, int side)
{
    pass_rect(walk, &command->clip, 2 * side);
    pass_rect(walk, &command->box, 2 * side);
    command->kind = (uint8_t)pass(walk, command->kind, 0, DRAW_KINDS - 1);
    command->sprite = (uint8_t)pass(walk, command->sprite, 0, SPRITE_COUNT - 1);
    command->colour = (uint8_t)pass(walk, command->colour, 0, COLOUR_COUNT - 1);
    command->opacity = (uint8_t)pass(walk, command->opacity, 0, OPAQUE);
    command->variant =
        (uint16_t)pass(walk, command->variant, 0, command->kind == DRAW_TEXT ? side : UINT16_MAX);
    command->align = (uint8_t)pass(walk, command->align, ALIGN_LEFT, ALIGN_RIGHT);
    command->outlined = pass(walk, command->outlined, false, true);
    command->text = pass(walk, command->text, 0, text_length - 1);
}

static void pass_screenshot(struct walk *walk, struct screenshot *shot)
{
    struct screen *screen = &shot->screen;
    pass(walk, VERSION, VERSION, VERSION);
    shot->width = pass(walk, shot->width, 1, MAX_SIDE);
    shot->height = pass(walk, shot->height, 1, MAX_SIDE);
    pass_view(walk, &shot->view);
    screen->viewport = layout_of(shot->width, shot->height, &shot->view).viewport;
    screen->lighting.high_contrast = pass(walk, screen->lighting.high_contrast, false, true);
    screen->lighting.dimmed = pass(walk, screen->lighting.dimmed, false, true);
    screen->text_length = pass(walk, screen->text_length, 1, SCREEN_TEXT_SIZE);
    pass_bytes(walk, screen->text, screen->text_length);
    screen->count = pass(walk, screen->count, 0, MAX_DRAW_COMMANDS);
    for (int i = 0; i < screen->count; i++)
        pass_command(walk, &screen->commands[i], screen->text_length,
                     max_int(shot->width, shot->height));
}

void screenshot_write(const struct screenshot *screenshot, struct buffer *out)
{
    struct screenshot copy = *screenshot;
    pass_screenshot(&(struct walk){.out = out}, &copy);
    buffer_print(out, "\n");
}

bool screenshot_read(struct screenshot *screenshot, struct span text)
{
    struct walk walk = {0};
    *screenshot = (struct screenshot){0};
    bool ended = span_split(&text, '\n', &walk.rest);
    pass_screenshot(&walk, screenshot);
    return ended && !walk.failed && span_trim(walk.rest).length == 0;
}

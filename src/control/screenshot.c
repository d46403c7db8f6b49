/* The text is one line of numbers. A single walk over the fields both writes and reads it, so the
 * two cannot disagree. */
#include "snake/control/screenshot.h"

enum { VERSION = 1, MAX_SIDE = 16384, MAX_PERCENT = 100, MAX_ASPECT = 100 };

struct walk {
    struct buffer *out; /* NULL when reading */
    struct span rest;
    bool failed;
};

/* Writes `value` and returns it, or returns the next number. Always within the bounds. */
static int pass(struct walk *walk, int value, int low, int high)
{
    if (walk->out)
        buffer_print(walk->out, "%d ", value);
    else if (!span_to_int(span_word(&walk->rest), low, high, &value))
        walk->failed = true;
    return clamp_int(value, low, high);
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
}

static void pass_cell(struct walk *walk, struct cell *cell)
{
    int tile = pass(walk, cell->tile, 0, TILE_COUNT - 1);
    struct cell passed = cell_of(tile, (enum hue)pass(walk, cell->ink, 0, HUE_COUNT - 1));
    passed.paper = (uint8_t)pass(walk, cell->paper, 0, CLEAR);
    passed.flip = (unsigned)pass(walk, cell->flip, 0, 1) & 1U;
    passed.turn = (unsigned)pass(walk, cell->turn, 0, 3) & 3U;
    *cell = passed;
}

static void pass_screen(struct walk *walk, struct screen *screen)
{
    int columns = pass(walk, screen->columns, SAFE_COLUMNS, SCREEN_MAX);
    int rows = pass(walk, screen->rows, HINT_ROW, SCREEN_MAX);
    if (!walk->out)
        screen_init(screen, columns, rows);
    screen->lighting.high_contrast = pass(walk, screen->lighting.high_contrast, false, true);
    screen->lighting.dimmed = pass(walk, screen->lighting.dimmed, false, true);
    for (int i = 0; i < screen->columns * screen->rows; i++)
        pass_cell(walk, &screen->cells[i]);
    screen->sprite_count = pass(walk, screen->sprite_count, 0, MAX_SPRITES);
    for (int i = 0; i < screen->sprite_count; i++) {
        struct sprite *sprite = &screen->sprites[i];
        sprite->x = (int16_t)pass(walk, sprite->x, INT16_MIN, INT16_MAX);
        sprite->y = (int16_t)pass(walk, sprite->y, INT16_MIN, INT16_MAX);
        pass_cell(walk, &sprite->cell);
    }
}

static void pass_screenshot(struct walk *walk, struct screenshot *screenshot)
{
    pass(walk, VERSION, VERSION, VERSION);
    screenshot->width = pass(walk, screenshot->width, 1, MAX_SIDE);
    screenshot->height = pass(walk, screenshot->height, 1, MAX_SIDE);
    pass_view(walk, &screenshot->view);
    pass_screen(walk, &screenshot->screen);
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

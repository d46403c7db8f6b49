#include "field_layout.h"

#include "widgets.h"

enum {
    BORDERS = 7, /* both together, in tenths of a cell */
    THIN_BORDERS = 5,
    CELLS_AT_LEAST = 17, /* in the screen's shorter side */
    LARGEST_SMALL_CELL = 32,
    CELLS_IN_CLASSIC = 21, /* down the screen, with its border */
    COLUMN_LINES = 4,      /* the width that a column of gauges needs */
    TERMINAL_COLUMN = 14,
    ROW_LINES = 4,
    CELLS_AHEAD = 3,
};

static bool has_outer_wall(const struct board *board)
{
    for (int row = 0; row < board->rows; row++) {
        bool whole = row == 0 || row == board->rows - 1;
        for (int column = 0; column < board->columns;
             column += whole ? 1 : max_int(board->columns - 1, 1)) {
            int kind = board->squares[row][column].kind;
            if (kind != SQUARE_WALL && kind != SQUARE_FIXED_WALL && kind != SQUARE_GATE)
                return false;
        }
    }
    return board->rows > 2 && board->columns > 2;
}

static int cell_for(int room, int count, int borders)
{
    return max_int(10 * room / (10 * count + borders), 1);
}

/* With `stretch`, cells may be a tenth out of square, and the border thin, to fill the room. */
static void place_board(struct field *field, struct rect room, bool stretch)
{
    const struct screen *screen = field->screen;
    int borders = stretch ? THIN_BORDERS : BORDERS;
    int columns = field->game->board.columns - 2 * field->hidden_rings;
    int rows = field->game->board.rows - 2 * field->hidden_rings;
    int width = cell_for(room.width, max_int(columns, 1), borders);
    int height = cell_for(room.height, max_int(rows, 1), borders);
    /* Larger cells would make a small board's art too much to keep. */
    int largest =
        max_int(min_int(screen->viewport.height, screen_down(screen, screen->viewport.width)) /
                    CELLS_AT_LEAST,
                LARGEST_SMALL_CELL);
    height = min_int(height, largest);
    int square_width = screen_across(screen, height), square_height = screen_down(screen, width);
    width = clamp_int(square_width + stretch * (square_width + 9) / 10, 1, width);
    height = clamp_int(square_height + stretch * (square_height + 9) / 10, 1, height);
    if (is_terminal(screen)) {
        width = 2;
        height = 1;
    }
    field->squares = rect_centred(room, columns * width, rows * height);
    field->frame =
        rect_inset(field->squares, -(width * borders + 10) / 20, -(height * borders + 10) / 20);
    field->first_cell =
        (struct rect){field->squares.x - field->hidden_rings * width,
                      field->squares.y - field->hidden_rings * height, width, height};
}

static void place_columns(struct field *field, struct rect all, int line)
{
    int gap = screen_across(field->screen, line) / 4 + 2 * is_terminal(field->screen);
    int width = min_int(field->frame.x - 2 * gap,
                        screen_across(field->screen, (is_terminal(field->screen) ? 9 : 6) * line));
    int margin = (line + 2) / 3;
    struct rect left = {field->frame.x - gap - width, margin, width, all.height - 2 * margin};
    field->hud_shape = HUD_COLUMNS;
    field->hud[0] = left;
    field->hud[1] = rect_moved(left, rect_right(field->frame) + gap - left.x, 0);
    int sign = is_terminal(field->screen) ? 3 : line * 9 / 4;
    field->caption = rect_cut_bottom(&field->hud[0], sign);
    field->hint = rect_cut_bottom(&field->hud[1], sign);
}

static void place_rows(struct field *field, struct rect all, int line)
{
    int height = min_int(field->frame.y - line * 3 / 2, 5 * line), gap = line / 3;
    struct rect above = {0, 0, all.width, field->frame.y - gap};
    struct rect below = {0, rect_bottom(field->frame) + gap, all.width, all.height};
    field->hud_shape = HUD_ROWS;
    field->hud[0] = rect_inset(rect_cut_bottom(&above, height), gap, 0);
    field->hud[1] = rect_inset(rect_cut_top(&below, height), gap, 0);
    rect_cut_bottom(&above, gap);
    rect_cut_top(&below, gap);
    field->caption = rect_cut_bottom(&above, min_int(above.height, line * 5 / 4));
    field->hint = rect_cut_top(&below, field->caption.height);
}

static void place_strip(struct field *field, struct rect all, int line)
{
    field->hud_shape = HUD_STRIP;
    field->hud[0] = rect_cut_top(&all, line + line / 5);
    place_board(field, all, true);
    if (rect_bottom(all) - rect_bottom(field->frame) >= line)
        field->hint = rect_cut_bottom(&all, line);
}

/* A small, wide board gives way to a second column, while its cells stay as large as Classic's. */
static void make_room_for_columns(struct field *field, struct rect all, int column)
{
    struct field narrower = *field;
    place_board(&narrower, rect_inset(all, column + 1, 0), false);
    if (narrower.first_cell.height >= max_int(all.height / CELLS_IN_CLASSIC, LARGEST_SMALL_CELL))
        *field = narrower;
}

struct field field_of(struct screen *screen, const struct game *game)
{
    struct field field = {.screen = screen, .game = game, .world = game->world};
    if (game->interlude > INTERLUDE - INTERLUDE_PRELOAD)
        field.world = (enum world)wrap_int((int)game->world - 1, WORLD_COUNT);
    struct rect all = screen_bounds(screen);
    int line = line_height(screen);
    int column = is_terminal(screen) ? TERMINAL_COLUMN : screen_across(screen, COLUMN_LINES * line);
    field.hidden_rings = !is_terminal(screen) && has_outer_wall(&game->board);
    place_board(&field, all, false);
    if (all.width - field.frame.width < 2 * column)
        make_room_for_columns(&field, all, column);
    int spare = all.width - field.frame.width;
    if (spare >= 2 * column) {
        place_columns(&field, all, line);
    } else if (spare >= column && !is_terminal(screen)) {
        field.hud_shape = HUD_ONE_COLUMN;
        field.hud[0] = rect_inset(rect_cut_right(&all, min_int(spare - 2, column * 3 / 2)), 2, 2);
        place_board(&field, all, false);
    } else if (field.frame.y >= ROW_LINES * line && !is_terminal(screen)) {
        place_rows(&field, all, line);
    } else {
        place_strip(&field, all, line);
    }
    return field;
}

static bool lies_ahead(const struct field *field, const struct snake *snake,
                       enum direction direction, struct rect box)
{
    struct rect head = field_cell(field, snake_head(snake));
    struct rect far = rect_moved(head, CELLS_AHEAD * direction_dx(direction) * head.width,
                                 CELLS_AHEAD * direction_dy(direction) * head.height);
    return rect_overlaps(box, rect_union(head, far));
}

bool field_is_clear(const struct field *field, struct rect box)
{
    const struct game *game = field->game;
    for (int i = 0; i < game->snake_count && game->outcome == OUTCOME_PLAYING; i++) {
        const struct snake *snake = &game->snakes[i];
        /* The head is drawn on its way from the square behind. */
        if (snake->fate == FATE_ALIVE &&
            (lies_ahead(field, snake, snake->heading, box) ||
             lies_ahead(field, snake, snake_intent(snake), box) ||
             rect_overlaps(box, field_cell(field, snake_part(snake, snake->length > 1)))))
            return false;
    }
    return true;
}

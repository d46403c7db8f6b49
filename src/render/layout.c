#include "snake/render/layout.h"

#include "snake/screen/screen.h"

enum { MAX_MARGIN = 45, SNAP_PERCENT = 15 };

/* One direction of the display. A square on the panel spans pixels in the ratio of densities. */
struct axis {
    int room; /* pixels inside the margins */
    int safe_cells;
    int64_t density;
    int cell;
};

static struct axis axis_of(int pixels, int margin, int safe_cells, int64_t density)
{
    int border = (int)((int64_t)pixels * clamp_int(margin, 0, MAX_MARGIN) / 100);
    return (struct axis){pixels - 2 * border, safe_cells, density, 0};
}

/* At a multiple of the tile's size all of a tile's pixels come out equally large. */
static int snap_if_cheap(int size)
{
    int lost = size % TILE_SIZE;
    return lost * 100 < size * SNAP_PERCENT ? size - lost : size;
}

/* Between once and twice the tile's size the difference is too plain to bear at any price. */
static int snap(int size)
{
    return size > TILE_SIZE && size < 2 * TILE_SIZE ? TILE_SIZE : snap_if_cheap(size);
}

/* The side with fewer pixels has less choice, so it leads and the other keeps the cell square. */
static void choose_cell(struct axis *coarse, struct axis *fine)
{
    int coarse_limit = coarse->room / coarse->safe_cells;
    int fine_limit = fine->room / fine->safe_cells;
    int64_t allowed = (fine_limit * coarse->density + fine->density / 2) / fine->density;
    coarse->cell = snap(min_int(coarse_limit, (int)allowed));
    int64_t square = (coarse->cell * fine->density + coarse->density / 2) / coarse->density;
    fine->cell = snap_if_cheap(square < fine_limit ? (int)square : fine_limit);
}

bool layout_init(struct layout *layout, int width, int height, const struct view *view)
{
    int turns = wrap_int(view->turns, 4);
    *layout = (struct layout){.columns = SAFE_COLUMNS, .rows = SAFE_ROWS, .turns = turns};
    if (width <= 0 || height <= 0)
        return false;

    bool television = view->guess_aspect && width == 720 && (height == 480 || height == 576);
    int aspect_x = television ? 4 : view->aspect_x, aspect_y = television ? 3 : view->aspect_y;
    bool sideways = turns % 2, shaped = aspect_x > 0 && aspect_y > 0;
    struct axis x =
        axis_of(width, sideways ? view->margin_y : view->margin_x,
                sideways ? SAFE_ROWS : SAFE_COLUMNS, shaped ? (int64_t)width * aspect_y : 1);
    struct axis y =
        axis_of(height, sideways ? view->margin_x : view->margin_y,
                sideways ? SAFE_COLUMNS : SAFE_ROWS, shaped ? (int64_t)height * aspect_x : 1);
    if (x.density < y.density)
        choose_cell(&x, &y);
    else
        choose_cell(&y, &x);
    if (x.cell == 0 || y.cell == 0)
        return false;

    layout->cell_width = x.cell;
    layout->cell_height = y.cell;
    layout->across = min_int(x.room / x.cell, SCREEN_MAX);
    layout->down = min_int(y.room / y.cell, SCREEN_MAX);
    layout->left = (width - layout->across * x.cell) / 2;
    layout->top = (height - layout->down * y.cell) / 2;
    layout->columns = sideways ? layout->down : layout->across;
    layout->rows = sideways ? layout->across : layout->down;
    return true;
}

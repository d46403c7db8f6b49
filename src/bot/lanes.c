/* The lanes are laid out on a plan, whose cells cover an even number of rows and columns from its
 * top left. A row or column left over is served by a detour from each cell beside it. */
#include "snake/bot/lanes.h"

enum { MIRROR_ROWS = 1, MIRROR_COLUMNS = 2, REVERSE = 4 };

struct plan {
    struct lanes *lanes;
    int layout;
    int rows, columns; /* that cells cover */
};

static int square_of(const struct plan *plan, int row, int column)
{
    const struct lanes *lanes = plan->lanes;
    if (plan->layout & MIRROR_ROWS)
        row = lanes->rows - 1 - row;
    if (plan->layout & MIRROR_COLUMNS)
        column = lanes->columns - 1 - column;
    return row * lanes->columns + column;
}

static void join(const struct plan *plan, int from, int to, enum way way)
{
    bool reverse = plan->layout & REVERSE;
    int first = reverse ? to : from, second = reverse ? from : to;
    plan->lanes->lane[first].next[way] = (uint16_t)second;
    plan->lanes->lane[second].previous[way] = (uint16_t)first;
}

static void join_square(const struct plan *plan, int row, int column)
{
    int next_column = column + (row % 2 ? 1 : -1), next_row = row + (column % 2 ? -1 : 1);
    bool across = next_column >= 0 && next_column < plan->columns;
    bool along = next_row >= 0 && next_row < plan->rows;
    enum way way_across = (row + column) % 2 ? WAY_CELL : WAY_CORNER;
    for (enum way way = WAY_CELL; way < WAYS; way++) {
        bool goes_across = across && (way == way_across || !along);
        join(plan, square_of(plan, row, column),
             goes_across ? square_of(plan, row, next_column) : square_of(plan, next_row, column),
             way);
    }
}

/* Leads a step along the edge, from a square in direction `ahead`, through the two beside it. */
static void add_detour(const struct plan *plan, struct point at, enum direction ahead)
{
    enum direction turns[] = {direction_turn(ahead, 1), ahead, direction_turn(ahead, -1)};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        struct point to = point_step(at, turns[i]);
        for (enum way way = WAY_CELL; way < WAYS; way++)
            join(plan, square_of(plan, at.row, at.column), square_of(plan, to.row, to.column), way);
        at = to;
    }
}

static void assign_blocks(const struct plan *plan, int row, int column)
{
    struct lanes *lanes = plan->lanes;
    int wide = plan->columns / 2, high = plan->rows / 2;
    int edge = lanes->squares + wide * high;
    int cell = min_int(row / 2, high - 1) * wide + min_int(column / 2, wide - 1);
    bool inside = row > 0 && row < plan->rows - 1 && column > 0 && column < plan->columns - 1;
    int corner = inside ? 1 + (row - 1) / 2 * (wide - 1) + (column - 1) / 2 : 0;
    int square = square_of(plan, row, column);
    lanes->lane[square] = (struct lane){
        .block = {(uint16_t)(lanes->squares + cell), (uint16_t)(edge + corner)},
        .at = point_at(lanes->origin.row + square / lanes->columns,
                       lanes->origin.column + square % lanes->columns),
    };
}

void lanes_init(struct lanes *lanes, struct point origin, int rows, int columns, int layout)
{
    struct plan plan = {lanes, layout, rows - rows % 2, columns - columns % 2};
    int wide = columns / 2, high = rows / 2;
    lanes->origin = origin;
    lanes->rows = rows;
    lanes->columns = columns;
    lanes->squares = rows * columns;
    lanes->nodes = lanes->squares + wide * high + 1 + (wide - 1) * (high - 1);
    lanes->cycle = lanes->squares - lanes->squares % 2;
    lanes->spare = lanes->squares % 2 ? square_of(&plan, rows - 1, columns - 1) : -1;
    lanes->shared = lanes->squares % 2 ? square_of(&plan, rows - 2, columns - 2) : -1;

    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            assign_blocks(&plan, row, column);
    for (int row = 0; row < plan.rows; row++)
        for (int column = 0; column < plan.columns; column++)
            join_square(&plan, row, column);
    for (int column = 0; rows % 2 && column < plan.columns; column += 2)
        add_detour(&plan, point_at(plan.rows - 1, column), RIGHT);
    for (int row = 1; columns % 2 && row < plan.rows; row += 2)
        add_detour(&plan, point_at(row, plan.columns - 1), UP);
}

int lanes_square(const struct lanes *lanes, struct point at)
{
    int square = (at.row - lanes->origin.row) * lanes->columns + at.column - lanes->origin.column;
    return square == lanes->spare ? lanes->shared : square;
}

#include "snake/game/board.h"

#include <string.h>

const uint8_t SQUARE_TRAITS[SQUARE_KINDS] = {
    [SQUARE_FLOOR] = TRAIT_OPEN,
    [SQUARE_APPLE] = TRAIT_OPEN | TRAIT_FRUIT,
    [SQUARE_POISON] = TRAIT_OPEN,
    [SQUARE_BONUS] = TRAIT_OPEN | TRAIT_FRUIT,
    [SQUARE_KEY] = TRAIT_OPEN,
    [SQUARE_BERRY] = TRAIT_OPEN | TRAIT_FRUIT,
    [SQUARE_STAR] = TRAIT_OPEN,
    [SQUARE_BOX] = TRAIT_OPEN | TRAIT_PUSHED,
    [SQUARE_SHIELD] = TRAIT_OPEN | TRAIT_POWER_UP,
    [SQUARE_MAGNET] = TRAIT_OPEN | TRAIT_POWER_UP,
    [SQUARE_DRILL] = TRAIT_OPEN | TRAIT_POWER_UP,
    [SQUARE_CHILLI] = TRAIT_OPEN | TRAIT_POWER_UP,
    [SQUARE_SNOWFLAKE] = TRAIT_OPEN | TRAIT_POWER_UP,
    [SQUARE_SCISSORS] = TRAIT_OPEN | TRAIT_POWER_UP,
    [SQUARE_WALL] = TRAIT_SOLID,
    [SQUARE_FIXED_WALL] = TRAIT_SOLID,
    [SQUARE_GATE] = TRAIT_SOLID,
    [SQUARE_LOCK] = TRAIT_SOLID,
    [SQUARE_SKIN] = TRAIT_SOLID,
    [SQUARE_BRIDGE] = TRAIT_SOLID | TRAIT_UNDERPASS,
    [SQUARE_STATUE] = TRAIT_SOLID,
    [SQUARE_EGG] = TRAIT_SOLID,
    [SQUARE_OUTSIDE] = TRAIT_SOLID,
};

void board_init(struct board *board, int rows, int columns)
{
    memset(board, 0, sizeof *board);
    board->rows = rows;
    board->columns = columns;
    board->count[SQUARE_FLOOR] = board->ground_count[GROUND_PLAIN] = rows * columns;
    memset(board->floor_in_row, columns, (size_t)rows);
}

void board_put(struct board *board, struct point at, enum square_kind kind)
{
    struct square *square = &board->squares[at.row][at.column];
    int more_floor = (kind == SQUARE_FLOOR) - (square->kind == SQUARE_FLOOR);
    board->floor_in_row[at.row] = (uint8_t)(board->floor_in_row[at.row] + more_floor);
    board->count[square->kind]--;
    board->count[kind]++;
    *square = (struct square){.kind = (uint8_t)kind};
}

void board_put_ground(struct board *board, struct point at, enum ground ground)
{
    board->ground_count[board_ground(board, at)]--;
    board->ground_count[ground]++;
    board->ground[at.row][at.column] = (uint8_t)ground;
}

struct point board_nth_floor(const struct board *board, int n)
{
    int row = 0, column = 0;
    while (n >= board->floor_in_row[row])
        n -= board->floor_in_row[row++];
    while (board->squares[row][column].kind != SQUARE_FLOOR || n-- > 0)
        column++;
    return point_at(row, column);
}

struct point board_neighbour(const struct board *board, struct point from, enum direction direction,
                             bool wrap)
{
    struct point to = point_step(from, direction);
    if (!wrap || board_contains(board, to))
        return to;
    return point_at(wrap_int(to.row, board->rows), wrap_int(to.column, board->columns));
}

static bool lets_out(const struct board *board, struct point gate, enum direction direction)
{
    return !square_is_solid(board_kind(board, point_step(gate, direction)));
}

bool board_gate_exit(const struct board *board, struct point gate, enum direction *heading)
{
    /* A corner lies on two edges and has no one way inward, so it goes by the general order. */
    int edges = 0;
    enum direction inward = UP;
    for (enum direction outward = UP; outward < DIRECTION_COUNT; outward++) {
        if (!board_contains(board, point_step(gate, outward))) {
            inward = direction_opposite(outward);
            edges++;
        }
    }
    if (edges == 1 && lets_out(board, gate, inward)) {
        *heading = inward;
        return true;
    }
    static const int TURNS[] = {0, 1, -1, 2};
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        if (lets_out(board, gate, direction_turn(*heading, TURNS[i]))) {
            *heading = direction_turn(*heading, TURNS[i]);
            return true;
        }
    }
    return false;
}

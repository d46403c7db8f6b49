#include "snake/game/snake.h"

void snake_push_head(struct snake *snake, struct board *board, int owner, struct point to)
{
    snake->head_slot = snake->head_slot + 1 == BOARD_MAX_SQUARES ? 0 : snake->head_slot + 1;
    snake->ring[snake->head_slot] = to;
    snake->length++;
    board_put(board, to, SQUARE_SNAKE);
    struct square *square = &board->squares[to.row][to.column];
    square->owner = (unsigned)owner & 3U;
    square->in = square->out = snake->heading & 3;
}

void snake_pop_tail(struct snake *snake, struct board *board)
{
    snake->left_at = snake_tail(snake);
    snake->left = board_square(board, snake->left_at);
    board_put(board, snake->left_at, SQUARE_FLOOR);
    snake->length--;
    snake->behind_gate -= snake->behind_gate > 0;
}

void snake_pop_head(struct snake *snake, struct board *board)
{
    board_put(board, snake_head(snake), SQUARE_FLOOR);
    if (--snake->length == 0)
        return;
    snake->head_slot = wrap_int(snake->head_slot - 1, BOARD_MAX_SQUARES);
    snake->heading = board_square(board, snake_head(snake)).out;
}

void snake_pop_turn(struct snake *snake)
{
    snake->held = 0;
    snake->queued -= snake->queued > 0;
    for (int i = 0; i < snake->queued; i++)
        snake->queue[i] = snake->queue[i + 1];
}

void snake_reverse(struct snake *snake, struct board *board)
{
    for (int i = 0; i < snake->length; i++) {
        struct point at = snake_part(snake, i);
        struct square *square = &board->squares[at.row][at.column];
        enum direction in = square->in;
        square->in = direction_opposite(square->out) & 3;
        square->out = direction_opposite(in) & 3;
    }
    for (int front = 0, back = snake->length - 1; front < back; front++, back--) {
        struct point *a = &snake->ring[wrap_int(snake->head_slot - front, BOARD_MAX_SQUARES)];
        struct point *b = &snake->ring[wrap_int(snake->head_slot - back, BOARD_MAX_SQUARES)];
        struct point kept = *a;
        *a = *b;
        *b = kept;
    }
    snake->heading = board_square(board, snake_head(snake)).in;
    snake->queued = 0;
    snake->left.kind = SQUARE_FLOOR;
    snake->behind_gate = snake->behind_gate ? snake->length : 0;
}

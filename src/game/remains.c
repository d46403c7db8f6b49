#include "remains.h"

enum { SQUARES_A_STEP = 2 };

/* Apples and berries by turns, so that a body is worth two thirds of its length. */
static void leave_fruit(struct game *game, struct point at, int number)
{
    if (board_is_bare(&game->board, at))
        board_put(&game->board, at, number % 2 ? SQUARE_BERRY : SQUARE_APPLE);
}

static void decay(struct game *game, struct snake *snake)
{
    for (int i = 0; i < SQUARES_A_STEP && snake->length > 0; i++) {
        struct point at = snake_head(snake);
        snake_pop_head(snake, &game->board);
        leave_fruit(game, at, snake->length);
    }
}

void remains_turn_to_fruit(struct game *game)
{
    if (!game->rules.dead_fruit)
        return;
    for (struct snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++)
        if (snake->fate != FATE_ALIVE)
            decay(game, snake);
}

/* Never to less than its length at the start. */
static void cut(struct game *game, struct snake *snake)
{
    int kept = max_int(snake->length / 2, max_int(game->rules.length, game->rules.min_length));
    if (snake->length <= kept)
        return;
    while (snake->length > kept) {
        snake_pop_tail(snake, &game->board);
        leave_fruit(game, snake->left_at, snake->length);
    }
    snake->left.kind = SQUARE_FLOOR;
    snake->events |= EVENT_CUT;
}

void remains_cut_rivals(struct game *game, int player)
{
    for (int i = 0; i < game->snake_count; i++) {
        struct snake *snake = &game->snakes[i];
        if (!(game_side_of(game, player) & 1U << i) && snake->fate == FATE_ALIVE &&
            snake->length > game->snakes[player].length)
            cut(game, snake);
    }
}

#include "state.h"

#include <string.h>

static uint32_t mix(uint32_t hash, int value)
{
    return (hash ^ (uint32_t)value) * 16777619U;
}

static uint32_t mix_snake(uint32_t hash, const struct snake *snake)
{
    const int values[] = {snake->length, (int)snake->heading, (int)snake->fate, snake->score,
                          snake->apples, snake->poisons,      snake->gates,     snake->streak};
    for (int i = 0; i < COUNT_OF(values); i++)
        hash = mix(hash, values[i]);
    for (int i = 0; i < snake->length; i++)
        hash = mix(mix(hash, snake_part(snake, i).row), snake_part(snake, i).column);
    return hash;
}

uint32_t state_hash(const struct game *game)
{
    struct random random = game->random;
    uint32_t hash = random_next(&random);
    hash = mix(mix(mix(mix(hash, game->ticks), game->steps), game->progress), (int)game->outcome);
    for (int row = 0; row < game->board.rows; row++)
        for (int column = 0; column < game->board.columns; column++)
            hash = mix(hash, level_symbol(game->board.squares[row][column].kind));
    for (int i = 0; i < game->snake_count; i++)
        hash = mix_snake(hash, &game->snakes[i]);
    return hash;
}

static bool counts_match(const struct board *board)
{
    int count[SQUARE_KINDS] = {0};
    for (int row = 0; row < board->rows; row++) {
        int before = count[SQUARE_FLOOR];
        for (int column = 0; column < board->columns; column++)
            count[board->squares[row][column].kind]++;
        if (count[SQUARE_FLOOR] - before != board->floor_in_row[row])
            return false;
    }
    return memcmp(count, board->count, sizeof count) == 0;
}

static bool are_joined(const struct game *game, struct point from, struct point to)
{
    const struct board *board = &game->board;
    struct point next = board_neighbour(board, from, board_square(board, from).out,
                                        game->rules.edges == EDGES_WRAP);
    struct point before = board_neighbour(board, to, direction_opposite(board_square(board, to).in),
                                          game->rules.edges == EDGES_WRAP);
    return point_equal(next, to) ||
           (board_kind(board, next) == SQUARE_GATE && board_kind(board, before) == SQUARE_GATE);
}

static const char *flaw_of_bodies(const struct game *game)
{
    int squares = 0;
    for (int i = 0; i < game->snake_count; i++) {
        const struct snake *snake = &game->snakes[i];
        squares += snake->length;
        for (int n = 0; n < snake->length; n++) {
            struct point at = snake_part(snake, n);
            if (board_kind(&game->board, at) != SQUARE_SNAKE ||
                board_square(&game->board, at).owner != i)
                return "a snake is not on the board";
            /* The gates do not wait for the dead. */
            if (n > 0 && (snake->fate == FATE_ALIVE || !snake->gates) &&
                !are_joined(game, at, snake_part(snake, n - 1)))
                return "a body is in pieces";
        }
    }
    return squares == game->board.count[SQUARE_SNAKE] ? NULL : "the board has a piece of no snake";
}

static const char *flaw_of_items(const struct game *game)
{
    const int *count = game->board.count;
    int listed[SQUARE_KINDS] = {0};
    for (int i = 0; i < game->item_count; i++) {
        listed[game->items[i].kind]++;
        if (board_kind(&game->board, game->items[i].at) != game->items[i].kind)
            return "a listed item is not on the board";
        for (int other = 0; other < i; other++)
            if (point_equal(game->items[i].at, game->items[other].at))
                return "an item is listed twice";
    }
    if (listed[SQUARE_KEY] != count[SQUARE_KEY] || listed[SQUARE_LOCK] != count[SQUARE_LOCK] ||
        listed[SQUARE_BONUS] != count[SQUARE_BONUS])
        return "an item on the board is not listed";
    if (count[SQUARE_LOCK] > 0 && count[SQUARE_KEY] != 1)
        return "the locks have no one key";
    if (game->rules.spawn && game->rules.apples && count[SQUARE_FLOOR] > 0 &&
        count[SQUARE_APPLE] + count[SQUARE_LOCK] == 0)
        return "there is no apple";
    return NULL;
}

const char *state_flaw(const struct game *game)
{
    int gates = game->board.count[SQUARE_GATE];
    if (!counts_match(&game->board))
        return "the counts do not match the board";
    if (gates != 0 && (gates != 2 || board_kind(&game->board, game->gates[0]) != SQUARE_GATE ||
                       board_kind(&game->board, game->gates[1]) != SQUARE_GATE))
        return "the gates are not a pair";
    const char *flaw = flaw_of_bodies(game);
    /* The last step leaves the items as they were. */
    return flaw || game->outcome != OUTCOME_PLAYING ? flaw : flaw_of_items(game);
}

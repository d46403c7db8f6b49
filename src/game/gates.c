#include "gates.h"

#include "spawn.h"

/* A wall with a way out. Walls are counted in reading order; `n` picks one, or -1 only counts. */
static int find_site(const struct board *board, int n, struct point *site)
{
    int count = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            enum direction heading = UP;
            *site = point_at(row, column);
            if (board->squares[row][column].kind == SQUARE_WALL &&
                board_gate_exit(board, *site, &heading) && count++ == n)
                return count;
        }
    }
    return count;
}

static void open_in_walls(struct game *game)
{
    struct point site;
    int sites = find_site(&game->board, -1, &site);
    for (int i = 0; i < 2 && sites >= 2; i++) {
        find_site(&game->board, random_below(&game->random, sites - i), &game->gates[i]);
        board_put(&game->board, game->gates[i], SQUARE_GATE);
    }
}

static void open_on_floor(struct game *game)
{
    if (!spawn_find_open_space(game, &game->gates[0]))
        return;
    board_put(&game->board, game->gates[0], SQUARE_GATE);
    if (spawn_find_open_space(game, &game->gates[1]))
        board_put(&game->board, game->gates[1], SQUARE_GATE);
    else
        board_put(&game->board, game->gates[0], SQUARE_FLOOR);
}

void gates_replenish(struct game *game)
{
    if (game->rules.gate_life == 0 || game->board.count[SQUARE_GATE] > 0)
        return;
    game->gate_age = 0;
    if (game->rules.portals)
        open_on_floor(game);
    else
        open_in_walls(game);
}

/* Whether a snake is passing, or is about to and could not turn away from a wall in time. */
static bool are_in_use(const struct game *game)
{
    for (int i = 0; i < game->snake_count; i++) {
        const struct snake *snake = &game->snakes[i];
        if (snake->behind_gate > 0)
            return true;
        struct point ahead = snake_head(snake);
        for (int distance = 0; distance < 3 && snake->fate == FATE_ALIVE; distance++) {
            ahead = point_step(ahead, snake->heading);
            if (board_kind(&game->board, ahead) == SQUARE_GATE)
                return true;
        }
    }
    return false;
}

void gates_age(struct game *game)
{
    if (game->gates_drawn || game->board.count[SQUARE_GATE] == 0)
        return;
    game->gate_age = min_int(game->gate_age + 1, game->rules.gate_life);
    if (game->gate_age == game->rules.gate_life && !are_in_use(game))
        for (int i = 0; i < 2; i++)
            board_put(&game->board, game->gates[i],
                      game->rules.portals ? SQUARE_FLOOR : SQUARE_WALL);
}

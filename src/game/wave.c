#include "wave.h"

#include "entities.h"
#include "spawn.h"
#include "step.h"
#include "trail.h"

enum {
    FIRST_WAVE_SECONDS = 10,
    WAVES_A_SECOND_LESS = 2,
    WAVE_WORTH = 3, /* apples, times the wave's number and the multiplier */
    MOST_PAID_WAVES = 100,
    HEAD_ROOM = 5, /* in which no ground changes at once */
};

/* The board is its quarter, mirrored both ways. One of another size has it about its middle. */
static char symbol_at(const struct game *game, struct point at)
{
    const struct board *board = &game->board;
    int row = min_int(at.row, board->rows - 1 - at.row) + MAZE_ROWS - (board->rows + 1) / 2;
    int column = min_int(at.column, board->columns - 1 - at.column) + MAZE_COLUMNS -
                 (board->columns + 1) / 2;
    return (char)(row < 0 || column < 0 ? '.' : MAZES[game->wave % MAZE_COUNT][row][column]);
}

/* Arrows keep their sense of rotation in all four quarters, so that they make a roundabout. */
static enum ground ground_at(const struct game *game, struct point at, char symbol)
{
    enum ground ground = level_ground_of(symbol);
    int arrow = ground_arrow(ground);
    if (arrow < 0)
        return ground;
    bool lower = 2 * at.row >= game->board.rows, right = 2 * at.column >= game->board.columns;
    bool flips = direction_dx((enum direction)arrow) ? lower : right;
    return GROUND_ARROW + direction_turn((enum direction)arrow, 2 * flips);
}

static bool is_near_head(const struct game *game, struct point at)
{
    return game_distance_to_heads(game, at) < HEAD_ROOM;
}

/* What the last wave has left lying about would blur the trails. */
static bool is_litter(const struct game *game, struct point at)
{
    return square_has(board_kind(&game->board, at), TRAIT_FRUIT | TRAIT_PUSHED) &&
           !is_near_head(game, at) && !trails_contain(game, at);
}

/* Old walls sink at once, and new ones give warning. Fixed walls stay. */
static void reshape(struct game *game, struct point at)
{
    struct board *board = &game->board;
    char symbol = symbol_at(game, at);
    enum square_kind kind = board_kind(board, at);
    if ((kind == SQUARE_WALL && symbol != '#') || is_litter(game, at)) {
        kind = SQUARE_FLOOR;
        board_put(board, at, kind);
    }
    if (square_is_solid(kind))
        return;
    enum ground ground = is_near_head(game, at) ? GROUND_PLAIN : ground_at(game, at, symbol);
    board_put_ground(board, at, symbol == '#' ? GROUND_RISING_WALL : ground);
    if (symbol == level_symbol(SQUARE_BOX) && kind == SQUARE_FLOOR)
        board_put(board, at, SQUARE_BOX);
}

int wave_seconds(const struct game *game)
{
    return max_int(FIRST_WAVE_SECONDS - game->wave / WAVES_A_SECOND_LESS, 0);
}

static void clear_wave(struct game *game)
{
    int seconds = game_add_seconds(game, wave_seconds(game));
    game->wave = add_capped(game->wave, 1);
    game->wave_fruit = game->wave_age = 0;
    int points = rules_score_only_mission(&game->rules)
                     ? 0
                     : WAVE_WORTH * game->rules.points * min_int(game->wave, MOST_PAID_WAVES);
    for (struct snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++) {
        if (snake->fate == FATE_ALIVE)
            snake->score = min_int(snake->score + points * (1 + snake->streak), MAX_SCORE);
        snake->streak_left = snake->streak_left ? game->rules.combo : 0;
    }
    game_add_event(game,
                   (struct board_event){BOARD_WAVE, snake_head(&game->snakes[0]), 0, seconds});
}

void waves_after_step(struct game *game)
{
    if (!game->rules.waves)
        return;
    game->wave_age = add_capped(game->wave_age, 1);
    if (game->wave_fruit < game->rules.waves)
        return;
    clear_wave(game);
    if (game->wave % WAVES_A_WORLD == 0) {
        game->world = (enum world)((game->world + 1) % WORLD_COUNT);
        game->interlude = INTERLUDE;
        entities_dismiss(game);
    }
    for (int i = 0; game->rules.mazes && i < game->board.rows * game->board.columns; i++)
        reshape(game, board_point(&game->board, i));
    trails_clear_blocked(game);
    spawn_forget_eaten(game);
}

/* One game for a test to play with, set up from a level's text. */
#ifndef SNAKE_TESTS_GAME_FIXTURE_H
#define SNAKE_TESTS_GAME_FIXTURE_H

#include "snake/game/game.h"
#include "support/check.h"

static struct game game;
static struct snake *const snake = &game.snakes[0];

/* Opens a map that has enemies, ground or the newer items. */
#define MAP_2 "format = 2\n[map]\n"

static inline void start_with(const char *text, struct rules rules, uint32_t seed)
{
    struct level level;
    struct report report = {0};
    if (!level_parse(&level, span_of(text), &rules, &report))
        fail_msg("line %d: %s", report.problems[0].line, report.problems[0].text);
    game_init(&game, &level, MAX_PLAYERS, seed);
}

static inline void start(const char *text)
{
    start_with(text, (struct rules){0}, 1);
}

/* One step a letter for the first snake: U, R, D, L, or X for no press. */
static inline void play(const char *moves)
{
    static const char LETTERS[] = "URDL";
    for (; *moves; moves++) {
        if (*moves != 'X')
            game_press(&game, 0, (enum direction)(strchr(LETTERS, *moves) - LETTERS));
        game_step(&game);
    }
}

static inline void step_times(int steps)
{
    while (steps-- > 0)
        game_step(&game);
}

static inline void tick_times(int ticks)
{
    while (ticks-- > 0)
        game_tick(&game);
}

static inline void put(int row, int column, enum square_kind kind)
{
    board_put(&game.board, point_at(row, column), kind);
}

/* The last step's event of this kind, or NULL. */
static inline const struct board_event *event_of(enum board_event_kind kind)
{
    for (int i = 0; i < game.event_count; i++)
        if (game.events[i].kind == kind)
            return &game.events[i];
    return NULL;
}

static inline bool is_at(struct point at, int row, int column)
{
    return point_equal(at, point_at(row, column));
}

/* Rows joined by '/'. The snakes are a to d, with capitals for heads. */
static inline const char *picture(void)
{
    static char memory[1024];
    struct buffer out = BUFFER_OF(memory);
    for (int row = 0; row < game.board.rows; row++) {
        for (int column = 0; column < game.board.columns; column++) {
            struct square square = game.board.squares[row][column];
            bool head = is_at(snake_head(&game.snakes[square.owner]), row, column);
            buffer_print(&out, "%s%c", row > 0 && column == 0 ? "/" : "",
                         square.kind == SQUARE_SNAKE ? (head ? 'A' : 'a') + square.owner
                                                     : level_symbol(square.kind));
        }
    }
    return memory;
}

#define assert_head(row, column) assert_true(is_at(snake_head(snake), row, column))
#define assert_board(rows) assert_string_equal(picture(), rows)

#endif

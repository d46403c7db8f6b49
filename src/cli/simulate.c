#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "level_file.h"
#include "snake/game/game.h"
#include "snake/game/mode.h"
#include "snake/os/json.h"

static void play(struct game *game, const char *moves)
{
    for (; *moves && game->snakes[0].fate == FATE_ALIVE; moves++) {
        int move = direction_of_letter(*moves);
        if (move >= 0)
            game_press(game, 0, (enum direction)move);
        game_step(game);
    }
}

static void print_state(const struct game *game)
{
    const struct snake *snake = &game->snakes[0];
    json_object *state = json_object_new_object();
    json_set_bool(state, "alive", snake->fate == FATE_ALIVE);
    json_set_int(state, "steps", game->steps);
    json_set_int(state, "score", snake->score);
    json_object *body = json_set(state, "body", json_object_new_array());
    for (int i = 0; i < snake->length; i++) {
        json_object *part = json_append(body, json_object_new_array());
        json_append(part, json_object_new_int(snake_part(snake, i).row));
        json_append(part, json_object_new_int(snake_part(snake, i).column));
    }
    json_print(state);
}

static int symbol_at(const struct game *game, struct point at)
{
    struct square square = board_square(&game->board, at);
    if (square.kind != SQUARE_SNAKE)
        return level_symbol(square.kind);
    const struct snake *snake = &game->snakes[square.owner];
    return point_equal(at, snake_head(snake)) ? "^>v<"[snake->heading] : 'o';
}

static void print_board(const struct game *game)
{
    const struct snake *snake = &game->snakes[0];
    for (int row = 0; row < game->board.rows; row++) {
        for (int column = 0; column < game->board.columns; column++)
            putchar(symbol_at(game, point_at(row, column)));
        putchar('\n');
    }
    const char *state = snake->fate != FATE_ALIVE      ? "dead"
                        : game->outcome == OUTCOME_WON ? "won"
                                                       : "alive";
    printf("%s, steps %d, length %d, score %d\n", state, game->steps, snake->length, snake->score);
}

static int run(const struct arguments *arguments)
{
    static struct level level;
    static struct game game;
    const char *path = flag_text(arguments, "level"), *moves = flag_text(arguments, "moves");
    const char *name = flag_text(arguments, "mode");
    int mode = name ? mode_named(span_of(name)) : MODE_STRICT;
    uint32_t seed = 1;
    if (!path || !moves)
        return usage_error(arguments->command, "simulate needs --level and --moves");
    size_t good = strspn(moves, "URDLXurdlx");
    if (moves[good])
        return usage_error(arguments->command, "move %zu is '%c', but each must be U, D, L, R or X",
                           good + 1, moves[good]);
    if (mode < 0)
        return usage_error(arguments->command, "there is no mode '%s'; try classic or strict",
                           name);
    if (!flag_seed(arguments, &seed))
        return EXIT_USAGE;

    struct rules rules = mode_rules((enum mode_id)mode, SPEED_NORMAL);
    rules.spawn = false;
    if (!level_file_load(&level, path, &rules))
        return EXIT_FAILURE;
    game_init(&game, &level, MAX_PLAYERS, seed);
    play(&game, moves);
    if (flag_text(arguments, "json"))
        print_state(&game);
    else
        print_board(&game);
    return EXIT_SUCCESS;
}

const struct command COMMAND_SIMULATE = {
    .name = "simulate",
    .is_tool = true,
    .summary = "Play given moves on a level, and print how it ends",
    .details = "There is no clock, grace or queue, and spawn is off unless the level sets it.\n"
               "Moves after the end are ignored. Other snakes in the map go straight on.",
    .flags =
        {
            {"level", "FILE", "the level to play"},
            {"moves", "LETTERS", "one a step: U, D, L, R, or X to keep the heading"},
            {"mode", "NAME", "whose rules the level starts from (strict)"},
            {"seed", "N", "for items and gates that appear (1)"},
            FLAG_JSON,
        },
    .run = run,
};

/* Thousands of seeded games, hashed tick by tick, must come out as they did in release 1.0.0.
 * tests/digest/README.md describes the data, which is never recorded again. */
#include <inttypes.h>
#include <stdio.h>

#include "support/check.h"
#include "support/seeded_player.h"

#define FOLDER "tests/digest/"

static struct game game;
static uint32_t digest;

static void mix(int value)
{
    digest = (digest ^ (uint32_t)value) * 16777619U;
    digest ^= digest >> 15;
}

static void mix_point(struct point at)
{
    mix(at.row * 256 + at.column);
}

/* Events and fates count by their position here, so the enums are free to change. */
static void mix_events(const struct snake *snake)
{
    static const unsigned EVENTS[] = {EVENT_MOVED,    EVENT_TURNED, EVENT_GREW,
                                      EVENT_POISONED, EVENT_GATE,   EVENT_DIED,
                                      EVENT_BONUS,    EVENT_KEY,    EVENT_NEAR_MISS};
    static const enum fate FATES[] = {FATE_ALIVE, FATE_WALL,     FATE_SELF,
                                      FATE_OTHER, FATE_REVERSED, FATE_POISONED};
    for (int i = 0; snake->events && i < COUNT_OF(EVENTS); i++)
        mix((snake->events & EVENTS[i]) != 0);
    for (int i = 0; snake->events && i < COUNT_OF(FATES); i++)
        mix(snake->fate == FATES[i]);
}

static void mix_body_square(struct square square)
{
    mix(square.owner | square.in << 2 | square.out << 4 | square.fed << 6);
}

static void mix_snake(const struct snake *snake)
{
    const int values[] = {snake->length,  (int)snake->heading, snake->score,  snake->apples,
                          snake->poisons, snake->gates,        snake->streak, snake->last_points};
    for (int i = 0; i < COUNT_OF(values); i++)
        mix(values[i]);
    for (int i = 0; i < snake->length; i++) {
        mix_point(snake_part(snake, i));
        mix_body_square(board_square(&game.board, snake_part(snake, i)));
    }
    if (snake->fate != FATE_ALIVE)
        mix_point(snake->hit);
    if (snake->left.kind == SQUARE_SNAKE)
        mix_point(snake->left_at);
}

static void mix_step(void)
{
    struct random random = game.random;
    mix((int)random_next(&random));
    mix(game.steps);
    for (int row = 0; row < game.board.rows; row++) {
        for (int column = 0; column < game.board.columns; column++) {
            enum square_kind kind = game.board.squares[row][column].kind;
            if (kind != SQUARE_FLOOR)
                mix((row * BOARD_MAX + column) * 256 + level_symbol(kind));
        }
    }
    for (int i = 0; i < game.item_count; i++) {
        mix_point(game.items[i].at);
        mix(game.items[i].life);
    }
    for (int i = 0; i < game.snake_count; i++)
        mix_snake(&game.snakes[i]);
    mix(game_closing(&game).rings);
    mix(game_closing(&game).steps_until);
}

static void mix_tick(void)
{
    mix(game.ticks);
    mix(game.progress);
    mix((game.outcome == OUTCOME_LOST) + 2 * (game.outcome == OUTCOME_WON) +
        3 * (game.outcome == OUTCOME_TIME_UP));
    for (int i = 0; i < game.snake_count; i++) {
        mix((int)snake_intent(&game.snakes[i]));
        mix_events(&game.snakes[i]);
    }
}

static void play(const struct level *level, int player_count, int most_steps, uint32_t seed)
{
    struct seeded_player players[MAX_PLAYERS];
    bool has_clock = seed % 1000 != 11; /* else it is stepped as `simulate` does it */
    game_init(&game, level, player_count, seed);
    for (int i = 0; i < player_count; i++)
        players[i] = seeded_player_of(i, seed);
    mix_step();
    for (bool over = false; !over && game.steps < most_steps;) {
        int steps = game.steps;
        over = game.outcome != OUTCOME_PLAYING; /* a tick and a step more must change nothing */
        for (int i = 0; i < player_count; i++)
            mix(seeded_player_press(&players[i], &game));
        if (has_clock)
            game_tick(&game);
        if (over)
            mix(game_press(&game, 0, direction_turn(snake_intent(&game.snakes[0]), 1)));
        if (over || !has_clock)
            game_step(&game);
        mix_tick();
        if (over || game.steps != steps)
            mix_step();
    }
}

static void append_file(struct buffer *text, struct span name)
{
    char path[100];
    snprintf(path, sizeof path, FOLDER "%.*s", SPAN_ARGS(name));
    FILE *file = fopen(path, "r");
    if (!file)
        fail_msg("cannot read %s", path);
    text->length += fread(text->at + text->length, 1, text->size - text->length, file);
    assert_true(feof(file));
    fclose(file);
}

static int next_number(struct span *row)
{
    int number = 0;
    assert_true(span_to_int(span_word(row), 1, INT32_MAX, &number));
    return number;
}

/* Plays one row of games.txt, after its digest, and returns the number of games. */
static int play_row(struct span row, int line)
{
    static struct level level;
    char memory[8192];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    int games = next_number(&row), players = next_number(&row), most_steps = next_number(&row);
    for (struct span name; (name = span_word(&row)).length > 0;)
        append_file(&text, name);
    if (!level_parse(&level, buffer_span(&text), &(struct rules){0}, &report))
        fail_msg(FOLDER "games.txt:%d: %s", line, report.problems[0].text);
    digest = 0;
    for (int i = 0; i < games; i++)
        play(&level, players, most_steps, (uint32_t)(line * 1000 + i));
    return games;
}

TEST(every_game_plays_as_in_the_first_release)
{
    static char memory[128 * 1024];
    struct buffer text = BUFFER_OF(memory);
    append_file(&text, span_of("games.txt"));
    struct lines lines = lines_of(buffer_span(&text));
    int games = 0;
    for (struct span row; lines_next(&lines, &row);) {
        char found[9];
        struct span recorded = span_word(&row);
        games += play_row(row, lines.number);
        snprintf(found, sizeof found, "%08" PRIx32, digest);
        if (!span_is(recorded, found))
            fail_msg(FOLDER "games.txt:%d: the rules have changed for these games:%.*s",
                     lines.number, (int)row.length, row.at);
    }
    assert_true(games >= 4000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_plays_as_in_the_first_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "snake/game/judge.h"

enum { MAX_APPLES = 100, MAX_TURNS = 100, LAST_SECOND = 10000 };

struct reader {
    struct lines lines;
    struct span line;
    struct report *report;
};

struct turn {
    int second, quarters;
};

static struct span next_word(struct reader *reader)
{
    struct span word = span_word(&reader->line);
    if (word.length == 0 && lines_next(&reader->lines, &reader->line))
        word = span_word(&reader->line);
    return word;
}

static bool read_number(struct reader *reader, const char *what, int low, int high, int *value)
{
    struct span word = next_word(reader);
    int line = max_int(reader->lines.number, 1);
    if (word.length == 0)
        return report_add(reader->report, line, 0, "the input ends before %s", what);
    if (!span_to_int(word, low, high, value))
        return report_add(reader->report, line, 0, "%s must be from %d to %d, not '%.*s'", what,
                          low, high, SPAN_ARGS(word));
    return true;
}

static bool read_level(struct reader *reader, struct level *level)
{
    int size = 0, apples = 0, row = 0, column = 0;
    if (!read_number(reader, "the board's size N", 2, BOARD_MAX, &size) ||
        !read_number(reader, "the number of apples K", 0, MAX_APPLES, &apples))
        return false;
    level_init(level, &(struct rules){.length = 1}, size, size);
    level->starts[level->start_count++] = (struct start){point_at(0, 0), RIGHT};
    while (apples-- > 0) {
        if (!read_number(reader, "an apple's row", 1, size, &row) ||
            !read_number(reader, "an apple's column", 1, size, &column))
            return false;
        struct point at = point_at(row - 1, column - 1);
        if (row == 1 && column == 1)
            return report_add(reader->report, reader->lines.number, 0,
                              "no apple may lie at 1 1, where the snake starts");
        if (board_kind(&level->board, at) == SQUARE_APPLE)
            return report_add(reader->report, reader->lines.number, 0,
                              "there is already an apple at %d %d", row, column);
        board_put(&level->board, at, SQUARE_APPLE);
    }
    return true;
}

static bool read_turns(struct reader *reader, struct turn *turns, int *count)
{
    if (!read_number(reader, "the number of turns L", 1, MAX_TURNS, count))
        return false;
    for (int i = 0; i < *count; i++) {
        if (!read_number(reader, "a turn's second X", 1, LAST_SECOND, &turns[i].second))
            return false;
        if (i > 0 && turns[i].second <= turns[i - 1].second)
            return report_add(reader->report, reader->lines.number, 0,
                              "the seconds must rise, but %d follows %d", turns[i].second,
                              turns[i - 1].second);
        struct span word = next_word(reader);
        if (!span_is(word, "L") && !span_is(word, "D"))
            return report_add(reader->report, reader->lines.number, 0,
                              "a turn must be L or D, not '%.*s'", SPAN_ARGS(word));
        turns[i].quarters = span_is(word, "D") ? 1 : -1;
    }
    struct span extra = next_word(reader);
    if (extra.length > 0)
        return report_add(reader->report, reader->lines.number, 0, "'%.*s' follows the last turn",
                          SPAN_ARGS(extra));
    return true;
}

int judge_solve(struct game *game, struct span input, struct report *report)
{
    struct reader reader = {lines_of(input), span_of(""), report};
    struct level level;
    struct turn turns[MAX_TURNS] = {0};
    int count = 0;
    if (!read_level(&reader, &level) || !read_turns(&reader, turns, &count))
        return -1;
    game_init(game, &level, 1, 0);
    for (int next = 0; game->outcome == OUTCOME_PLAYING;) {
        game_step(game);
        if (next < count && turns[next].second == game->steps)
            game_press(game, 0, direction_turn(game->snakes[0].heading, turns[next++].quarters));
    }
    /* The problem knows no win: a snake that has filled the board dies in the next second. */
    return game->steps + (game->outcome == OUTCOME_WON);
}

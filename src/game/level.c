#include "snake/game/level.h"

#include <string.h>

#include "snake/base/value.h"

static const char SYMBOLS[SQUARE_KINDS] = {
    [SQUARE_FLOOR] = '.', [SQUARE_APPLE] = '+',      [SQUARE_POISON] = '!',
    [SQUARE_WALL] = '#',  [SQUARE_FIXED_WALL] = '@', [SQUARE_GATE] = 'G',
};
static const char ARROWS[DIRECTION_COUNT] = {'^', '>', 'v', '<'};

/* What only a game can put on the board. */
static const char PLAYED_SYMBOLS[SQUARE_KINDS] = {
    [SQUARE_BONUS] = '$', [SQUARE_KEY] = 'k', [SQUARE_LOCK] = 'L', [SQUARE_SKIN] = '%'};

char level_symbol(enum square_kind kind)
{
    return (SYMBOLS[kind] ? SYMBOLS : PLAYED_SYMBOLS)[kind];
}

void level_init(struct level *level, const struct rules *rules, int rows, int columns)
{
    memset(level, 0, sizeof *level);
    level->rules = *rules;
    rules_complete(&level->rules);
    board_init(&level->board, rows, columns);
}

bool level_report(const struct level *level, struct point at, struct report *report,
                  const char *text)
{
    return report_add(report, level->row_line[at.row], level->row_indent[at.row] + at.column + 1,
                      "%s", text);
}

/* Reads up to and including the [map] line. False if there is none. */
static bool parse_header(struct level *level, struct lines *lines, struct report *report)
{
    struct span line, key;
    while (lines_next(lines, &line)) {
        if (line.at[0] == '#' || line.at[0] == ';')
            continue;
        if (span_is(value_strip(line), "[map]"))
            return true;
        if (!span_split(&line, '=', &key))
            report_add(report, lines->number, 1, "expected 'key = value' or '[map]', not '%.*s'",
                       SPAN_ARGS(key));
        else if (span_is(span_trim(key), "name"))
            span_copy(span_unquote(span_trim(line)), level->name, sizeof level->name);
        else
            rules_set(&level->rules, span_trim(key), value_strip(line), lines, report);
    }
    return report_add(report, max_int(lines->number, 1), 1,
                      "there is no '[map]' line before the map");
}

/* Sizes the board from the map's first row and its count of rows. */
static bool measure_map(struct level *level, struct lines lines, struct report *report)
{
    int rows = 0, columns = 0;
    for (struct span line; lines_next(&lines, &line); rows++) {
        if (rows == BOARD_MAX || line.length > BOARD_MAX)
            return report_add(report, lines.number, 1, "a map is at most %d by %d", BOARD_MAX,
                              BOARD_MAX);
        columns = rows == 0 ? (int)line.length : columns;
    }
    if (rows == 0)
        return report_add(report, lines.number, 1, "the map is empty");
    board_init(&level->board, rows, columns);
    return true;
}

static void parse_square(struct level *level, struct point at, char symbol, struct report *report)
{
    const char *arrow = memchr(ARROWS, symbol == 'V' ? 'v' : symbol, sizeof ARROWS);
    const char *known =
        symbol ? memchr(SYMBOLS, symbol == 'g' ? 'G' : symbol, sizeof SYMBOLS) : NULL;
    if (arrow && level->start_count == MAX_PLAYERS) {
        level_report(level, at, report, "a map holds at most four snakes");
    } else if (arrow) {
        level->starts[level->start_count++] = (struct start){at, (enum direction)(arrow - ARROWS)};
    } else if (known) {
        board_put(&level->board, at, (enum square_kind)(known - SYMBOLS));
    } else {
        char memory[80];
        struct buffer text = BUFFER_OF(memory);
        buffer_print(&text, "'%c' is not a map symbol; use . # @ G + ! ^ v < or >",
                     symbol ? symbol : '?');
        level_report(level, at, report, text.at);
    }
}

static void parse_map(struct level *level, struct lines *lines, struct report *report)
{
    int columns = level->board.columns;
    struct span line;
    for (int row = 0; lines_next(lines, &line); row++) {
        int length = min_int((int)line.length, columns);
        level->row_line[row] = lines->number;
        level->row_indent[row] = (int)(line.at - lines->start);
        for (int column = 0; column < length; column++)
            parse_square(level, point_at(row, column), line.at[column], report);
        if ((int)line.length != columns)
            report_add(report, lines->number, level->row_indent[row] + length + 1,
                       "this row is %d long, but the first is %d", (int)line.length, columns);
    }
}

static void check_gates(const struct level *level, struct report *report)
{
    const struct board *board = &level->board;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            struct point at = point_at(row, column);
            enum direction heading = UP;
            if (board_kind(board, at) != SQUARE_GATE)
                continue;
            if (board->count[SQUARE_GATE] != 2)
                level_report(level, at, report, "a map has two gates or none");
            else if (!board_gate_exit(board, at, &heading))
                level_report(level, at, report, "this gate has no way out");
        }
    }
}

/* Lays each starting body on a copy of the board, to see that it fits. */
static void check_starts(const struct level *level, struct report *report)
{
    struct board board = level->board;
    if (level->start_count == 0)
        level_report(level, point_at(0, 0), report,
                     "the map has no snake; draw its head as ^ v < or >");
    for (int i = 0; i < level->start_count; i++) {
        const struct start *start = &level->starts[i];
        struct point at = start->head;
        int laid = 0;
        for (; laid < level->rules.length && board_kind(&board, at) == SQUARE_FLOOR; laid++) {
            board_put(&board, at, SQUARE_SNAKE);
            at = board_neighbour(&board, at, direction_opposite(start->heading),
                                 level->rules.edges == EDGES_WRAP);
        }
        if (laid < level->rules.length)
            level_report(
                level, start->head, report,
                "the starting body is off the floor; clear the squares behind this head or "
                "lower 'length'");
    }
}

bool level_parse(struct level *level, struct span text, const struct rules *mode_rules,
                 struct report *report)
{
    struct report unheard = {0};
    if (!report)
        report = &unheard;
    int before = report->count;
    struct lines lines = lines_of(text);
    level_init(level, mode_rules, 0, 0);
    if (text.length > LEVEL_MAX_BYTES)
        return report_add(report, 0, 0, "a level is at most %d KiB", LEVEL_MAX_BYTES / 1024);
    if (!parse_header(level, &lines, report) || !measure_map(level, lines, report))
        return false;
    parse_map(level, &lines, report);
    check_gates(level, report);
    check_starts(level, report);
    return report->count == before;
}

void level_format(const struct level *level, struct buffer *out)
{
    if (level->name[0])
        buffer_print(out, "name = \"%s\"\n", level->name);
    rules_format(&level->rules, out);
    buffer_print(out, "[map]\n");
    for (int row = 0; row < level->board.rows; row++) {
        char line[BOARD_MAX + 1];
        for (int column = 0; column < level->board.columns; column++)
            line[column] = SYMBOLS[level->board.squares[row][column].kind];
        for (int i = 0; i < level->start_count; i++)
            if (level->starts[i].head.row == row)
                line[level->starts[i].head.column] = ARROWS[level->starts[i].heading];
        line[level->board.columns] = '\n';
        buffer_add(out, (struct span){line, (size_t)level->board.columns + 1});
    }
}

#include "snake/game/level.h"

#include <string.h>

#include "snake/base/ini.h"

#define NOT_A_SYMBOL "is not a map symbol; use . # @ G + ! ^ v < or >"

enum { SECOND_FORMAT = 2 };

/* With the first format of map that has each. Only a game can put those with none on the board. */
static const struct {
    char symbol;
    int format;
} SQUARES[SQUARE_KINDS] = {
    [SQUARE_FLOOR] = {'.', 1},  [SQUARE_APPLE] = {'+', 1},      [SQUARE_POISON] = {'!', 1},
    [SQUARE_WALL] = {'#', 1},   [SQUARE_FIXED_WALL] = {'@', 1}, [SQUARE_GATE] = {'G', 1},
    [SQUARE_BERRY] = {':', 2},  [SQUARE_STAR] = {'*', 2},       [SQUARE_BOX] = {'x', 2},
    [SQUARE_BRIDGE] = {'=', 2}, [SQUARE_BONUS] = {'$', 0},      [SQUARE_KEY] = {'k', 0},
    [SQUARE_LOCK] = {'L', 0},   [SQUARE_SKIN] = {'%', 0},       [SQUARE_STATUE] = {'&', 0},
    [SQUARE_SHIELD] = {'?', 0}, [SQUARE_MAGNET] = {'?', 0},     [SQUARE_DRILL] = {'?', 0},
    [SQUARE_CHILLI] = {'?', 0}, [SQUARE_SNOWFLAKE] = {'?', 0},  [SQUARE_SCISSORS] = {'?', 0},
    [SQUARE_EGG] = {'0', 0},
};
static const char ARROWS[DIRECTION_COUNT] = {'^', '>', 'v', '<'};

/* The second format's. Arrows on the ground are the keys of a number pad; capitals are bosses. */
static const char GROUNDS[GROUND_KINDS] = ".~8624oOm";
static const char ENEMIES[2 * ENEMY_KINDS + 1] = "bspfdBSPFD";

char level_symbol(enum square_kind kind)
{
    return SQUARES[kind].symbol;
}

enum ground level_ground_of(char symbol)
{
    const char *found = symbol ? strchr(GROUNDS, symbol) : NULL;
    return found ? (enum ground)(found - GROUNDS) : GROUND_PLAIN;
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

static void parse_name(struct level *level, struct span rest, int line, struct report *report)
{
    struct span name = ini_text(rest, line, report).value;
    struct span kept = span_first(name, LEVEL_NAME_CHARACTERS);
    if (!span_is_utf8(name))
        report_warn(report, line, 1, NOT_UTF8);
    else if (kept.length < name.length)
        report_warn(report, line, 1, "a name has at most %d characters", LEVEL_NAME_CHARACTERS);
    span_copy(kept, level->name, sizeof level->name);
}

/* A row of walls after "[map]" looks like a comment. `lines` is at that line. */
static void check_map_line(struct span rest, struct lines lines, struct report *report)
{
    static const char MESSAGE[] = "there is text after '[map]'; start the map on the next line";
    int number = lines.number, column = (int)(rest.at - lines.start) + 1;
    struct span others = rest, word = span_word(&others), next_row = span_of("");
    bool symbols = word.length > 1;
    for (size_t i = 0; i < word.length; i++)
        symbols &= word.at[i] && strchr(".+!#@Gg^>vV<", word.at[i]);
    lines_next(&lines, &next_row);
    if (ini_value(rest).value.length > 0)
        report_add(report, number, column, "%s", MESSAGE);
    else if (symbols && (others.length == 0 || word.length == next_row.length))
        report_warn(report, number, column, "%s", MESSAGE);
}

/* Reads up to and including the [map] line. False if there is none. */
static bool parse_header(struct level *level, struct lines *lines, struct report *report)
{
    for (struct ini_line line; ini_next(lines, &line);) {
        struct span value = ini_value(line.rest).value;
        if (line.kind == INI_SECTION && span_is(line.name, "map")) {
            check_map_line(line.rest, *lines, report);
            return true;
        }
        if (line.kind == INI_KEY && span_is(line.name, "name"))
            parse_name(level, line.rest, lines->number, report);
        else if (!span_is_utf8(line.name) || !span_is_utf8(value))
            report_add(report, lines->number, 1, NOT_UTF8);
        else if (line.kind == INI_KEY)
            rules_set(&level->rules, line.name, value, lines, report);
        else
            report_add(report, lines->number, 1, "expected 'key = value' or '[map]', not '%.*s'",
                       SPAN_ARGS(line.name));
    }
    return report_add(report, max_int(lines->number, 1), 1,
                      "there is no '[map]' line before the map");
}

/* A character of several bytes would put its whole row out, so these are looked for first. */
static bool is_ascii_map(struct lines lines, struct report *report)
{
    enum { ELLIPSIS = 0x2026 };
    int before = report->count;
    for (struct span row; lines_next(&lines, &row);) {
        while (row.length > 0 && (uint8_t)row.at[0] < 0x80)
            row = span_skip(row, 1);
        int column = (int)(row.at - lines.start) + 1;
        struct span character = span_first(row, 1);
        int code = row.length > 0 ? utf8_next(&row) : 0;
        if (code == UTF8_INVALID)
            report_add(report, lines.number, column, NOT_UTF8);
        else if (code == ELLIPSIS)
            report_add(report, lines.number, column,
                       "this is an ellipsis (…) where three dots belong; type them again, with the "
                       "editor's automatic corrections off");
        else if (code)
            report_add(report, lines.number, column, "'%.*s' (U+%04X) " NOT_A_SYMBOL,
                       SPAN_ARGS(character), (unsigned)code);
    }
    return report->count == before;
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

/* Floor for a character that is no kind of square in this format. */
static enum square_kind kind_of(char symbol, int format)
{
    for (enum square_kind kind = 0; kind < SQUARE_KINDS; kind++)
        if (SQUARES[kind].symbol == symbol && SQUARES[kind].format > 0 &&
            SQUARES[kind].format <= format)
            return kind;
    return SQUARE_FLOOR;
}

static void add_enemy(struct level *level, struct point at, int index, struct report *report)
{
    if (level->enemy_count == LEVEL_MAX_ENEMIES)
        level_report(level, at, report, "a map holds at most twelve enemies");
    else
        level->enemies[level->enemy_count++] =
            (struct enemy_start){at, (enum entity_kind)(index % ENEMY_KINDS), index >= ENEMY_KINDS};
}

static void report_symbol(const struct level *level, struct point at, char symbol,
                          bool in_second_format, struct report *report)
{
    char memory[120];
    struct buffer text = BUFFER_OF(memory);
    buffer_print(&text, "'%c' " NOT_A_SYMBOL, symbol ? symbol : '?');
    if (level->rules.format >= SECOND_FORMAT)
        buffer_print(&text, ", or one of : * x = %s %s", GROUNDS + 1, ENEMIES);
    else if (in_second_format)
        buffer_print(&text, " (it is one only with 'format = 2')");
    level_report(level, at, report, text.at);
}

static void parse_square(struct level *level, struct point at, char symbol, struct report *report)
{
    const char *arrow = memchr(ARROWS, symbol == 'V' ? 'v' : symbol, sizeof ARROWS);
    const char *enemy = symbol ? strchr(ENEMIES, symbol) : NULL;
    enum square_kind kind = kind_of(symbol == 'g' ? 'G' : symbol, level->rules.format);
    enum ground ground = level_ground_of(symbol);
    bool in_second_format = enemy || ground || kind_of(symbol, SECOND_FORMAT);
    if (arrow && level->start_count == MAX_PLAYERS)
        level_report(level, at, report, "a map holds at most four snakes");
    else if (arrow)
        level->starts[level->start_count++] = (struct start){at, (enum direction)(arrow - ARROWS)};
    else if (kind != SQUARE_FLOOR || symbol == '.')
        board_put(&level->board, at, kind);
    else if (!in_second_format || level->rules.format < SECOND_FORMAT)
        report_symbol(level, at, symbol, in_second_format, report);
    else if (enemy)
        add_enemy(level, at, (int)(enemy - ENEMIES), report);
    else
        board_put_ground(&level->board, at, ground);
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
    int before = report_errors(report);
    struct lines lines = lines_of(text);
    level_init(level, mode_rules, 0, 0);
    if (text.length > LEVEL_MAX_BYTES)
        return report_add(report, 0, 0, "a level is at most %d KiB", LEVEL_MAX_BYTES / 1024);
    if (parse_header(level, &lines, report) && is_ascii_map(lines, report) &&
        measure_map(level, lines, report)) {
        parse_map(level, &lines, report);
        check_gates(level, report);
        check_starts(level, report);
    }
    bool playable = report_errors(report) == before;
    report_foreign_format(report, text);
    return playable;
}

static void format_rules_and_map(const struct level *level, struct buffer *out)
{
    rules_format(&level->rules, out);
    buffer_print(out, "[map]\n");
    for (int row = 0; row < level->board.rows; row++) {
        char line[BOARD_MAX + 1];
        for (int column = 0; column < level->board.columns; column++) {
            enum square_kind kind = level->board.squares[row][column].kind;
            line[column] = (char)(kind == SQUARE_FLOOR ? GROUNDS[level->board.ground[row][column]]
                                                       : level_symbol(kind));
        }
        for (const struct enemy_start *enemy = level->enemies;
             enemy < level->enemies + level->enemy_count; enemy++)
            if (enemy->at.row == row)
                line[enemy->at.column] = ENEMIES[enemy->kind + ENEMY_KINDS * enemy->boss];
        for (int i = 0; i < level->start_count; i++)
            if (level->starts[i].head.row == row)
                line[level->starts[i].head.column] = ARROWS[level->starts[i].heading];
        line[level->board.columns] = '\n';
        buffer_add(out, (struct span){line, (size_t)level->board.columns + 1});
    }
}

void level_format(const struct level *level, struct buffer *out)
{
    if (level->name[0]) {
        buffer_print(out, "name = ");
        ini_write_text(level->name, out);
        buffer_print(out, "\n");
    }
    format_rules_and_map(level, out);
}

/* FNV-1a */
uint64_t level_hash(const struct level *level)
{
    char memory[2 * BOARD_MAX_SQUARES];
    struct buffer text = BUFFER_OF(memory);
    uint64_t hash = 0xcbf29ce484222325ULL;
    format_rules_and_map(level, &text);
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (uint8_t)memory[i]) * 0x100000001b3ULL;
    return hash;
}

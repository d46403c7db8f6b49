#include "score_row.h"

#include <string.h>

#include "snake/game/game.h"

const char *const COLUMNS[] = {"mode",   "initials", "score", "speed",
                               "length", "event",    "table", NULL};

struct header header_of(const struct csv_row *row, char separator)
{
    struct header header = {
        .line = row->line, .width = row->count, .written = row->written, .separator = separator};
    for (int column = 0; column < COLUMN_COUNT; column++)
        header.indexes[column] = -1;
    for (int index = 0; index < row->count; index++) {
        /* lines_of() drops the byte order mark of a file that was appended to another. */
        int column = span_choice(span_unquote(lines_of(row->cells[index]).rest), COLUMNS);
        if (column >= 0 && header.indexes[column] >= 0) {
            header.doubled = column >= EVENT ? header.doubled : COLUMNS[column];
        } else if (column >= 0) {
            header.indexes[column] = index;
            header.required += column < REQUIRED;
        }
    }
    return header;
}

static bool read_mode(struct span cell, int line, struct score *score, struct report *report)
{
    const char *names[MODE_COUNT + 1] = {0};
    for (enum mode_id mode = 0; mode < MODE_COUNT; mode++) {
        names[mode] = MODES[mode].name;
        score->mode = mode;
        if (span_is(cell, MODES[mode].name) || span_is(cell, MODES[mode].label))
            return true;
    }
    char memory[120];
    struct buffer allowed = BUFFER_OF(memory);
    buffer_list(&allowed, names);
    return report_add(report, line, 0, "mode must be %s, not '%.*s'", allowed.at, SPAN_ARGS(cell));
}

static bool read_speed(struct span cell, int line, struct score *score, struct report *report)
{
    int speed = cell.length ? speed_named(cell) : SPEED_NORMAL;
    score->speed = (enum speed_id)speed;
    if (speed >= 0)
        return true;
    const char *names[SPEED_COUNT + 1] = {0};
    char memory[80];
    struct buffer allowed = BUFFER_OF(memory);
    for (int i = 0; i < SPEED_COUNT; i++)
        names[i] = SPEEDS[i].name;
    buffer_list(&allowed, names);
    return report_add(report, line, 0, "speed must be %s, not '%.*s'", allowed.at, SPAN_ARGS(cell));
}

static bool has_variants(enum mode_id mode)
{
    return mode == MODE_DAILY || mode == MODE_CUSTOM;
}

/* In the other modes it is ignored, as an owner may have a column of that name for other ends. */
static bool read_table(struct span cell, int line, struct score *score, struct report *report)
{
    score->variant = 0;
    return !has_variants(score->mode) || variant_parse(cell, score->mode, &score->variant) ||
           report_add(report, line, 0, "table must be empty or %s, not '%.*s'",
                      score->mode == MODE_DAILY ? "such as day-2027-01-31"
                                                : "level- and 16 hexadecimal digits",
                      SPAN_ARGS(cell));
}

bool score_row_lacks_table(const struct header *header, const struct csv_row *row)
{
    struct score score;
    return read_mode(csv_cell(row, header->indexes[MODE]), 0, &score, NULL) &&
           has_variants(score.mode) && csv_cell(row, header->indexes[TABLE]).length == 0;
}

static bool read_initials(struct span cell, int line, struct score *score, struct report *report)
{
    struct span text = cell;
    uint32_t number;
    char padded[] = "000";
    if (text.length > 0 && text.at[0] == TEXT_GUARD[0]) {
        text = span_skip(text, 1);
    } else if (text.length < INITIALS && span_to_u32(text, &number)) {
        /* The game always writes three characters, so a spreadsheet has made this of 007. */
        memcpy(padded + INITIALS - text.length, text.at, text.length);
        text = span_of(padded);
    }
    return initials_parse(text, score->initials) ||
           report_add(report, line, 0,
                      "initials must be 1 to 3 of A to Z, 0 to 9, '.' and '-' (--- for nobody), "
                      "not '%.*s'",
                      SPAN_ARGS(cell));
}

static bool read_count(const struct header *header, const struct csv_row *row, enum column column,
                       int *count, struct report *report)
{
    struct span cell = csv_cell(row, header->indexes[column]);
    int most = column == POINTS ? MAX_SCORE : BOARD_MAX_SQUARES;
    if (csv_is_ambiguous(cell, header->separator)) {
        int digits = (int)cell.length - (int)strlen(".000");
        return report_add(report, row->line, 0,
                          "'%.*s' may mean %.*s or %.*s000; write the %s in plain digits",
                          SPAN_ARGS(cell), digits, cell.at, digits, cell.at, COLUMNS[column]);
    }
    return (cell.length == 0 && column >= REQUIRED) ||
           csv_count(cell, header->separator, most, count) ||
           report_add(report, row->line, 0,
                      "%s must be a whole number from 0 to %d in plain digits, not '%.*s'",
                      COLUMNS[column], most, SPAN_ARGS(cell));
}

int score_row_split_column(const struct header *header, const struct csv_row *row)
{
    static const enum column COUNTS[] = {POINTS, LENGTH};
    uint32_t number;
    for (int i = 0; header->separator == ',' && i < COUNT_OF(COUNTS); i++) {
        int index = header->indexes[COUNTS[i]];
        struct span high = csv_cell(row, index), low = csv_cell(row, index + 1);
        if (high.length <= 3 && span_to_u32(high, &number) && number > 0 &&
            low.at == high.at + high.length + 1 && low.length == 3 && span_to_u32(low, &number))
            return index;
    }
    return -1;
}

bool score_row_report_split(const struct csv_row *row, int index, struct report *report)
{
    return report_add(report, row->line, 0,
                      "this row has a cell too many, if '%.*s,%.*s' has a thousands comma; write "
                      "the number in plain digits, or else put both cells in quotes",
                      SPAN_ARGS(row->cells[index]), SPAN_ARGS(row->cells[index + 1]));
}

/* No snake gets longer than its score, unless by an owner's rules. An export's last column shows
 * that its cells are where they belong. */
static bool is_implausible(const struct header *header, const struct csv_row *row, int split,
                           const struct score *score)
{
    bool ends_rightly =
        header->indexes[EVENT] > split + 1 && csv_cell(row, header->indexes[EVENT]).length > 0;
    bool longer_than_fed = split + 1 == header->indexes[LENGTH] && score->mode != MODE_CUSTOM &&
                           score->length > score->points;
    return !ends_rightly && longer_than_fed;
}

/* Two ditto marks pair up as quotes, round the rows between them. */
static bool holds_a_row(struct span cell, char separator)
{
    struct lines lines = lines_of(cell);
    bool mode = false, number = false;
    for (struct span line, part; lines_next(&lines, &line);) {
        while (line.length > 0) {
            struct score score;
            span_split(&line, separator, &part);
            mode |= read_mode(span_trim(part), 0, &score, NULL);
            number |=
                part.length > 0 && csv_count(span_trim(part), separator, MAX_SCORE, &score.points);
        }
    }
    return mode && number &&
           (memchr(cell.at, '\n', cell.length) || memchr(cell.at, '\r', cell.length));
}

static bool is_ditto(struct span cell, char separator)
{
    static const char *const MARKS[] = {"\"\"", "''", "”", "“", "„", "″", "〃", "ditto", NULL};
    return span_choice(cell, MARKS) >= 0 || (cell.length == 1 && cell.at[0] == separator);
}

static bool read_cells(const struct header *header, const struct csv_row *row, struct score *score,
                       struct report *report)
{
    return read_mode(csv_cell(row, header->indexes[MODE]), row->line, score, report) &&
           read_speed(csv_cell(row, header->indexes[SPEED]), row->line, score, report) &&
           read_table(csv_cell(row, header->indexes[TABLE]), row->line, score, report) &&
           read_initials(csv_cell(row, header->indexes[INITIALS_COLUMN]), row->line, score,
                         report) &&
           read_count(header, row, POINTS, &score->points, report) &&
           read_count(header, row, LENGTH, &score->length, report);
}

/* Names the cause, where the cell that fails is only its symptom. */
static bool explain(const struct header *header, const struct csv_row *row, struct report *report)
{
    struct score score;
    for (int column = 0; column < EVENT; column++) {
        struct span cell = csv_cell(row, header->indexes[column]);
        if (!span_is_utf8(cell))
            return report_add(report, row->line, 0, NOT_UTF8);
        if (is_ditto(cell, header->separator))
            return report_add(report, row->line, 0, "the %s is a ditto mark; write the value out",
                              COLUMNS[column]);
    }
    if (row->count == 1 && memchr(row->cells[0].at, header->separator, row->cells[0].length))
        return report_add(report, row->line, 0,
                          "this row is quoted whole, so it is a single column");
    return read_cells(header, row, &score, report);
}

bool score_row_read(const struct header *header, const struct csv_row *row, struct score *score,
                    struct report *report)
{
    int split = score_row_split_column(header, row);
    if (row->fault)
        return report_add(report, row->line, 0, "%s", row->fault);
    for (int i = 0; i < row->count; i++)
        if (holds_a_row(row->cells[i], header->separator))
            return report_add(report, row->line, 0,
                              "a lone quote here swallows the rows up to the next one. If they are "
                              "ditto marks, write the value out");
    if (split >= 0 && (row->written > header->written || row->count > header->width))
        return score_row_report_split(row, split, report);
    if (row->count > header->width)
        return report_add(report, row->line, 0,
                          "this row has %d cells, and line %d names only %d columns", row->count,
                          header->line, header->width);
    if (!read_cells(header, row, score, NULL))
        return explain(header, row, report);
    if (split >= 0 &&
        (row->cells[split + 1].at[0] == '0' || is_implausible(header, row, split, score)))
        return score_row_report_split(row, split, report);
    score->apart = span_is(csv_cell(row, header->indexes[EVENT]), EVENT_ONLY);
    return true;
}

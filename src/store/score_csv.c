#include "snake/store/score_csv.h"

#include <string.h>

#include "csv.h"
#include "snake/game/game.h"

/* A spreadsheet would take -A1 for a formula, 007 for a number and 1-2 for a date. */
#define TEXT_GUARD "'"

enum column { MODE, INITIALS_COLUMN, POINTS, REQUIRED, SPEED = REQUIRED, LENGTH, COLUMN_COUNT };

static const char *const COLUMNS[] = {"mode", "initials", "score", "speed", "length", NULL};

struct header {
    int line, width;
    char separator;
    int indexes[COLUMN_COUNT]; /* -1 for a column that is not there */
    int required;              /* how many of those are */
    const char *doubled;
};

static void write_row(const struct score *score, struct buffer *out)
{
    bool plain = score->initials[0] >= 'A' && score->initials[0] <= 'Z';
    buffer_print(out, "%s,%s,%s%s,%d,%d,%s\n", MODES[score->mode].name, SPEEDS[score->speed].name,
                 plain ? "" : TEXT_GUARD, score->initials, score->points, score->length,
                 score->in_event ? "yes" : "no");
}

void score_csv_write(const struct scores *scores, struct buffer *out)
{
    buffer_print(out, "mode,speed,initials,score,length,event\n");
    for (enum mode_id mode = 0; mode < MODE_COUNT; mode++)
        for (enum speed_id speed = 0; speed < SPEED_COUNT; speed++)
            for (int i = 0; i < scores->count; i++)
                if (scores->entries[i].mode == mode && scores->entries[i].speed == speed)
                    write_row(&scores->entries[i], out);
}

static struct header header_of(const struct csv_row *row, char separator)
{
    struct header header = {.line = row->line, .width = row->count, .separator = separator};
    for (int column = 0; column < COLUMN_COUNT; column++)
        header.indexes[column] = -1;
    for (int index = 0; index < row->count; index++) {
        /* lines_of() drops the byte order mark of a file that was appended to another. */
        int column = span_choice(span_unquote(lines_of(row->cells[index]).rest), COLUMNS);
        if (column >= 0 && header.indexes[column] >= 0) {
            header.doubled = COLUMNS[column];
        } else if (column >= 0) {
            header.indexes[column] = index;
            header.required += column < REQUIRED;
        }
    }
    return header;
}

/* The first line with every required column, or else the one with most. Leaves `lines` after it. */
static struct header find_header(struct lines *lines)
{
    struct header best = {0};
    struct csv_row row;
    for (struct span line; best.required < REQUIRED && lines_next(lines, &line);) {
        /* Trimming has dropped the tabs of empty first columns. */
        line = (struct span){lines->start, (size_t)(line.at + line.length - lines->start)};
        for (const char *separator = ",;\t|"; *separator; separator++) {
            struct csv csv = {line, *separator, lines->number};
            struct header header = csv_next(&csv, &row) ? header_of(&row, *separator) : best;
            if (header.required > best.required)
                best = header;
        }
    }
    return best;
}

static bool check_header(const struct header *header, struct report *report)
{
    if (header->required == 0)
        return report_add(report, 0, 0,
                          "no line names the columns. Save it as CSV, with a first line such as "
                          "'mode,initials,score'");
    for (int column = 0; column < REQUIRED; column++)
        if (header->indexes[column] < 0)
            return report_add(report, header->line, 0,
                              "there is no column '%s'; mode, initials and score are required",
                              COLUMNS[column]);
    return !header->doubled ||
           report_add(report, header->line, 0, "two columns are named '%s'; rename or delete one",
                      header->doubled);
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
    return (cell.length == 0 && column >= REQUIRED) ||
           csv_count(cell, header->separator, most, count) ||
           report_add(report, row->line, 0,
                      "%s must be a whole number from 0 to %d in plain digits, not '%.*s'",
                      COLUMNS[column], most, SPAN_ARGS(cell));
}

static bool read_row(const struct header *header, const struct csv_row *row, struct score *score,
                     struct report *report)
{
    if (row->fault)
        return report_add(report, row->line, 0, "%s", row->fault);
    if (row->count > header->width)
        return report_add(report, row->line, 0,
                          "this row has %d cells, and line %d names only %d columns", row->count,
                          header->line, header->width);
    return read_mode(csv_cell(row, header->indexes[MODE]), row->line, score, report) &&
           read_speed(csv_cell(row, header->indexes[SPEED]), row->line, score, report) &&
           read_initials(csv_cell(row, header->indexes[INITIALS_COLUMN]), row->line, score,
                         report) &&
           read_count(header, row, POINTS, &score->points, report) &&
           read_count(header, row, LENGTH, &score->length, report);
}

bool score_csv_parse(struct span text, struct score_csv *score_csv, struct report *report)
{
    struct lines lines = lines_of(text);
    struct header header = find_header(&lines);
    memset(score_csv, 0, sizeof *score_csv);
    if (!check_header(&header, report))
        return false;

    struct csv csv = {lines.rest, header.separator, lines.number + 1};
    bool good = true;
    for (struct csv_row row; csv_next(&csv, &row);) {
        struct header another = header_of(&row, header.separator);
        struct score score = {0};
        if (another.required == REQUIRED && !row.fault) {
            header = another; /* files were joined */
            good &= check_header(&header, report);
        } else if (row.count == 0 && !row.fault) {
            continue;
        } else if (read_row(&header, &row, &score, report)) {
            scores_add(&score_csv->best, score);
            score_csv->rows++;
        } else {
            good = false;
        }
    }
    return good;
}

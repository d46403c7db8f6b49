#include "csv.h"

#include <string.h>

/* The next byte, or -1 at the end. Every kind of line ending reads as '\n'. */
static int peek(const struct csv *csv)
{
    if (csv->rest.length == 0)
        return -1;
    return csv->rest.at[0] == '\r' ? '\n' : (uint8_t)csv->rest.at[0];
}

static int take(struct csv *csv)
{
    int byte = peek(csv);
    bool pair = csv->rest.length >= 2 && memcmp(csv->rest.at, "\r\n", 2) == 0;
    csv->line += byte == '\n';
    csv->rest = span_skip(csv->rest, pair ? 2 : 1);
    return byte;
}

/* Goes past a quoted text, which may hold separators and line breaks. */
static bool skip_quoted(struct csv *csv)
{
    while (peek(csv) == '"') {
        take(csv);
        for (int byte; (byte = take(csv)) != '"';)
            if (byte < 0)
                return false;
    }
    return true;
}

static struct span take_cell(struct csv *csv, struct csv_row *row)
{
    while (peek(csv) == ' ')
        take(csv);
    const char *start = csv->rest.at;
    bool closed = skip_quoted(csv);
    const char *after_quotes = csv->rest.at;
    while (peek(csv) >= 0 && peek(csv) != '\n' && peek(csv) != csv->separator)
        take(csv);
    struct span cell = span_trim((struct span){start, (size_t)(csv->rest.at - start)});
    /* Text after the closing quote means that this was the opening one of a later cell. */
    if (!closed || (after_quotes != start && cell.at + cell.length != after_quotes))
        row->fault = "a quote is opened and not closed at the end of its cell. If it is a ditto "
                     "mark, write the value out";
    return span_is(cell, "''") ? cell : span_trim(span_unquote(cell)); /* that is a ditto mark */
}

bool csv_next(struct csv *csv, struct csv_row *row)
{
    if (peek(csv) < 0)
        return false;
    row->line = csv->line;
    row->count = 0;
    row->fault = NULL;
    int column = 0, last;
    do {
        struct span cell = take_cell(csv, row);
        if (column < CSV_MAX_CELLS)
            row->cells[column++] = cell;
        else if (cell.length > 0)
            row->fault = "a row has at most 256 cells";
        if (cell.length > 0)
            row->count = column;
    } while ((last = take(csv)) == csv->separator);
    row->written = column;
    row->ended = last == '\n';
    return true;
}

struct span csv_cell(const struct csv_row *row, int column)
{
    return column >= 0 && column < row->count ? row->cells[column] : span_of("");
}

/* Takes one of some texts off the end of `span`. */
static bool cut_ending(struct span *span, const char *const *endings)
{
    for (; *endings; endings++) {
        size_t length = strlen(*endings);
        if (span->length > length &&
            memcmp(span->at + span->length - length, *endings, length) == 0) {
            span->length -= length;
            return true;
        }
    }
    return false;
}

bool csv_is_ambiguous(struct span cell, char separator)
{
    /* Where the comma is the decimal mark, spreadsheets part the cells with semicolons. */
    const char *const doubtful[] = {separator == ';' ? ",000" : ".000", NULL};
    uint32_t number;
    return cut_ending(&cell, doubtful) && span_to_u32(cell, &number);
}

bool csv_count(struct span cell, char separator, int most, int *count)
{
    static const char *const FRACTIONS[] = {".0", ",0", ".00", ",00", NULL};
    static const char *const MARKS[] = {",", ".", " ", "'", "’", "\u00a0", "\u202f", "\xa0", NULL};
    if (csv_is_ambiguous(cell, separator))
        return false;
    cut_ending(&cell, FRACTIONS);
    int number;

    int64_t sum = 0, weight = 1;
    for (; cell.length > 3 && weight <= most; weight *= 1000) {
        uint32_t group;
        struct span head = (struct span){cell.at, cell.length - 3};
        if (!span_to_u32(span_skip(cell, head.length), &group) || !cut_ending(&head, MARKS))
            break;
        sum += group * weight;
        cell = head;
    }
    bool grouped = weight > 1;
    if (!span_to_int(cell, grouped, grouped ? 999 : most, &number) || sum + number * weight > most)
        return false;
    *count = (int)(sum + number * weight);
    return true;
}

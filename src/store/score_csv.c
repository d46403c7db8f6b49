#include "snake/store/score_csv.h"

#include <string.h>

#include "score_row.h"
#include "snake/game/game.h"

#define WRITTEN_HEADER "mode,speed,initials,score,length,event"

/* With a digit it may be a number or a date, as 1E5 and MAY1 are. */
static bool needs_guard(const char *player)
{
    return strpbrk(player, "0123456789") || strcmp(player, "TRUE") == 0 ||
           strcmp(player, "FALSE") == 0;
}

static void write_player(const struct score *score, struct buffer *out)
{
    buffer_print(out, ",%s%s,", needs_guard(score->player) ? TEXT_GUARD : "", score->player);
    if (score->rank)
        buffer_print(out, "%d", score->rank);
}

static void write_row(const struct score *score, bool names_table, bool names_player,
                      struct buffer *out)
{
    bool plain = score->initials[0] >= 'A' && score->initials[0] <= 'Z';
    buffer_print(out, "%s,%s,%s%s,%d,%d,%s%s%s", MODES[score->mode].name, SPEEDS[score->speed].name,
                 plain ? "" : TEXT_GUARD, score->initials, score->points, score->length,
                 score->apart      ? EVENT_ONLY
                 : score->in_event ? "yes"
                                   : "no",
                 names_table ? "," : "", variant_name(score->mode, score->variant).text);
    if (names_player)
        write_player(score, out);
    buffer_print(out, "\n");
}

struct replay_name replay_name_of(const struct score *score)
{
    struct replay_name name;
    struct buffer out = BUFFER_OF(name.text);
    buffer_print(&out, "%s-%s-%s-%d-game-%lu.replay", MODES[score->mode].name,
                 SPEEDS[score->speed].name, score->player[0] ? score->player : score->initials,
                 score->points, (unsigned long)score->sequence);
    return name;
}

void score_csv_write(const struct scores *scores, struct buffer *out)
{
    bool names_tables = false;
    for (int i = 0; i < scores->count; i++)
        names_tables |= scores->entries[i].variant != 0;
    buffer_print(out, WRITTEN_HEADER "%s%s\n", names_tables ? ",table" : "",
                 scores->contest.on ? ",player,rank" : "");
    for (const struct score *best = scores_next_table(scores, NULL, 1); best;) {
        struct table_id id = score_table_id(best);
        for (const struct score *score = best; score < scores->entries + scores->count; score++)
            if (table_id_compare(score_table_id(score), id) == 0)
                write_row(score, names_tables, scores->contest.on, out);
        best = scores_next_table(scores, &id, 1);
    }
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

/* Explains a file in which no header was found. */
static bool check_columns(struct span text, const struct header *header, struct report *report)
{
    struct lines lines = lines_of(text);
    for (struct span line; header->required < REQUIRED && lines_next(&lines, &line);) {
        for (const char *separator = ",;\t| "; *separator; separator++) {
            struct span rest = line, cell;
            struct csv_row row;
            span_split(&rest, '"', &cell); /* what stands in its first quotes, if it has any */
            span_split(&rest, '"', &cell);
            struct csv csv = {cell.length > 0 ? cell : line, *separator, lines.number};
            if (csv_next(&csv, &row) && header_of(&row, *separator).required == REQUIRED)
                return report_add(report, lines.number, 0,
                                  "%s, so it is a single column. Split it (in a spreadsheet, Text "
                                  "to Columns), and save it as CSV",
                                  *separator == ' ' ? "this row is parted by spaces"
                                                    : "this row is quoted whole");
        }
    }
    return check_header(header, report);
}

/* Lines above the header are titles, unless sorting has put a score there. */
static void check_above(struct span text, const struct header *header, struct report *report)
{
    struct csv csv = {lines_of(text).rest, header->separator, 1};
    struct score score;
    for (struct csv_row row; csv_next(&csv, &row) && row.line < header->line;)
        if (score_row_read(header, &row, &score, NULL))
            report_add(report, row.line, 0,
                       "this score stands above the names of the columns; move line %d to the top",
                       header->line);
}

/* The rows under one header. Some mistakes show only when they are compared. */
struct section {
    struct header header;
    int fewest_cells;
    bool events_filled;        /* as in an export */
    int speeds[CSV_MAX_CELLS]; /* in each column, the cells that name a speed less those that do
                                * not */
    bool has_other_speed[CSV_MAX_CELLS]; /* than the normal one */
    struct csv_row split;                /* the longest that may have a thousands comma */
};

static bool is_cut_short(const struct section *section, const struct csv_row *row)
{
    static const char *const BEGINNINGS[] = {"", "n", "y", "ye", NULL};
    const struct header *header = &section->header;
    struct span event = csv_cell(row, header->indexes[EVENT]);
    bool in_event = header->indexes[EVENT] + 1 == row->written && section->events_filled &&
                    span_choice(event, BEGINNINGS) >= 0;
    bool before_table =
        header->indexes[TABLE] + 1 == row->written && score_row_lacks_table(header, row);
    return !row->ended && (row->written < min_int(section->fewest_cells, header->width) ||
                           in_event || before_table);
}

static void section_add(struct section *section, const struct csv_row *row)
{
    const struct header *header = &section->header;
    struct span event = csv_cell(row, header->indexes[EVENT]);
    int split = score_row_split_column(header, row);
    section->fewest_cells = min_int(section->fewest_cells, row->written);
    section->events_filled &= span_is(event, "yes") || span_is(event, "no");
    if (split >= 0 && split + 1 != header->indexes[LENGTH] && row->written > section->split.written)
        section->split = *row;
    for (int i = 0; i < row->count; i++) {
        int speed = speed_named(row->cells[i]);
        section->speeds[i] += speed >= 0 ? 1 : -(row->cells[i].length > 0);
        section->has_other_speed[i] |= speed >= 0 && speed != SPEED_NORMAL;
    }
}

static void section_begin(struct section *section, struct header header)
{
    *section =
        (struct section){.header = header, .fewest_cells = CSV_MAX_CELLS, .events_filled = true};
}

static void section_end(const struct section *section, struct report *report)
{
    const struct header *header = &section->header;
    for (int i = 0; header->indexes[SPEED] < 0 && i < header->width; i++)
        if (section->speeds[i] > 0 && section->has_other_speed[i])
            report_add(report, header->line, 0,
                       "there is no column 'speed', but column %d holds speeds; name it 'speed'",
                       i + 1);
    if (section->split.written > section->fewest_cells)
        score_row_report_split(&section->split, score_row_split_column(header, &section->split),
                               report);
}

static void read_rows(struct csv csv, struct header first, struct score_csv *result,
                      struct report *report)
{
    struct section section;
    section_begin(&section, first);
    for (struct csv_row row; csv_next(&csv, &row);) {
        struct header another = header_of(&row, csv.separator);
        struct score score = {0};
        if (another.required == REQUIRED && !row.fault) { /* files were joined */
            section_end(&section, report);
            section_begin(&section, another);
            check_header(&another, report);
        } else if (row.count == 0 && !row.fault) {
            continue;
        } else if (!row.fault && is_cut_short(&section, &row)) {
            report_add(report, row.line, 0,
                       "this row is cut short, and the file with it. Copy the file again; or, if "
                       "the row is whole, end it with a line break");
        } else if (score_row_read(&section.header, &row, &score, report)) {
            section_add(&section, &row);
            scores_add(&result->best, score);
            result->rows++;
        }
    }
    section_end(&section, report);
}

bool score_csv_parse(struct span text, struct score_csv *result, struct report *report)
{
    struct lines lines = lines_of(text);
    struct header header = find_header(&lines);
    result->rows = 0;
    scores_init(&result->best);
    if (text.length > 0 && text.length < strlen(WRITTEN_HEADER) &&
        memcmp(text.at, WRITTEN_HEADER, text.length) == 0) {
        report_add(report, 1, 0, "the file is cut short in its first line; copy it again");
    } else if (check_columns(text, &header, report)) {
        check_above(text, &header, report);
        read_rows((struct csv){lines.rest, header.separator, lines.number + 1}, header, result,
                  report);
    }
    report_foreign_format(report, text);
    return report->count == 0;
}

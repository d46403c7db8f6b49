#include "snake/store/score_format.h"

#include <inttypes.h>

#include "snake/game/game.h"

static void write_table(struct table_id table, struct buffer *out)
{
    buffer_print(out, "%s%s%s %s", MODES[table.mode].name, table.variant ? ":" : "",
                 variant_name(table.mode, table.variant).text, SPEEDS[table.speed].name);
}

static bool read_table(struct span *rest, struct table_id *table)
{
    struct span variant = span_word(rest), name;
    span_split(&variant, ':', &name);
    int mode = mode_named(name), speed = speed_named(span_word(rest));
    *table = (struct table_id){(enum mode_id)mode, (enum speed_id)speed, 0};
    return mode >= 0 && speed >= 0 && variant_parse(variant, table->mode, &table->variant);
}

void score_write(const struct score *score, struct buffer *out)
{
    write_table(score_table_id(score), out);
    buffer_print(out, " %s %d %d", score->initials, score->points, score->length);
}

bool score_read(struct span *rest, struct score *score)
{
    struct table_id table;
    bool known = read_table(rest, &table);
    *score = (struct score){.mode = table.mode, .speed = table.speed, .variant = table.variant};
    return known && initials_parse(span_word(rest), score->initials) &&
           span_to_int(span_word(rest), 0, MAX_SCORE, &score->points) &&
           span_to_int(span_word(rest), 0, BOARD_MAX_SQUARES, &score->length);
}

/* Takes the next word off `rest` only if it is this one. */
static bool take(struct span *rest, const char *word)
{
    struct span after = *rest;
    bool found = span_is(span_word(&after), word);
    if (found)
        *rest = after;
    return found;
}

void contest_write(const struct contest *contest, struct buffer *out)
{
    write_table(contest->table, out);
    if (contest->seeded)
        buffer_print(out, " seed %" PRIu32, contest->seed);
    if (contest->seconds)
        buffer_print(out, " seconds %d", contest->seconds);
    buffer_print(out, "%s%s \"%s\"", contest->no_pause ? " no_pause" : "",
                 contest->tickets ? " tickets" : "", contest->name);
}

bool contest_read(struct span rest, struct contest *contest)
{
    struct contest read = {.on = true};
    if (!read_table(&rest, &read.table) || !contest_allows_mode(read.table.mode))
        return false;
    read.seeded = take(&rest, "seed");
    if (read.seeded && !span_to_u32(span_word(&rest), &read.seed))
        return false;
    if (take(&rest, "seconds") &&
        !span_to_int(span_word(&rest), MIN_CONTEST_SECONDS, MAX_CONTEST_SECONDS, &read.seconds))
        return false;
    read.no_pause = take(&rest, "no_pause");
    read.tickets = take(&rest, "tickets");
    rest = span_trim(rest);
    if (rest.length < 2 || rest.at[0] != '"' || rest.at[rest.length - 1] != '"' ||
        !contest_set_name(&read, (struct span){rest.at + 1, rest.length - 2}))
        return false;
    *contest = read;
    return true;
}

struct contest_description contest_describe(const struct contest *contest)
{
    struct contest_description description;
    struct buffer out = BUFFER_OF(description.text);
    struct table_id table = contest->table;
    buffer_print(&out, "%s%s%s, %s", contest->name, contest->name[0] ? ": " : "",
                 table.variant ? variant_name(table.mode, table.variant).text
                               : MODES[table.mode].name,
                 SPEEDS[table.speed].name);
    if (contest->seeded)
        buffer_print(&out, ", seed %" PRIu32, contest->seed);
    if (contest->seconds)
        buffer_print(&out, ", time cap %d s", contest->seconds);
    buffer_print(&out, "%s%s", contest->no_pause ? ", no pausing" : "",
                 contest->tickets ? ", tickets" : "");
    return description;
}

static void write_contest_line(const struct contest *contest, struct buffer *out)
{
    if (!contest->on)
        return;
    buffer_print(out, "contest ");
    contest_write(contest, out);
    buffer_print(out, "\n");
}

static void write_score_line(const struct score *score, struct buffer *out)
{
    buffer_print(out, "score ");
    score_write(score, out);
    buffer_print(out, " %" PRIu32 "%s%s%s%s%s\n", score->sequence, score->in_event ? " event" : "",
                 score->apart ? " apart" : "", score->archived ? " archived" : "",
                 score->player[0] ? " player " : "", score->player);
}

static bool read_score_line(struct scores *scores, struct span rest)
{
    struct score score;
    if (!score_read(&rest, &score) || !span_to_u32(span_word(&rest), &score.sequence))
        return false;
    score.in_event = take(&rest, "event");
    score.apart = take(&rest, "apart");
    score.archived = take(&rest, "archived");
    if ((take(&rest, "player") && !player_parse(span_word(&rest), score.player)) ||
        span_trim(rest).length > 0)
        return false;
    scores_insert(scores, score);
    return true;
}

void scores_write_lines(const struct scores *scores, struct buffer *out)
{
    buffer_print(out, "sequence %" PRIu32 "\n", scores->last_sequence);
    if (scores->event)
        buffer_print(out, "event\n");
    write_contest_line(&scores->contest, out);
    for (int i = 0; i < scores->count; i++)
        write_score_line(&scores->entries[i], out);
}

bool scores_read_line(struct scores *scores, struct span key, struct span rest)
{
    if (span_is(key, "event") && rest.length == 0)
        return scores->event = true;
    if (span_is(key, "contest"))
        return contest_read(rest, &scores->contest) && (scores->event = true);
    if (span_is(key, "sequence"))
        return span_to_u32(rest, &scores->last_sequence);
    return span_is(key, "score") && read_score_line(scores, rest);
}

void event_write(const struct scores *scores, struct buffer *out)
{
    document_begin(out, EVENT_KIND, EVENT_VERSION);
    write_contest_line(&scores->contest, out);
    for (int i = 0; i < scores->count; i++)
        if (scores->entries[i].in_event)
            write_score_line(&scores->entries[i], out);
    document_end(out);
}

void event_read_body(struct scores *scores, struct lines body)
{
    scores_init(scores);
    for (struct span line; lines_next(&body, &line);) {
        struct span key = span_word(&line);
        scores_read_line(scores, key, span_trim(line));
    }
    scores->event = false;
    scores_rank(scores);
}

enum document_state event_read(struct scores *scores, struct span text, struct report *report)
{
    struct lines body;
    enum document_state state = document_open(text, EVENT_KIND, EVENT_VERSION, &body, report);
    event_read_body(scores, state == DOCUMENT_VALID ? body : lines_of(span_of("")));
    return state;
}

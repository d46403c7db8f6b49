/* Writes all that the leaderboard page may know. It is written as it goes: as json-c's objects, a
 * large contest would take a megabyte of the game's memory. */
#include "snake/frontend/leaderboard.h"

#include <inttypes.h>
#include <string.h>

#include "snake/base/version.h"
#include "snake/os/json.h"
#include "snake/screen/translate.h"

enum { FORMAT_VERSION = 1 };

const struct page_word PAGE_WORDS[] = {
    {"name", N_("Name")},
    {"score", N_("Score")},
    {"length", N_("Length")},
    {"players", N_("Players")},
    {"seconds", N_("Time cap")},
    {"seeded", N_("Same game for all")},
    {"no_pause", N_("No pauses")},
    {"winners", N_("Winners")},
    {"live", N_("Live scores")},
    {"lost", N_("No connection to the cabinet")},
    {"find", N_("Find your name")},
    {"not_found", N_("No such name")},
    {"empty", N_("No scores yet")},
    {"scan", N_("Scan with your phone")},
    {0},
};

struct writer {
    FILE *out;
    const struct session *session;
    enum language language;
    bool after_value; /* so a comma comes next */
};

/* `key` is NULL in an array. */
static void put_raw(struct writer *writer, const char *key, const char *value)
{
    if (writer->after_value)
        fputc(',', writer->out);
    if (key)
        fprintf(writer->out, "\"%s\":", key);
    fputs(value, writer->out);
    writer->after_value = true;
}

static void put_text(struct writer *writer, const char *key, const char *text)
{
    json_object *string = json_object_new_string(text);
    const char *quoted = string ? json_text(string) : NULL;
    put_raw(writer, key, quoted ? quoted : "\"\"");
    json_object_put(string);
}

static void begin(struct writer *writer, const char *key, const char *bracket)
{
    put_raw(writer, key, bracket);
    writer->after_value = false;
}

static void end(struct writer *writer, const char *brackets)
{
    fputs(brackets, writer->out);
    writer->after_value = true;
}

/* By its id the page follows an entry: a game, or in a contest a player from game to game. */
static void put_table(struct writer *writer, const char *id, const char *title,
                      const struct score *const *scores, int count)
{
    bool of_players = strcmp(id, "podium") == 0 || strcmp(id, "ranking") == 0;
    begin(writer, NULL, "{");
    put_text(writer, "id", id);
    put_text(writer, "title", title);
    begin(writer, "entries", "[");
    for (int i = 0; i < count; i++) {
        const struct score *score = scores[i];
        const char *name = score->player[0] ? score->player : score->initials;
        begin(writer, NULL, "{");
        put_text(writer, "id",
                 of_players && score->player[0] ? name : FORMAT("#%" PRIu32, score->sequence));
        put_text(writer, "name", player_is_ticket(score->player) ? FORMAT("#%s", name) : name);
        put_raw(writer, "score", FORMAT("%d", score->points));
        put_raw(writer, "length", FORMAT("%d", score->length));
        end(writer, "}");
    }
    end(writer, "]}");
}

/* The event's while there is one. Returns how many. */
static int put_top_tens(struct writer *writer)
{
    const struct scores *scores = &writer->session->records->scores;
    int count = 0;
    struct table_id id;
    for (const struct score *best = scores_next_table(scores, NULL, 1); best;
         best = scores_next_table(scores, &id, 1)) {
        struct phrase memory;
        struct buffer title = BUFFER_OF(memory.text);
        id = score_table_id(best);
        struct table table = (scores->event ? scores_event_table : scores_table)(scores, id);
        if (table.count == 0 || !arcade_public_table(writer->session->arcade, id, &title))
            continue;
        put_table(writer, FORMAT("%d-%d-%" PRIx64, id.mode, id.speed, id.variant), title.at,
                  table.entries, table.count);
        count++;
    }
    return count;
}

static void put_ranking(struct writer *writer)
{
    const struct scores *scores = &writer->session->records->scores;
    const struct score *bests[MOST_PLAYERS_ON_THE_PAGE];
    struct phrase memory;
    struct buffer title = BUFFER_OF(memory.text);
    arcade_public_table(writer->session->arcade, scores->contest.table, &title);
    put_table(writer, "ranking", title.at, bests,
              scores_ranking(scores, 1, COUNT_OF(bests), bests));
}

/* It stands until the next event begins. Returns whether there is one. */
static bool put_podium(struct writer *writer)
{
    const struct records *records = writer->session->records;
    const struct podium *podium = &records->podium;
    if (records->scores.event || podium->players == 0)
        return false;
    const struct score *places[PODIUM_PLACES];
    for (int i = 0; i < PODIUM_PLACES; i++)
        places[i] = &podium->places[i];
    put_table(writer, "podium", podium->contest.name, places,
              min_int(podium->players, PODIUM_PLACES));
    return true;
}

static void put_tables(struct writer *writer)
{
    begin(writer, "tables", "[");
    if (writer->session->records->scores.contest.on) {
        put_ranking(writer);
    } else {
        bool has_podium = put_podium(writer);
        if (put_top_tens(writer) == 0 && !has_podium)
            put_table(writer, "none", "", NULL, 0);
    }
    end(writer, "]");
}

/* Never the seed, with which a player could practise at home. */
static void put_rules(struct writer *writer, const struct scores *scores)
{
    begin(writer, "contest", "{");
    put_raw(writer, "seconds", FORMAT("%d", scores->contest.seconds));
    put_raw(writer, "seeded", scores->contest.seeded ? "true" : "false");
    put_raw(writer, "no_pause", scores->contest.no_pause ? "true" : "false");
    put_raw(writer, "players", FORMAT("%d", scores->players));
    end(writer, "}");
}

static void put_heading(struct writer *writer)
{
    const struct records *records = writer->session->records;
    const struct contest *contest = &records->scores.contest;
    const char *kind = contest->on ? "contest" : records->scores.event ? "event" : "all-time";
    const char *title = records->scores.event ? N_("This event") : N_("Top ten");
    put_text(writer, "kind", kind);
    put_text(writer, "cabinet", settings_text(&records->settings, SETTING_NAME));
    put_text(writer, "title",
             contest->on && contest->name[0] ? contest->name : translate(writer->language, title));
    if (contest->on)
        put_rules(writer, &records->scores);
}

static void put_words(struct writer *writer)
{
    begin(writer, "words", "{");
    for (const struct page_word *word = PAGE_WORDS; word->key; word++)
        put_text(writer, word->key, translate(writer->language, word->english));
    end(writer, "}");
}

static void put_address(struct writer *writer, const struct web_address *address)
{
    put_text(writer, "address", address->text);
    begin(writer, "qr", "[");
    for (int y = 0; y < QR_SIDE && address->state == WEB_SERVED; y++) {
        char row[QR_SIDE + 1] = "";
        for (int x = 0; x < QR_SIDE; x++)
            row[x] = address->qr[y] >> x & 1 ? '1' : '0';
        put_text(writer, NULL, row);
    }
    end(writer, "]");
}

void leaderboard_write(const struct session *session, const struct web_address *address, FILE *out)
{
    const struct records *records = session->records;
    struct writer writer = {
        out, session, (enum language)settings_number(&records->settings, SETTING_LANGUAGE), false};
    begin(&writer, NULL, "{");
    put_raw(&writer, "version", FORMAT("%d", FORMAT_VERSION));
    put_text(&writer, "release", SNAKE_VERSION);
    put_text(&writer, "language", settings_text(&records->settings, SETTING_LANGUAGE));
    put_heading(&writer);
    put_words(&writer);
    put_address(&writer, address);
    put_tables(&writer);
    end(&writer, "}\n");
}

#include "snake/store/change.h"

#include "snake/os/calendar.h"
#include "snake/store/record_format.h"

void change_write_setting(enum setting_id id, const char *text, struct buffer *out)
{
    buffer_print(out, "setting %s %s", SETTINGS[id].section, SETTINGS[id].key);
    if (text)
        buffer_print(out, " \"%s\"", text);
}

static bool apply_setting(struct span rest, struct store *store, struct records *records,
                          struct buffer *said)
{
    struct span section = span_word(&rest), key = span_word(&rest), text = span_trim(rest);
    int id = setting_named(section, key, 0, NULL);
    struct setting_value value = {0};
    if (id < 0 || (text.length > 0 && !setting_parse(id, span_unquote(text), &value)))
        return false;
    records->settings.layers[ORIGIN_MENU].values[id] = value;
    store_save(store, RECORD_SETTINGS, records);
    buffer_print(said, "%s.%s ", SETTINGS[id].section, SETTINGS[id].key);
    if (value.set)
        buffer_print(said, "is set to '%s'.", value.text);
    else
        buffer_print(said, "follows the config file again.");
    if (settings_origin(&records->settings, id) == ORIGIN_FLAG)
        buffer_print(said, " But the running game was started with a flag, which wins.");
    return true;
}

void change_write_event(bool running, struct buffer *out)
{
    buffer_print(out, "event %s", VALUE_SWITCH[running]);
}

void change_write_contest(const struct contest *contest, struct buffer *out)
{
    buffer_print(out, "event %s ", VALUE_SWITCH[true]);
    contest_write(contest, out);
}

static bool apply_event(struct span rest, struct store *store, struct records *records,
                        struct buffer *said)
{
    struct contest contest = {0};
    int running = span_choice(span_word(&rest), VALUE_SWITCH);
    if (running < 0 || (span_trim(rest).length > 0 && !(running && contest_read(rest, &contest))))
        return false;
    int games = scores_event_games(&records->scores),
        kept = store_keep_event(store, &records->scores);
    if (kept < 0)
        return false;
    buffer_print(said, "%s",
                 running                 ? "A new event has begun."
                 : records->scores.event ? "The event has ended."
                                         : "No event was running.");
    if (contest.on)
        buffer_print(said, " It is a contest (%s).", contest_describe(&contest).text);
    if (kept > 0)
        buffer_print(said,
                     " The %s %d %s in %s/" EVENT_PATH " (see: snake-kiosk scores --event %d).",
                     running ? "last one's" : "event's", games,
                     games == 1 ? "game is" : "games are", store_folder(store), kept, kept);
    if (kept > 0) {
        records->last_event = kept;
        records->podium = scores_podium(&records->scores);
    }
    scores_set_event(&records->scores, running);
    records->scores.contest = contest;
    store_save_sparing_replays(store, records);
    return true;
}

const char *const BOOKS_JOBS[] = {"collect", "clear-credits", "forget-switches", NULL};

void change_write_books(enum books_job job, struct buffer *out)
{
    buffer_print(out, "books %s", BOOKS_JOBS[job]);
}

static void collect(struct records *records, struct buffer *said)
{
    const struct collection *made = &records->takings.collections[0];
    time_t now = time(NULL);
    bool dated =
        calendar_is_trusted("", now) || settings_number(&records->settings, SETTING_TRUST_CLOCK);
    takings_collect(&records->takings, dated ? calendar_day(now) : NO_DAY);
    buffer_print(said, "Collection %d: ", made->number);
    cash_write(&made->cash, said);
    buffer_print(said, ".");
}

static bool apply_books(struct span rest, struct store *store, struct records *records,
                        struct buffer *said)
{
    int job = span_choice(span_trim(rest), BOOKS_JOBS);
    if (job == BOOKS_COLLECT) {
        collect(records, said);
    } else if (job == BOOKS_CLEAR_CREDITS) {
        buffer_print(said, "Credits cleared: %d.", records->credits.credits);
        records->credits = (struct credits){0};
    } else if (job == BOOKS_FORGET_SWITCHES) {
        buffer_print(said, "No coin switch is chosen now, so any coin input counts.");
        records->coin_switches = (struct coin_switches){0};
    } else {
        return false;
    }
    store_save(store, job == BOOKS_FORGET_SWITCHES ? RECORD_COIN_SWITCHES : RECORD_AUDITS, records);
    return true;
}

void change_write_import(const struct score_csv *score_csv, struct buffer *out)
{
    buffer_print(out, "import %d", score_csv->rows);
    for (int i = 0; i < score_csv->best.count; i++) {
        const struct score *score = &score_csv->best.entries[i];
        buffer_print(out, " ");
        score_write(score, out);
    }
}

static void list_displaced(const struct merge_result *merged, struct buffer *said)
{
    enum { MOST_LISTED = 500 };
    buffer_print(said, "\nPushed off a top ten. The replay of game N, if it had one, is kept "
                       "as replays/N.replay:\n");
    for (int i = 0; i < min_int(merged->displaced_count, MOST_LISTED); i++) {
        const struct score *score = &merged->displaced[i];
        buffer_print(said, "  %s%s%s, %s: %s %d, length %d, game %lu\n", MODES[score->mode].name,
                     score->variant ? " " : "", variant_name(score->mode, score->variant).text,
                     SPEEDS[score->speed].name, score->initials, score->points, score->length,
                     (unsigned long)score->sequence);
    }
    if (merged->displaced_count > MOST_LISTED)
        buffer_print(said, "  and %d more\n", merged->displaced_count - MOST_LISTED);
}

static bool apply_import(struct span rest, struct store *store, struct records *records,
                         struct buffer *said)
{
    static struct scores others; /* too large for the stack */
    scores_init(&others);
    int rows;
    if (!span_to_int(span_word(&rest), 0, SCORE_CSV_MAX_BYTES, &rows))
        return false;
    while (span_trim(rest).length > 0) {
        struct score score;
        if (!score_read(&rest, &score))
            return false;
        scores_add(&others, score);
    }
    struct merge_result merged = scores_merge(&records->scores, &others);
    store_save_sparing_replays(store, records);
    buffer_print(said, "%d added, %d already there, %d below the top ten.", merged.added,
                 merged.known, rows - merged.added - merged.known);
    if (merged.displaced_count > 0)
        list_displaced(&merged, said);
    return true;
}

bool change_apply(struct span change, struct store *store, struct records *records,
                  struct buffer *said)
{
    struct span name = span_word(&change);
    if (span_is(name, "setting"))
        return apply_setting(change, store, records, said);
    if (span_is(name, "event"))
        return apply_event(change, store, records, said);
    if (span_is(name, "books"))
        return apply_books(change, store, records, said);
    return span_is(name, "import") && apply_import(change, store, records, said);
}

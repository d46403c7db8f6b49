#include "snake/store/record_format.h"

#include "books_format.h"
#include "snake/game/game.h"

struct format {
    const char *name; /* of the file, and its kind */
    int version;
    void (*write)(const struct records *records, struct buffer *out);
    /* Takes one line, whose first word is `key`. False if it makes no sense. */
    bool (*read)(struct records *records, struct span key, struct span rest);
};

static void write_scores(const struct records *records, struct buffer *out)
{
    scores_write_lines(&records->scores, out);
}

static bool read_scores(struct records *records, struct span key, struct span rest)
{
    return scores_read_line(&records->scores, key, rest);
}

/* Seats, mappings and coin switches. A line of any of them ends with its controller's model and
 * port. */

static bool read_identity(struct span rest, struct identity *identity)
{
    span_copy(span_word(&rest), identity->model, sizeof identity->model);
    span_copy(span_trim(rest), identity->port, sizeof identity->port);
    return identity->model[0] != '\0';
}

static void write_seats(const struct records *records, struct buffer *out)
{
    const struct reservations *all = &records->seats.reservations;
    for (const struct reservation *entry = all->entries; entry < all->entries + all->count; entry++)
        buffer_print(out, "seat %d %s %s\n", entry->seat + 1, entry->identity.model,
                     entry->identity.port);
}

static bool read_seat(struct records *records, struct span key, struct span rest)
{
    struct reservations *all = &records->seats.reservations;
    struct reservation entry = {0};
    if (!span_is(key, "seat") || all->count == MAX_RESERVATIONS ||
        !span_to_int(span_word(&rest), 1, MAX_PLAYERS, &entry.seat) ||
        !read_identity(rest, &entry.identity))
        return false;
    entry.seat--;
    all->entries[all->count++] = entry;
    return true;
}

static void write_mappings(const struct records *records, struct buffer *out)
{
    const struct mappings *all = &records->mappings;
    for (const struct mapping *entry = all->entries; entry < all->entries + all->count; entry++) {
        buffer_print(out, "mapping %d", entry->key_set + 1);
        for (int action = 0; action < MAPPED_ACTIONS; action++)
            buffer_print(out, " %s=%d", ACTION_NAMES[action], entry->controls[action]);
        buffer_print(out, " %s %s\n", entry->identity.model, entry->identity.port);
    }
}

static bool read_mapping(struct records *records, struct span key, struct span rest)
{
    struct mapping mapping = {0};
    if (!span_is(key, "mapping") ||
        !span_to_int(span_word(&rest), 1, MAX_PLAYERS, &mapping.key_set))
        return false;
    mapping.key_set--;
    for (int action = 0; action < MAPPED_ACTIONS; action++) {
        struct span number = span_word(&rest), name;
        int control;
        if (!span_split(&number, '=', &name) || !span_is(name, ACTION_NAMES[action]) ||
            !span_to_int(number, 0, CONTROL_END - 1, &control))
            return false;
        mapping.controls[action] = (uint16_t)control;
    }
    if (!read_identity(rest, &mapping.identity))
        return false;
    mappings_put(&records->mappings, &mapping);
    return true;
}

static void write_coin_switches(const struct records *records, struct buffer *out)
{
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        const struct coin_switch *entry = &records->coin_switches.slots[slot];
        if (entry->control != CONTROL_NONE)
            buffer_print(out, "slot %d %d %d %s %s\n", slot + 1, entry->coins, entry->control,
                         entry->identity.model, entry->identity.port);
    }
}

static bool read_coin_switch(struct records *records, struct span key, struct span rest)
{
    struct coin_switch entry = {0};
    int slot, control;
    if (!span_is(key, "slot") || !span_to_int(span_word(&rest), 1, COIN_SLOTS, &slot) ||
        !span_to_int(span_word(&rest), 1, MOST_COINS_A_PULSE, &entry.coins) ||
        !span_to_int(span_word(&rest), 1, CONTROL_END - 1, &control) ||
        !read_identity(rest, &entry.identity))
        return false;
    entry.control = (uint16_t)control;
    coin_switches_choose(&records->coin_switches, slot - 1, entry);
    return true;
}

/* What was changed in the service menu: a line of section, key and quoted value for each. */

static void write_settings(const struct records *records, struct buffer *out)
{
    const struct setting_value *values = records->settings.layers[ORIGIN_MENU].values;
    for (int id = 0; id < SETTING_COUNT; id++)
        if (values[id].set)
            buffer_print(out, "%s %s \"%s\"\n", SETTINGS[id].section, SETTINGS[id].key,
                         values[id].text);
}

static bool read_setting(struct records *records, struct span section, struct span rest)
{
    struct span key = span_word(&rest);
    return setting_assign(&records->settings.layers[ORIGIN_MENU], section, key,
                          span_unquote(span_trim(rest)), 0, NULL);
}

/* The stars: a line for each stage that has any. */

static const char *const STAR_NAMES[STARS_A_STAGE + 1] = {"cleared", "quick", "found", NULL};

static void write_stars(const struct records *records, struct buffer *out)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        unsigned stars = records->stars.stages[stage];
        if (!stars)
            continue;
        buffer_print(out, "stage %d", stage + 1);
        for (int star = 0; star < STARS_A_STAGE; star++)
            if (stars & 1U << star)
                buffer_print(out, " %s", STAR_NAMES[star]);
        buffer_print(out, "\n");
    }
}

static bool read_stars(struct records *records, struct span key, struct span rest)
{
    int number;
    unsigned stars = 0;
    if (!span_is(key, "stage") || !span_to_int(span_word(&rest), 1, STAGE_COUNT, &number))
        return false;
    for (struct span word; (word = span_word(&rest)).length > 0;) {
        int star = span_choice(word, STAR_NAMES);
        if (star < 0)
            return false;
        stars |= 1U << star;
    }
    stars_add(&records->stars, number - 1, stars);
    return true;
}

static const struct format FORMATS[] = {
    [RECORD_SCORES] = {"scores", 2, write_scores, read_scores},
    [RECORD_SEATS] = {"seats", 1, write_seats, read_seat},
    [RECORD_MAPPINGS] = {"mappings", 1, write_mappings, read_mapping},
    [RECORD_SETTINGS] = {"settings", 1, write_settings, read_setting},
    [RECORD_AUDITS] = {"books", 2, books_write, books_read},
    [RECORD_COIN_SWITCHES] = {"coin-switches", 1, write_coin_switches, read_coin_switch},
    [RECORD_STARS] = {"stars", 1, write_stars, read_stars},
    [RECORD_OLD_CREDITS] = {"credits", 1, NULL, books_read_old_credits},
};

const char *record_name(enum record record)
{
    return FORMATS[record].name;
}

int record_version(enum record record)
{
    return FORMATS[record].version;
}

void record_write(enum record record, const struct records *records, struct span unknown,
                  struct buffer *out)
{
    document_begin(out, FORMATS[record].name, FORMATS[record].version);
    buffer_add(out, unknown); /* first, so that what was changed since wins over them */
    FORMATS[record].write(records, out);
    document_end(out);
}

bool record_is_old_books(struct span text)
{
    struct lines body;
    return document_open(text, record_name(RECORD_AUDITS), 1, &body, NULL) == DOCUMENT_VALID;
}

enum document_state record_read(enum record record, struct records *records, struct span text,
                                struct buffer *unknown, struct report *report)
{
    const struct format *format = &FORMATS[record];
    struct lines body;
    enum document_state state = document_open(text, format->name, format->version, &body, report);
    for (struct span line; state == DOCUMENT_VALID && lines_next(&body, &line);) {
        struct span rest = line, key = span_word(&rest);
        if (!format->read(records, key, span_trim(rest)) && unknown) {
            buffer_add(unknown, line);
            buffer_add(unknown, span_of("\n"));
        }
    }
    if (record == RECORD_SCORES)
        scores_prune(&records->scores);
    if (record == RECORD_AUDITS && record_is_old_books(text)) /* which knew no collections */
        records->takings.uncollected = records->takings.all_time;
    return state;
}

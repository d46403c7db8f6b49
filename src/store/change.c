#include "snake/store/change.h"

#include "snake/store/record_format.h"

void change_write_setting(enum setting_id id, const char *text, struct buffer *out)
{
    buffer_print(out, "setting %s %s", SETTINGS[id].section, SETTINGS[id].key);
    if (text)
        buffer_print(out, " \"%s\"", text);
}

static bool apply_setting(struct span rest, struct records *records, struct buffer *said)
{
    struct span section = span_word(&rest), key = span_word(&rest), text = span_trim(rest);
    int id = setting_named(section, key, 0, NULL);
    struct setting_value value = {0};
    if (id < 0 || (text.length > 0 && !setting_parse(id, span_unquote(text), &value)))
        return false;
    records->settings.layers[ORIGIN_MENU].values[id] = value;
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

static bool apply_event(struct span rest, struct records *records, struct buffer *said)
{
    int running = span_choice(span_trim(rest), VALUE_SWITCH);
    if (running < 0)
        return false;
    buffer_print(said, "%s",
                 running                 ? "A new event has begun."
                 : records->scores.event ? "The event has ended."
                                         : "No event was running.");
    scores_set_event(&records->scores, running);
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

static bool apply_import(struct span rest, struct records *records, struct buffer *said)
{
    struct scores others = {0};
    int rows;
    if (!span_to_int(span_word(&rest), 0, SCORE_CSV_MAX_BYTES, &rows))
        return false;
    while (span_trim(rest).length > 0) {
        struct score score;
        if (!score_read(&rest, &score))
            return false;
        scores_add(&others, score);
    }
    struct merge_result merge_result = scores_merge(&records->scores, &others);
    buffer_print(said, "%d added, %d already there, %d below the top ten.", merge_result.added,
                 merge_result.known, rows - merge_result.added - merge_result.known);
    return true;
}

unsigned change_apply(struct span change, struct records *records, struct buffer *said)
{
    static const struct {
        const char *name;
        bool (*apply)(struct span rest, struct records *records, struct buffer *said);
        enum record record;
    } KINDS[] = {
        {"setting", apply_setting, RECORD_SETTINGS},
        {"event", apply_event, RECORD_SCORES},
        {"import", apply_import, RECORD_SCORES},
    };
    struct span name = span_word(&change);
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (span_is(name, KINDS[i].name) && KINDS[i].apply(change, records, said))
            return 1U << KINDS[i].record;
    return 0;
}

#include "snake/records/settings.h"

#include <string.h>

#include "snake/base/report.h"
#include "snake/records/money.h"
#include "snake/records/scores.h"

#define WORDS(...) .range = {.words = (const char *const[]){__VA_ARGS__, NULL}}
#define NUMBER(from, to, by, suffix) \
    .range = {.low = (from), .high = (to), .unit = (suffix)}, .step = (by)
#define SWITCH .range = {.words = VALUE_SWITCH}
#define TEXT(most) .longest = (most)
#define SUGGEST(most, ...) TEXT(most), WORDS(__VA_ARGS__)
#define MONEY(...) WORDS(__VA_ARGS__), .money = true
#define STICK_CODE TEXT(SETTING_TEXT_SIZE - 1), .stick_code = true
#define INITIALS_LIST(most) TEXT(most), .initials = true
#define RISKY , .risky = true
#define GUARDED , .guarded = true

enum { LARGEST_AMOUNT = 100000 };

const struct setting SETTINGS[SETTING_COUNT] = {
#define SETTING(id, section, key, label, fallback, values, help) \
    {section, key, label, fallback, help, values},
#include "snake/records/setting_table.def"
#undef SETTING
};

void settings_init(struct settings *settings)
{
    memset(settings, 0, sizeof *settings);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        setting_parse(id, span_of(SETTINGS[id].fallback),
                      &settings->layers[ORIGIN_DEFAULT].values[id]);
}

enum origin settings_origin(const struct settings *settings, enum setting_id id)
{
    enum origin origin = ORIGIN_FLAG;
    while (origin > ORIGIN_DEFAULT && !settings->layers[origin].values[id].set)
        origin--;
    return origin;
}

int settings_number(const struct settings *settings, enum setting_id id)
{
    return settings->layers[settings_origin(settings, id)].values[id].number;
}

const char *settings_text(const struct settings *settings, enum setting_id id)
{
    return settings->layers[settings_origin(settings, id)].values[id].text;
}

struct input_options settings_input(const struct settings *settings)
{
    return (struct input_options){(enum key_layout)settings_number(settings, SETTING_LAYOUT),
                                  settings_number(settings, SETTING_DEAD_ZONE)};
}

/* Takes "UUDL", "u u d l" and "up, up, down, left" alike. */
static bool parse_code(struct span text, struct buffer *code)
{
    while (text.length > 0) {
        size_t taken = 1;
        int move = direction_of_letter(text.at[0]);
        if (move >= 0) {
            size_t whole = strlen(ACTION_NAMES[move]);
            taken =
                text.length >= whole && span_is((struct span){text.at, whole}, ACTION_NAMES[move])
                    ? whole
                    : 1;
            buffer_add(code, (struct span){&DIRECTION_LETTERS[move], 1});
        } else if (text.at[0] != ' ' && text.at[0] != ',' && text.at[0] != '-') {
            return false;
        }
        text = span_skip(text, taken);
    }
    return code->length == 0 || (code->length >= CODE_SHORTEST && code->length <= CODE_LONGEST);
}

static bool parse_text(const struct setting *setting, struct span text, struct setting_value *value)
{
    char memory[UTF8_MAX_BYTES * SETTING_TEXT_SIZE];
    struct buffer list = BUFFER_OF(memory);
    int usual = setting->range.words ? span_choice(text, setting->range.words) : -1;
    if (usual >= 0)
        text = span_of(setting->range.words[usual]);
    if (setting->initials) {
        initials_tidy_list(text, &list);
        text = buffer_span(&list);
    }
    span_copy(text, value->text, sizeof value->text);
    struct span kept = span_of(value->text); /* in which each broken byte has become a mark */
    return !list.overflowed && kept.length == text.length &&
           span_first(kept, setting->longest).length == kept.length;
}

bool setting_parse(enum setting_id id, struct span text, struct setting_value *value)
{
    const struct setting *setting = &SETTINGS[id];
    struct setting_value parsed = {.set = true};
    struct buffer written = BUFFER_OF(parsed.text);
    if (setting->stick_code) {
        if (!parse_code(text, &written))
            return false;
    } else if (setting->money) {
        int64_t hundredths;
        if (!money_parse(text, &hundredths) || hundredths == 0 ||
            hundredths > (int64_t)LARGEST_AMOUNT * 100)
            return false;
        parsed.number = (int)hundredths;
        money_write(hundredths, '.', &written);
    } else if (setting->longest) {
        if (!parse_text(setting, text, &parsed))
            return false;
    } else {
        if (!value_parse(&setting->range, text, &parsed.number))
            return false;
        value_format(&setting->range, parsed.number, &written);
    }
    *value = parsed;
    return true;
}

void setting_describe(enum setting_id id, struct buffer *out)
{
    if (SETTINGS[id].stick_code)
        buffer_print(out, "%d to %d of the letters U, D, L and R, or nothing", CODE_SHORTEST,
                     CODE_LONGEST);
    else if (SETTINGS[id].money)
        buffer_print(out, "an amount from 0.01 to %d, such as 0.50 or 1000", LARGEST_AMOUNT);
    else if (SETTINGS[id].longest)
        buffer_print(out, "text of up to %d characters", SETTINGS[id].longest);
    else
        value_describe(&SETTINGS[id].range, out);
}

static bool report_unknown(struct span section, struct span key, int line, struct report *report)
{
    /* Of two keys that are as near, the one in this section is meant. */
    struct suggestion suggestion = {0};
    const struct setting *nearest = &SETTINGS[0];
    for (int pass = 0; pass < 2; pass++) {
        for (int id = 0; id < SETTING_COUNT; id++) {
            struct suggestion before = suggestion;
            if (span_is(section, SETTINGS[id].section) == (pass == 0))
                suggestion_consider(&suggestion, key, SETTINGS[id].key);
            if (suggestion.word != before.word)
                nearest = &SETTINGS[id];
        }
    }
    return report_add(report, line, 0,
                      "there is no key '%.*s' in [%.*s]; the nearest is '%s' in [%s]",
                      SPAN_ARGS(key), SPAN_ARGS(section), nearest->key, nearest->section);
}

int setting_named(struct span section, struct span key, int line, struct report *report)
{
    for (int id = 0; id < SETTING_COUNT; id++)
        if (span_is(section, SETTINGS[id].section) && span_is(key, SETTINGS[id].key))
            return id;
    report_unknown(section, key, line, report);
    return -1;
}

bool setting_assign(struct setting_layer *layer, struct span section, struct span key,
                    struct span text, int line, struct report *report)
{
    int id = setting_named(section, key, line, report);
    if (id < 0)
        return false;
    bool parsed = setting_parse(id, text, &layer->values[id]);
    struct span misfit = SETTINGS[id].initials ? initials_first_misfit(text) : span_of("");
    if (!span_is_utf8(text) && !parsed)
        return report_add(report, line, 0, NOT_UTF8);
    if (!span_is_utf8(text))
        report_warn(report, line, 0, NOT_UTF8);
    else if (parsed && misfit.length > 0)
        report_warn(report, line, 0,
                    "'%.*s' cannot be initials, which are 1 to 3 of A to Z, 0 to 9, '.' and '-'",
                    SPAN_ARGS(misfit));
    if (parsed)
        return true;
    char memory[160];
    struct buffer allowed = BUFFER_OF(memory);
    setting_describe(id, &allowed);
    return report_add(report, line, 0, "%s must be %s, not '%.*s'", SETTINGS[id].key, allowed.at,
                      SPAN_ARGS(text));
}

/* The owner's settings. Each has a value in one or more layers, and the highest is in force. */
#ifndef SNAKE_RECORDS_SETTINGS_H
#define SNAKE_RECORDS_SETTINGS_H

#include "snake/base/press.h"
#include "snake/base/report.h"
#include "snake/base/value.h"

enum setting_id {
#define SETTING(id, ...) SETTING_##id,
#include "snake/records/setting_table.def"
#undef SETTING
    SETTING_COUNT,
};

enum origin {
    ORIGIN_DEFAULT,
    ORIGIN_CONFIG,
    ORIGIN_MENU,
    ORIGIN_TRIAL, /* a risky change in the menu, until it is confirmed; never stored */
    ORIGIN_FLAG,
    ORIGIN_COUNT,
};

enum { CODE_SHORTEST = 4, CODE_LONGEST = 12 };

enum { SETTING_TEXT_SIZE = 160 };

struct setting {
    const char *section, *key, *label, *fallback, *help;
    struct value_range range;
    int step;    /* of a number, in the service menu */
    int longest; /* characters of a text, whose range's words are suggestions; else 0 */
    bool stick_code, initials, money, risky, guarded;
};

struct setting_value {
    bool set;
    int number;
    char text[SETTING_TEXT_SIZE]; /* as it would be written */
};

struct setting_layer {
    struct setting_value values[SETTING_COUNT];
};

struct settings {
    struct setting_layer layers[ORIGIN_COUNT];
};

extern const struct setting SETTINGS[SETTING_COUNT];

/* The defaults alone. */
void settings_init(struct settings *settings);
enum origin settings_origin(const struct settings *settings, enum setting_id id);
int settings_number(const struct settings *settings, enum setting_id id);
const char *settings_text(const struct settings *settings, enum setting_id id);
struct input_options settings_input(const struct settings *settings);

/* Leaves `value` alone if the text is not allowed. */
bool setting_parse(enum setting_id id, struct span text, struct setting_value *value);
/* Adds the allowed values in words. */
void setting_describe(enum setting_id id, struct buffer *out);
/* The id; or -1, with the nearest key reported at `line`. */
int setting_named(struct span section, struct span key, int line, struct report *report);
/* Sets one by name. A mistake is reported at `line`, with the allowed values or the nearest key.
 * After a mere warning the value is set, and the result true. */
bool setting_assign(struct setting_layer *layer, struct span section, struct span key,
                    struct span text, int line, struct report *report);

#endif

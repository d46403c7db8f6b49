#include "snake/store/config.h"

#include <stdlib.h>

#include "command.h"
#include "setting_flags.h"
#include "setting_texts.h"
#include "snake/os/json.h"
#include "snake/os/log.h"
#include "snake/store/change.h"
#include "state.h"

static const char *const ORIGIN_NAMES[ORIGIN_COUNT] = {
    [ORIGIN_DEFAULT] = "default", [ORIGIN_CONFIG] = "config", [ORIGIN_MENU] = "menu",
    [ORIGIN_TRIAL] = "trial",     [ORIGIN_FLAG] = "flag",
};

static json_object *section_in(json_object *parent, const char *name)
{
    json_object *section = json_object_object_get(parent, name);
    return section ? section : json_set(parent, name, json_object_new_object());
}

static json_object *describe_value(const struct settings *settings, enum setting_id id)
{
    const char *text = settings_text(settings, id);
    int number;
    if (SETTINGS[id].range.words == VALUE_SWITCH)
        return json_object_new_boolean(settings_number(settings, id));
    if (SETTINGS[id].money)
        return json_object_new_double_s(settings_number(settings, id) / 100.0, text);
    if (!SETTINGS[id].longest && span_to_int(span_of(text), INT32_MIN, INT32_MAX, &number))
        return json_object_new_int(number);
    return json_object_new_string(text);
}

static void print_json(const struct settings *settings)
{
    json_object *all = json_object_new_object(), *origins = json_object_new_object();
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = &SETTINGS[id];
        json_set(section_in(all, setting->section), setting->key, describe_value(settings, id));
        json_set_text(section_in(origins, setting->section), setting->key,
                      ORIGIN_NAMES[settings_origin(settings, id)]);
    }
    json_set(all, "origins", origins);
    json_print(all);
}

static void print_lines(const struct settings *settings)
{
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const char *text = settings_text(settings, id);
        int width =
            printf("%s.%s = %s", SETTINGS[id].section, SETTINGS[id].key, *text ? text : "\"\"");
        printf("%*s(%s)\n", max_int(40 - width, 2), "",
               ORIGIN_NAMES[settings_origin(settings, id)]);
    }
}

static int show(const struct arguments *arguments)
{
    static struct records records;
    struct settings *settings = &records.settings;
    bool good = state_read(arguments, RECORD_SETTINGS, &records);
    if (!setting_flags_parse(arguments, &settings->layers[ORIGIN_FLAG]))
        return EXIT_USAGE;
    good &= config_load(flag_text(arguments, "config"), settings, NULL);
    if (flag_text(arguments, "json"))
        print_json(settings);
    else
        print_lines(settings);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int change_setting(const struct arguments *arguments, enum setting_id id, const char *text)
{
    char memory[CHANGE_MAX_BYTES];
    struct buffer change = BUFFER_OF(memory);
    change_write_setting(id, text, &change);
    return state_change(arguments, buffer_span(&change));
}

/* Sets it if a value follows its name, and else unsets it. */
static int set_or_unset(const struct arguments *arguments)
{
    struct span key = span_of(arguments->operands[0]), section;
    struct setting_layer layer = {0};
    struct report report = {0};
    bool setting = arguments->count == 2;
    if (!span_split(&key, '.', &section))
        return usage_error(arguments->command,
                           "a setting is named SECTION.KEY, such as sound.volume, not '%s'",
                           arguments->operands[0]);
    int id = setting_named(section, key, 0, &report);
    if (id >= 0 && setting)
        setting_assign(&layer, section, key, span_trim(span_of(arguments->operands[1])), 0,
                       &report);
    if (report.count > 0) {
        log_error("%s", report.problems[0].text);
        return EXIT_FAILURE;
    }
    return change_setting(arguments, id, setting ? layer.values[id].text : NULL);
}

static int reset_code(const struct arguments *arguments)
{
    return change_setting(arguments, SETTING_CODE, "");
}

static const struct verb VERBS[] = {
    {"set", "SECTION.KEY VALUE", 2, 2, .run = set_or_unset},
    {"unset", "SECTION.KEY", 1, 1, .run = set_or_unset},
    {"reset-code", .run = reset_code},
    {"template", .run = setting_texts_print_template},
    {"reference", .run = setting_texts_print_reference},
    {.run = show},
};

const struct command COMMAND_CONFIG = {
    .name = "config",
    .operands = "[VERB...]",
    .most = 3,
    .summary = "Print or change the settings",
    .details = "Alone, it prints each value in force and where it came from, and exits with 1\n"
               "if the config file has a mistake. The verbs are:\n\n"
               "  set SECTION.KEY VALUE   change a setting, as the service menu does\n"
               "  unset SECTION.KEY       let the config file decide it again\n"
               "  reset-code              clear the stick code, wherever it was set\n"
               "  template                print a config file with every key explained\n"
               "  reference               print every setting as a Markdown table",
    .flags = {FLAG_CONFIG, FLAG_STATE, FLAG_JSON, FLAGS_OF_SETTINGS},
    .verbs = VERBS,
    .run = verb_run,
};

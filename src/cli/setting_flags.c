#include "setting_flags.h"

#include <string.h>

#include "snake/os/log.h"

static bool assign(const struct given_flag *given, struct setting_layer *layer,
                   struct report *report)
{
    static const enum setting_id SHORT_FORMS[] = {SETTING_DEVICE, SETTING_ROTATION, SETTING_VOLUME};
    struct span value = span_of(given->value), section, key;
    for (int i = 0; i < COUNT_OF(SHORT_FORMS); i++) {
        const struct setting *setting = &SETTINGS[SHORT_FORMS[i]];
        if (strcmp(given->name, setting->key) == 0)
            return setting_assign(layer, span_of(setting->section), span_of(setting->key), value, 0,
                                  report);
    }
    if (strcmp(given->name, "set") != 0)
        return true;
    if (!span_split(&value, '=', &key) || !span_split(&key, '.', &section))
        return report_add(report, 0, 0, "--set takes SECTION.KEY=VALUE, not '%s'", given->value);
    return setting_assign(layer, span_trim(section), span_trim(key), span_trim(value), 0, report);
}

bool setting_flags_parse(const struct arguments *arguments, struct setting_layer *layer)
{
    struct report report = {0};
    for (int i = 0; i < arguments->given_count; i++) {
        if (!assign(&arguments->given[i], layer, &report)) {
            usage_error(arguments->command, "%s",
                        report.problems[min_int(report.count, REPORT_KEPT) - 1].text);
            return false;
        }
    }
    log_report("--set", &report);
    return true;
}

#include "snake/store/config.h"

#include <string.h>
#include <unistd.h>

#include "snake/base/ini.h"
#include "snake/os/file.h"
#include "snake/os/log.h"
#include "snake/os/owner_file.h"
#include "snake/records/scores.h"
#include "snake/store/paths.h"

/* "BUM ; POO" is a list to its writer, and by the rule one entry and a comment. */
static void check_list(const struct setting_value *before, struct ini_value list, int line,
                       struct report *report)
{
    if (before->set)
        report_warn(report, line, 0, "this list replaces the one above; join them on one line");
    if (span_starts_with(list.comment, ";") && list.comment.length > 1 &&
        initials_first_misfit(list.comment).length == 0)
        report_warn(report, line, 0,
                    "' ;' starts a comment, so '%.*s' is not in the list; part the initials with "
                    "spaces or commas",
                    SPAN_ARGS(list.comment));
}

static void assign(struct setting_layer *layer, struct span section, const struct ini_line *entry,
                   int line, struct report *report)
{
    int id = setting_named(section, entry->name, line, report);
    if (id < 0)
        return;
    const struct setting *setting = &SETTINGS[id];
    bool free_text =
        setting->longest && !setting->range.words && !setting->stick_code && !setting->initials;
    struct ini_value value =
        free_text ? ini_text(entry->rest, line, report) : ini_value(entry->rest);
    if (setting->initials)
        check_list(&layer->values[id], value, line, report);
    setting_assign(layer, section, entry->name, value.value, line, report);
}

void config_parse(struct span text, struct setting_layer *layer, struct report *report)
{
    struct lines lines = lines_of(text);
    struct span section = span_of("");
    memset(layer, 0, sizeof *layer);
    for (struct ini_line line; ini_next(&lines, &line);) {
        if (line.kind == INI_SECTION)
            section = line.name;
        if (!span_is_utf8(line.name))
            report_add(report, lines.number, 0, NOT_UTF8);
        else if (line.kind == INI_KEY)
            assign(layer, section, &line, lines.number, report);
        else if (line.kind == INI_NONSENSE)
            report_add(report, lines.number, 0, "expected 'key = value' or '[section]', not '%.*s'",
                       SPAN_ARGS(line.name));
        else if (ini_value(line.rest).value.length > 0)
            report_add(report, lines.number, 0,
                       "there is text after the section [%.*s]; put '%.*s' on a line of its own",
                       SPAN_ARGS(line.name), SPAN_ARGS(line.rest));
    }
    report_foreign_format(report, text);
}

bool config_load(const char *path, struct settings *settings, struct mistakes *mistakes)
{
    char memory[CONFIG_MAX_BYTES + 1];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    struct mistakes unshown = {0};
    mistakes = mistakes ? mistakes : &unshown;
    int before = mistakes->count;
    struct owner_file file = owner_file_find(path ? path : SYSTEM_CONFIG, mistakes);
    log_mistakes(mistakes, before);
    bool absent = !path && access(file.path, F_OK) < 0;
    int result = absent ? 0 : file_read_named(file.path, "a config file", &text);
    if (result < 0) {
        owner_file_explain(result, &text, &report);
    } else {
        config_parse(buffer_span(&text), &settings->layers[ORIGIN_CONFIG], &report);
        log_report(file.path, &report);
    }
    mistakes_add(mistakes, file.path, &report);
    return mistakes->count == before;
}

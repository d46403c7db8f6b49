#include "snake/store/config.h"

#include <string.h>
#include <unistd.h>

#include "snake/os/file.h"
#include "snake/os/log.h"
#include "snake/store/paths.h"

/* Takes what stands before the first '=' or ':' off `line`. False if it has neither. */
static bool take_key(struct span *line, struct span *key)
{
    *key = (struct span){line->at, 0};
    while (key->length < line->length && !strchr("=:", line->at[key->length]))
        key->length++;
    if (key->length == line->length)
        return false;
    *line = span_skip(*line, key->length + 1);
    return true;
}

void config_parse(struct span text, struct setting_layer *layer, struct report *report)
{
    struct lines lines = lines_of(text);
    struct span section = span_of(""), key;
    memset(layer, 0, sizeof *layer);
    for (struct span line; lines_next(&lines, &line);) {
        struct span rest = span_skip(line, 1), name;
        if (line.at[0] == '#' || line.at[0] == ';')
            continue;
        if (line.at[0] == '[' && span_split(&rest, ']', &name))
            section = span_trim(name);
        else if (line.at[0] != '[' && take_key(&line, &key))
            setting_assign(layer, section, span_trim(key), value_strip(line), lines.number, report);
        else
            report_add(report, lines.number, 0, "expected 'key = value' or '[section]', not '%.*s'",
                       SPAN_ARGS(line));
    }
}

bool config_load(const char *path, struct settings *settings)
{
    char memory[CONFIG_MAX_BYTES + 1];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    bool absent = !path && access(SYSTEM_CONFIG, F_OK) < 0;
    path = path ? path : SYSTEM_CONFIG;
    if (!absent && file_read_named(path, "a config file", &text) < 0)
        return false;
    config_parse(buffer_span(&text), &settings->layers[ORIGIN_CONFIG], &report);
    log_report(path, &report);
    return report.count == 0;
}

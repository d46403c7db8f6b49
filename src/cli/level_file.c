#include "level_file.h"

#include "snake/os/file.h"
#include "snake/os/log.h"

bool level_file_load(struct level *level, const char *path, const struct rules *mode_rules)
{
    char memory[LEVEL_MAX_BYTES + 1];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    if (file_read_named(path, "a level", &text) < 0)
        return false;
    bool whole = level_parse(level, buffer_span(&text), mode_rules, &report);
    log_report(path, &report);
    return whole && report.count == 0;
}

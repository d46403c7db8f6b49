#include "snake/frontend/owner_files.h"

#include "snake/input/gpio.h"
#include "snake/network/network.h"
#include "snake/render/png.h"
#include "snake/store/paths.h"

static void check_logo(const char *config, struct mistakes *mistakes)
{
    struct owner_file file =
        owner_file_find(path_of_logo(config ? config : SYSTEM_CONFIG).text, mistakes);
    struct report report = {0};
    logo_check(file.path, &report);
    mistakes_add(mistakes, file.path, &report);
}

static void check_pins(const char *folder, const char *gpio_report, struct mistakes *mistakes)
{
    char memory[sizeof(struct report)];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    struct pin_list list;
    struct owner_file file = pin_list_load(&list, folder, mistakes);
    if (list.count == 0 || owner_file_read(gpio_report, &text, NULL) < 0)
        return;
    struct lines lines = lines_of(buffer_span(&text));
    int number;
    for (struct span line; lines_next(&lines, &line);) {
        if (!span_to_int(span_word(&line), 0, INT32_MAX, &number))
            continue;
        line = span_trim(line);
        report_add(&report, number, 0, "%.*s", (int)line.length, line.at);
    }
    mistakes_add(mistakes, file.path, &report);
}

void owner_files_check(const char *config, const char *gpio_report, struct mistakes *mistakes)
{
    struct path folder = path_of_owner_files(config);
    struct network network;
    check_pins(folder.text, gpio_report, mistakes);
    network_load(&network, folder.text, mistakes);
    check_logo(config, mistakes);
}

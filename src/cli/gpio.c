#include "snake/input/gpio.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>

#include "command.h"
#include "snake/os/log.h"
#include "snake/store/paths.h"

static int print_list(const struct pin_list *list)
{
    for (const struct pin *pin = list->pins; pin < list->pins + list->count; pin++)
        printf("GPIO %d to %s: player %d, %s\n", pin->number, pin->high ? "3.3 V" : "ground",
               pin->player + 1, pin->button);
    return EXIT_SUCCESS;
}

/* The folder is there only for the service. */
static void leave_for_the_game(const struct report *report)
{
    FILE *file = fopen(GPIO_REPORT, "we");
    if (!file)
        return;
    for (int i = 0; i < min_int(report->count, REPORT_KEPT); i++)
        fprintf(file, "%d %s\n", report->problems[i].line, report->problems[i].text);
    fclose(file);
}

static int serve(const struct pin_list *list, const char *path)
{
    struct gpio_buttons *buttons = NULL;
    struct report report = {0};
    int result = list->count > 0 ? gpio_buttons_open(&buttons, list, &report) : 0;
    log_report(path, &report);
    leave_for_the_game(&report);
    sd_notify(false, "READY=1");
    while (buttons && result == 0)
        result = gpio_buttons_dispatch(buttons);
    if (buttons)
        log_error("cannot pass the GPIO buttons on: %s", strerror(-result));
    gpio_buttons_close(buttons);
    return result == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const struct arguments *arguments)
{
    struct pin_list list;
    struct mistakes mistakes = {0};
    struct path folder = path_of_owner_files(flag_text(arguments, "config"));
    struct owner_file file = pin_list_load(&list, folder.text, &mistakes);
    log_mistakes(&mistakes, 0);
    if (!flag_text(arguments, "check"))
        return serve(&list, file.path);
    return mistakes.count > 0 ? EXIT_FAILURE : print_list(&list);
}

const struct command COMMAND_GPIO = {
    .name = "gpio",
    .is_tool = true,
    .operands = "",
    .summary = "Make the buttons on a Pi's pins a controller",
    .details = "Reads gpio.txt beside the config file, and runs until it is stopped. With no pin\n"
               "in that list it ends at once. snake-kiosk-gpio.service runs this beside the game.",
    .flags = {FLAG_CONFIG, {"check", NULL, "only print the list, or its mistakes"}},
    .run = run,
};

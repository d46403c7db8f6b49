#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "command.h"
#include "snake/control/client.h"
#include "snake/frontend/input_lines.h"
#include "snake/os/log.h"
#include "snake/store/config.h"
#include "snake/store/paths.h"
#include "snake/store/store.h"

/* Lines gather here until the input manager has finished a round. */
struct watcher {
    struct records records;
    struct buffer lines;
};

static void on_arrival(void *context, int id, const struct controller *controller)
{
    struct watcher *watcher = context;
    seats_arrive(&watcher->records.seats, id, controller);
    input_line_of_plug(&watcher->records, id, &watcher->lines);
}

static void on_leaving(void *context, int id)
{
    struct watcher *watcher = context;
    seats_leave(&watcher->records.seats, id);
    input_line_of_plug(&watcher->records, id, &watcher->lines);
}

static void on_press(void *context, const struct press *press)
{
    struct watcher *watcher = context;
    struct input input = records_route(&watcher->records, press);
    input_line_of_press(&watcher->records.seats, &input, &watcher->lines);
}

static void on_chord(void *context, enum chord chord)
{
    (void)context, (void)chord;
}

static bool print_now(struct span text)
{
    return fwrite(text.at, 1, text.length, stdout) == text.length && fflush(stdout) == 0;
}

/* False once a signal has come. */
static bool wait_for(int fd, int signals)
{
    struct pollfd waits[] = {{.fd = fd, .events = POLLIN}, {.fd = signals, .events = POLLIN}};
    while (poll(waits, COUNT_OF(waits), -1) < 0 && errno == EINTR)
        continue;
    return waits[1].revents == 0;
}

static int follow_daemon(int connection, int signals)
{
    char text[4096];
    if (control_request(connection, "inputs") < 0)
        return EXIT_FAILURE;
    while (wait_for(connection, signals)) {
        ssize_t got = read(connection, text, sizeof text);
        if (got <= 0)
            log_error("the game has stopped");
        if (got <= 0 || !print_now((struct span){text, (size_t)got}))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

/* Takes over `devices`. */
static int print_json(json_object *devices)
{
    json_object *listing = json_object_new_object();
    json_set(listing, "devices", devices);
    json_print(listing);
    return EXIT_SUCCESS;
}

static int list_daemon_devices(void)
{
    static char memory[CONTROL_MAX_BYTES];
    struct buffer reply = BUFFER_OF(memory);
    if (control_ask("status", &reply) < 0)
        return EXIT_FAILURE;
    json_object *status = json_tokener_parse(reply.at);
    json_object *devices = json_object_get(json_object_object_get(status, "devices"));
    json_object_put(status);
    if (devices)
        return print_json(devices);
    control_explain(-EBADMSG);
    return EXIT_FAILURE;
}

static int watch_devices(const struct arguments *arguments, int signals)
{
    static char memory[CONTROL_MAX_BYTES];
    static struct watcher watcher;
    struct input_callbacks callbacks = {&watcher, on_arrival, on_leaving, on_press, on_chord};
    struct input_manager *input_manager;
    watcher.lines = BUFFER_OF(memory);
    records_init(&watcher.records);
    config_load(flag_text(arguments, "config"), &watcher.records.settings, NULL);
    store_peek(path_of_cabinet_state(flag_text(arguments, "state")).text, &watcher.records);
    int result = input_manager_open(&input_manager, &callbacks,
                                    settings_input(&watcher.records.settings), false);
    if (result < 0) {
        log_error("cannot watch for controllers: %s. Is udev running?", strerror(-result));
        return EXIT_FAILURE;
    }
    int turns = settings_number(&watcher.records.settings, SETTING_ROTATION);
    input_manager_set_touch_area(input_manager, (struct touch_area){.turns = turns});
    input_manager_load_database(input_manager,
                                path_of_controller_database(flag_text(arguments, "config")).text);
    if (flag_text(arguments, "json")) {
        json_object *devices = input_json_of_devices(input_manager, &watcher.records);
        input_manager_close(input_manager);
        return print_json(devices);
    }
    watcher.lines = BUFFER_OF(memory);
    input_lines_of_devices(input_manager, &watcher.records, &watcher.lines);
    while (print_now(buffer_span(&watcher.lines)) &&
           wait_for(input_manager_fd(input_manager), signals)) {
        watcher.lines = BUFFER_OF(memory);
        input_manager_dispatch(input_manager);
    }
    input_manager_close(input_manager);
    return EXIT_SUCCESS;
}

static int run(const struct arguments *arguments)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    sigprocmask(SIG_BLOCK, &stops, NULL);
    int signals = signalfd(-1, &stops, SFD_CLOEXEC), connection = control_connect(),
        status = EXIT_FAILURE;
    if (connection >= 0) {
        status = flag_text(arguments, "json") ? list_daemon_devices()
                                              : follow_daemon(connection, signals);
        close(connection);
    } else if (connection == -ENOENT) {
        status = watch_devices(arguments, signals);
    } else {
        control_explain(connection);
    }
    close(signals);
    return status;
}

const struct command COMMAND_INPUTS = {
    .name = "inputs",
    .summary = "List the controllers, then print each press",
    .details = "Prints lines such as 'p1 up pressed DEVICE' until it is interrupted.\n"
               "While the cabinet runs, these are the cabinet's own events.\n"
               "With --json it lists the devices and ends.",
    .flags = {FLAG_STATE, FLAG_CONFIG, FLAG_JSON},
    .run = run,
};

#include <errno.h>
#include <stdlib.h>

#include "command.h"
#include "snake/control/client.h"
#include "snake/os/json.h"

static const char *field(json_object *object, const char *key)
{
    return json_object_get_string(json_object_object_get(object, key));
}

static void print_status(json_object *status)
{
    json_object *display = json_object_object_get(status, "display");
    json_object *devices = json_object_object_get(status, "devices");
    printf("scene: %s\nscore: %s\nheading: %s\n", field(status, "scene"), field(status, "score"),
           field(status, "heading"));
    if (display)
        printf("display: %s, %sx%s, %s bits a pixel\n", field(display, "device"),
               field(display, "width"), field(display, "height"), field(display, "bits_per_pixel"));
    else
        printf("display: none\n");
    printf("devices:\n");
    for (size_t i = 0; i < json_object_array_length(devices); i++) {
        json_object *device = json_object_array_get_idx(devices, i);
        if (field(device, "route"))
            printf("  %s: %s, seat %s\n", field(device, "name"), field(device, "route"),
                   field(device, "seat") ? field(device, "seat") : "not taken");
        else
            printf("  %s: ignored: %s\n", field(device, "name"), field(device, "ignored"));
    }
}

static int run(const struct arguments *arguments)
{
    static char memory[CONTROL_MAX_BYTES];
    struct buffer reply = BUFFER_OF(memory);
    if (control_ask("status", &reply) < 0)
        return EXIT_FAILURE;
    json_object *status = json_tokener_parse(reply.at);
    bool understood =
        json_object_is_type(json_object_object_get(status, "devices"), json_type_array);
    if (!understood)
        control_explain(-EBADMSG);
    else if (flag_text(arguments, "json"))
        puts(json_text(status));
    else
        print_status(status);
    json_object_put(status);
    return understood ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command COMMAND_STATUS = {
    .name = "status",
    .summary = "Ask the running cabinet what it is doing",
    .flags = {FLAG_JSON},
    .run = run,
};

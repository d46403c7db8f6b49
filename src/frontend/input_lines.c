#include "snake/frontend/input_lines.h"

static const char *const MAPPING_NAMES[] = {
    [MAPPING_KEYS] = "keys",         [MAPPING_GUESS] = "guess", [MAPPING_DRIVER] = "driver",
    [MAPPING_DATABASE] = "database", [MAPPING_QUIRK] = "quirk", [MAPPING_WIZARD] = "wizard",
};

static enum mapping_source source_of(const struct records *records, int id, enum mapping_source own)
{
    return mappings_include(&records->mappings, &records->seats.plugged[id].identity)
               ? MAPPING_WIZARD
               : own;
}

/* Only for a controller whose name another has too. */
static void add_port(const struct seats *seats, int id, const char *before, struct buffer *out)
{
    char memory[sizeof seats->plugged[id].controller.port];
    struct buffer port = BUFFER_OF(memory);
    seats_write_short_port(seats, id, &port);
    if (port.length > 0)
        buffer_print(out, "%sport %s", before, port.at);
}

static void describe(const struct seats *seats, int id, enum mapping_source source,
                     struct buffer *out)
{
    bool taken;
    int seat = seats_offer(seats, id, &taken);
    bool touch = seats->plugged[id].controller.touch;
    if (touch)
        buffer_print(out, "a touch screen, ");
    if (seat == NO_SEAT)
        buffer_print(out, "no seat is free");
    else
        buffer_print(out, "seat p%d%s", seat + 1,
                     taken   ? ""
                     : touch ? " once it is tapped"
                             : " once a button is used");
    if (!touch)
        buffer_print(out, "; mapping: %s", MAPPING_NAMES[source]);
}

void input_lines_of_devices(const struct input_manager *input_manager,
                            const struct records *records, struct buffer *out)
{
    struct input_node_info node;
    int count = 0;
    for (; input_node_info(input_manager, count, &node); count++) {
        buffer_print(out, "%s \"%s\": ", node.path, node.name);
        if (!node.route) {
            buffer_print(out, "ignored: %s\n", node.ignored);
            continue;
        }
        enum mapping_source source = source_of(records, node.controller, node.mapping);
        buffer_print(out, "%s, ", node.route);
        describe(&records->seats, node.controller, source, out);
        if (source == MAPPING_DATABASE)
            buffer_print(out, " (gamecontrollerdb.txt, line %d)", node.line);
        else if (node.ignored_line)
            buffer_print(out, " (line %d for its ids does not fit it)", node.ignored_line);
        add_port(&records->seats, node.controller, "; ", out);
        buffer_print(out, "\n");
    }
    if (count == 0)
        buffer_print(out, "No input device was found. Plug one in.\n");
}

json_object *input_json_of_devices(const struct input_manager *input_manager,
                                   const struct records *records)
{
    json_object *devices = json_object_new_array();
    struct input_node_info node;
    for (int i = 0; input_node_info(input_manager, i, &node); i++) {
        json_object *device = json_append(devices, json_object_new_object());
        bool taken = false;
        int seat = node.route ? seats_offer(&records->seats, node.controller, &taken) : NO_SEAT;
        bool mapped = node.route && !records->seats.plugged[node.controller].controller.touch;
        enum mapping_source source =
            mapped ? source_of(records, node.controller, node.mapping) : MAPPING_KEYS;
        json_set_text(device, "name", node.name);
        json_set_text(device, "path", node.path);
        json_set_text(device, "route", node.route);
        json_set(device, "seat", taken ? json_object_new_int(seat + 1) : NULL);
        json_set_text(device, "ignored", node.ignored);
        json_set_text(device, "mapping", mapped ? MAPPING_NAMES[source] : NULL);
        json_set(device, "mapping_line",
                 source == MAPPING_DATABASE ? json_object_new_int(node.line) : NULL);
    }
    return devices;
}

void input_line_of_plug(const struct records *records, int id, struct buffer *out)
{
    const struct plugged *plugged = &records->seats.plugged[id];
    buffer_print(out, "%s \"%s\"%s", plugged->present ? "added" : "removed",
                 plugged->controller.name, plugged->present ? ": " : "");
    if (plugged->present)
        describe(&records->seats, id, source_of(records, id, plugged->controller.mapping), out);
    buffer_print(out, "\n");
}

void input_line_of_press(const struct seats *seats, const struct input *input, struct buffer *out)
{
    if (input->action == ACTION_NONE)
        return;
    int seat = input->seat == NO_SEAT ? input->raw.key_set : input->seat;
    enum action action = input->action == ACTION_CREDIT ? ACTION_COIN : input->action;
    buffer_print(out, "p%d %s %s %s", seat + 1, ACTION_NAMES[action],
                 input->down ? "pressed" : "released",
                 seats->plugged[input->raw.controller].controller.name);
    add_port(seats, input->raw.controller, " at ", out);
    buffer_print(out, "\n");
}

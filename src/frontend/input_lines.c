#include "snake/frontend/input_lines.h"

static void describe_seat(const struct seats *seats, int id, struct buffer *out)
{
    bool taken;
    int seat = seats_offer(seats, id, &taken);
    bool touch = seats->plugged[id].controller.touch;
    if (touch)
        buffer_print(out, "a touch screen, ");
    if (seat == NO_SEAT)
        buffer_print(out, "no seat is free\n");
    else
        buffer_print(out, "seat p%d%s\n", seat + 1,
                     taken   ? ""
                     : touch ? " once it is tapped"
                             : " once a button is used");
}

void input_lines_of_devices(const struct input_manager *input_manager, const struct seats *seats,
                            struct buffer *out)
{
    struct input_node_info node;
    int count = 0;
    for (; input_node_info(input_manager, count, &node); count++) {
        buffer_print(out, "%s \"%s\": ", node.path, node.name);
        if (node.route) {
            buffer_print(out, "%s, ", node.route);
            describe_seat(seats, node.controller, out);
        } else {
            buffer_print(out, "ignored: %s\n", node.ignored);
        }
    }
    if (count == 0)
        buffer_print(out, "No input device was found. Plug one in.\n");
}

void input_line_of_plug(const struct seats *seats, int id, struct buffer *out)
{
    const struct plugged *plugged = &seats->plugged[id];
    buffer_print(out, "%s \"%s\"%s", plugged->present ? "added" : "removed",
                 plugged->controller.name, plugged->present ? ": " : "\n");
    if (plugged->present)
        describe_seat(seats, id, out);
}

void input_line_of_press(const struct seats *seats, const struct input *input, struct buffer *out)
{
    if (input->action == ACTION_NONE)
        return;
    int seat = input->seat == NO_SEAT ? input->raw.key_set : input->seat;
    enum action action = input->action == ACTION_CREDIT ? ACTION_COIN : input->action;
    buffer_print(out, "p%d %s %s %s\n", seat + 1, ACTION_NAMES[action],
                 input->down ? "pressed" : "released",
                 seats->plugged[input->raw.controller].controller.name);
}

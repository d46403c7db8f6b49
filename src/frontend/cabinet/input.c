/* Passes what the controllers do to the arcade, and to anybody who follows `inputs`. */
#include "internal.h"
#include "snake/frontend/input_lines.h"

static void on_arrival(void *context, int id, const struct controller *controller)
{
    struct daemon *daemon = context;
    char memory[INPUT_LINE_SIZE];
    struct buffer line = BUFFER_OF(memory);
    arcade_plug(daemon->arcade, id, controller);
    input_line_of_plug(daemon->session->records, id, &line);
    control_broadcast(daemon->control, buffer_span(&line));
}

static void on_leaving(void *context, int id)
{
    struct daemon *daemon = context;
    char memory[INPUT_LINE_SIZE];
    struct buffer line = BUFFER_OF(memory);
    arcade_unplug(daemon->arcade, id);
    input_line_of_plug(daemon->session->records, id, &line);
    control_broadcast(daemon->control, buffer_span(&line));
}

static void on_press(void *context, const struct press *press)
{
    struct daemon *daemon = context;
    char memory[INPUT_LINE_SIZE];
    struct buffer line = BUFFER_OF(memory);
    if (!arcade_point(daemon->arcade, &daemon->screen, press))
        return;
    struct input input = arcade_press(daemon->arcade, press);
    input_line_of_press(&daemon->session->records->seats, &input, &line);
    control_broadcast(daemon->control, buffer_span(&line));
}

static void on_chord(void *context, enum chord chord)
{
    struct daemon *daemon = context;
    struct session *session = daemon->session;
    bool allowed = settings_number(&session->records->settings, SETTING_CONSOLE_KEYS);
    if (chord == CHORD_INTERRUPT)
        session->pending.quit |= session->options.host.can_quit;
    else if (chord == CHORD_REBOOT && allowed && session->options.host.can_power)
        session->pending.power = POWER_RESTART;
    else if (chord >= CHORD_CONSOLE && allowed)
        console_switch(daemon->console, (int)chord - CHORD_CONSOLE + 1);
}

struct input_callbacks daemon_input_callbacks(struct daemon *daemon)
{
    return (struct input_callbacks){daemon, on_arrival, on_leaving, on_press, on_chord};
}

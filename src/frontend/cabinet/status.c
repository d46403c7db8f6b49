#include "status.h"

#include "snake/frontend/input_lines.h"
#include "snake/os/json.h"
#include "snake/screen/transcript.h"

static json_object *describe_display(const struct monitor *monitor)
{
    if (!monitor->display)
        return NULL;
    struct display_info info = display_info(monitor->display);
    json_object *display = json_object_new_object();
    json_set_text(display, "backend", info.backend);
    json_set_text(display, "device", info.device);
    json_set_int(display, "width", info.width);
    json_set_int(display, "height", info.height);
    json_set_int(display, "bits_per_pixel", info.bits_per_pixel);
    json_set(display, "refresh_hz", info.refresh_hz ? json_object_new_int(info.refresh_hz) : NULL);
    return display;
}

static json_object *describe_screen(const struct daemon *daemon)
{
    struct screen screen;
    char memory[TRANSCRIPT_SIZE];
    struct buffer text = BUFFER_OF(memory);
    json_object *rows = json_object_new_array();
    screen_init(&screen, viewport_of_characters(TRANSCRIPT_COLUMNS, TRANSCRIPT_ROWS));
    arcade_draw(daemon->arcade, &screen);
    transcript_write(&screen, &text);
    for (struct span rest = buffer_span(&text), row; span_split(&rest, '\n', &row);)
        json_append(rows, json_object_new_string_len(row.at, (int)row.length));
    return rows;
}

void status_write(const struct daemon *daemon, struct buffer *out)
{
    json_object *status = json_object_new_object();
    json_set_text(status, "scene", arcade_scene_name(daemon->arcade));
    json_set_int(status, "score", arcade_score(daemon->arcade));
    json_set_text(status, "heading", ACTION_NAMES[arcade_heading(daemon->arcade)]);
    json_set_bool(status, "saving",
                  daemon->session->store && store_state(daemon->session->store).saving);
    json_set(status, "display", describe_display(&daemon->monitor));
    json_set(status, "devices",
             input_json_of_devices(daemon->input_manager, daemon->session->records));
    json_set(status, "text", describe_screen(daemon));
    buffer_print(out, "%s\n", json_text(status));
    json_object_put(status);
}

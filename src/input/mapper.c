#include "mapper.h"

#include "keymap.h"
#include "route.h"

enum { KEY_REPEATED = 2 };

void mapper_init(struct mapper *mapper, const struct capabilities *capabilities,
                 const struct profile *profile, int controller, struct input_options options,
                 const struct input_callbacks *callbacks)
{
    *mapper = (struct mapper){
        .callbacks = callbacks,
        .profile = *profile,
        .options = options,
        .controller = (uint8_t)controller,
        .keys = route_describe(capabilities).keys,
    };
    axes_init(&mapper->axes, capabilities, profile);
    steering_init(&mapper->steering);
}

static void emit(const struct mapper *mapper, int control, int origin, struct meaning meaning,
                 bool down)
{
    struct press press = {
        .controller = mapper->controller,
        .key_set = meaning.key_set,
        .borrowed = meaning.borrowed,
        .down = down,
        .action = meaning.action,
        .control = (uint16_t)control,
        .origin = (uint16_t)origin,
        .guessed = mapper->profile.guessed,
    };
    mapper->callbacks->pressed(mapper->callbacks->context, &press);
}

/* A control has the same number with and without the database, so that no line can undo what the
 * wizard has learned. */
static int steering_control(const struct mapper *mapper, int direction)
{
    int origin = mapper->steering_origin, end = origin - CONTROL_AXIS;
    const struct profile *profile = &mapper->profile;
    if (profile->source != MAPPING_DATABASE ||
        binding_find(profile->bindings, MAX_BINDINGS, origin) == ACTION_NONE)
        return CONTROL_STICK + direction;
    enum action usual = end >= 0 ? profile->usual_ends[end / 2][end % 2] : ACTION_NONE;
    return usual == ACTION_NONE ? origin : CONTROL_STICK + (int)usual;
}

static void emit_direction(const struct mapper *mapper, int direction, bool down)
{
    if (direction != NO_DIRECTION)
        emit(mapper, steering_control(mapper, direction), mapper->steering_origin,
             (struct meaning){.action = direction}, down);
}

static void steer(struct mapper *mapper, int64_t now)
{
    int before = mapper->steering.meant;
    steering_feed(&mapper->steering, mapper->shown, now);
    if (mapper->steering.meant != before) {
        emit_direction(mapper, before, false);
        if (mapper->steering.meant != NO_DIRECTION)
            mapper->steering_origin = mapper->origins[mapper->steering.meant];
        emit_direction(mapper, mapper->steering.meant, true);
    }
}

static void button_feed(const struct mapper *mapper, struct button *button, bool raw, int64_t now)
{
    if (debounce_feed(&button->debounce, raw, now))
        emit(mapper, button->control, CONTROL_NONE, button->meaning, raw);
}

/* The button that follows `control`, else a spare one, else NULL. */
static struct button *button_for(struct mapper *mapper, int control, int64_t now)
{
    struct button *spare = NULL;
    for (int i = 0; i < mapper->button_count; i++) {
        struct button *button = &mapper->buttons[i];
        if (button->control == control)
            return button;
        if (!button->debounce.down && button->debounce.locked_until <= now)
            spare = button;
    }
    if (!spare && mapper->button_count < MAX_BUTTONS)
        spare = &mapper->buttons[mapper->button_count++];
    if (spare)
        *spare = (struct button){.control = (uint16_t)control};
    return spare;
}

static void feed_control(struct mapper *mapper, int control, struct meaning meaning, bool down,
                         int64_t now)
{
    struct button *button = button_for(mapper, control, now);
    if (button) {
        button->meaning = meaning;
        button_feed(mapper, button, down, now);
    }
}

static void feed_key(struct mapper *mapper, int code, bool down, int64_t now)
{
    enum chord chord;
    if (mapper->keys && chord_feed(&mapper->modifiers, code, down, &chord)) {
        mapper->callbacks->chord(mapper->callbacks->context, chord);
        return;
    }
    if (keymap_is_touch(&mapper->profile, code))
        return;
    struct meaning meaning = keymap_look_up(&mapper->profile, mapper->options.layout, code);
    if (mapper->keys) {
        feed_control(mapper, code, meaning, down, now);
    } else if (action_is_direction(meaning.action)) {
        unsigned bit = 1U << meaning.action;
        mapper->d_pad = down ? mapper->d_pad | bit : mapper->d_pad & ~bit;
        if (down)
            mapper->origins[meaning.action] = (uint16_t)code;
    } else {
        feed_control(mapper, code, (struct meaning){.action = meaning.action}, down, now);
    }
}

static void feed_end(struct mapper *mapper, int code, bool high, bool down, int64_t now)
{
    enum action action = mapper->axes.all[code].actions[high];
    struct meaning meaning = {.action = action_is_direction(action) ? ACTION_NONE : action};
    feed_control(mapper, AXIS_END(code, high), meaning, down, now);
}

static void feed_axis(struct mapper *mapper, int code, int value, int64_t now)
{
    int before = mapper->axes.all[code].pressed_end;
    axes_move(&mapper->axes, code, value, mapper->options.dead_zone, now);
    int after = mapper->axes.all[code].pressed_end;
    if (before && before != after)
        feed_end(mapper, code, before > 0, false, now);
    if (after && before != after)
        feed_end(mapper, code, after > 0, true, now);
}

/* A d-pad that sends a button and a hat together goes by its button. */
static void end_frame(struct mapper *mapper, int64_t now)
{
    uint16_t ends[DIRECTION_COUNT] = {0};
    unsigned by_axes = axes_read(&mapper->axes, mapper->options.dead_zone, ends);
    for (enum direction direction = UP; direction < DIRECTION_COUNT; direction++)
        if (by_axes & ~mapper->d_pad & 1U << direction)
            mapper->origins[direction] = ends[direction];
    mapper->shown = mapper->d_pad | by_axes;
    steer(mapper, now);
}

void mapper_feed(struct mapper *mapper, int type, int code, int value, int64_t now)
{
    mapper_advance(mapper, now);
    if (type == EV_KEY && code > KEY_RESERVED && code < KEY_CNT && value != KEY_REPEATED) {
        feed_key(mapper, code, value != 0, now);
    } else if (type == EV_ABS && code < ABS_CNT) {
        feed_axis(mapper, code, value, now);
    } else if (type == EV_SYN && code == SYN_REPORT) {
        end_frame(mapper, now);
    }
}

int64_t mapper_deadline(const struct mapper *mapper)
{
    int64_t deadline = steering_deadline(&mapper->steering);
    for (int i = 0; i < mapper->button_count; i++)
        deadline = earlier(deadline, debounce_deadline(&mapper->buttons[i].debounce));
    return deadline;
}

/* Each deadline is met at its own time, so a reader that comes late gets the same presses. */
void mapper_advance(struct mapper *mapper, int64_t now)
{
    for (int64_t due = mapper_deadline(mapper); due <= now; due = mapper_deadline(mapper)) {
        for (int i = 0; i < mapper->button_count; i++)
            button_feed(mapper, &mapper->buttons[i], mapper->buttons[i].debounce.raw, due);
        steer(mapper, due);
    }
}

void mapper_release(struct mapper *mapper)
{
    for (int i = 0; i < mapper->button_count; i++)
        if (mapper->buttons[i].debounce.down)
            emit(mapper, mapper->buttons[i].control, CONTROL_NONE, mapper->buttons[i].meaning,
                 false);
    emit_direction(mapper, mapper->steering.meant, false);
    mapper->button_count = 0;
    mapper->modifiers = mapper->d_pad = mapper->shown = 0;
    axes_centre(&mapper->axes);
    steering_init(&mapper->steering);
}

void mapper_configure(struct mapper *mapper, struct input_options options)
{
    /* A key must be released as what it was pressed as. */
    if (options.layout != mapper->options.layout)
        mapper_release(mapper);
    mapper->options = options;
}

#include "profile.h"

#include <string.h>

#include "snake/input/gpio.h"

/* hid-generic names buttons by their number, and licensed PlayStation and Switch controllers count
 * square, cross, circle and triangle, four shoulder buttons, then select and start. */
static const struct binding PLAYSTATION_ORDER[] = {
    {BTN_C, ACTION_BACK}, {BTN_TR2, ACTION_START}, {BTN_TL2, ACTION_SELECT}};

static bool is_in_playstation_order(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys;
    return keys[BTN_C] && keys[BTN_TR2] && !keys[BTN_THUMBR] &&
           axis_exists(&capabilities->axes[ABS_HAT0X]);
}

/* A driver that knows the pad names buttons by their place, and then has no use for BTN_C. */
static bool driver_names_buttons(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys;
    return keys[BTN_SOUTH] && !keys[BTN_TRIGGER] && !keys[BTN_C];
}

/* A stick's two axes are alike. A wheel is far finer than the pedal that is reported as its Y. */
static bool is_wheel(const struct capabilities *capabilities)
{
    const struct axis_range *axes = capabilities->axes;
    return axis_exists(&axes[ABS_Y]) && axis_travel(&axes[ABS_X]) >= 4 * axis_travel(&axes[ABS_Y]);
}

/* The Y axis follows its X. Returns whether the node has either. */
static bool steer_with(struct profile *profile, const struct capabilities *capabilities, int x)
{
    profile->usual_ends[x][0] = ACTION_LEFT;
    profile->usual_ends[x][1] = ACTION_RIGHT;
    if (x != ABS_X || !is_wheel(capabilities)) {
        profile->usual_ends[x + 1][0] = ACTION_UP;
        profile->usual_ends[x + 1][1] = ACTION_DOWN;
    }
    return axis_exists(&capabilities->axes[x]) || axis_exists(&capabilities->axes[x + 1]);
}

static void choose_steering(struct profile *profile, const struct capabilities *capabilities)
{
    for (int code = 0; code < ABS_CNT; code++)
        profile->usual_ends[code][0] = profile->usual_ends[code][1] = ACTION_NONE;
    if (!capabilities_is_pad(capabilities))
        return;
    bool has_stick = steer_with(profile, capabilities, ABS_X);
    bool has_hat = steer_with(profile, capabilities, ABS_HAT0X);
    /* A right Joy-Con has only a right stick, and a Wii's Classic Controller calls its a hat. */
    if (!has_stick && !has_hat && !steer_with(profile, capabilities, ABS_RX))
        steer_with(profile, capabilities, ABS_HAT1X);
}

/* Such a line is for holding the pad sideways. */
static bool turns_stick(const struct profile *profile, const struct binding *bindings)
{
    for (int i = 0; i < MAX_BINDINGS; i++) {
        int end = bindings[i].code - CONTROL_AXIS;
        enum action usual = end >= 0 ? profile->usual_ends[end / 2][end % 2] : ACTION_NONE;
        if (action_is_direction(usual) && action_is_direction(bindings[i].action) &&
            usual % 2 != bindings[i].action % 2)
            return true;
    }
    return false;
}

static void consult(struct profile *profile, const struct capabilities *capabilities,
                    const struct database *database)
{
    struct database_match match = database_find(database, capabilities);
    profile->ignored_line = match.ignored_line;
    if (!match.line)
        return;
    /* Drivers change a pad's version just when they number its buttons anew. */
    if (profile->source == MAPPING_DRIVER &&
        (!match.same_version || turns_stick(profile, match.bindings))) {
        profile->ignored_line = match.line;
        return;
    }
    profile->source = MAPPING_DATABASE;
    profile->line = match.line;
    profile->guessed = !match.same_version;
    memcpy(profile->bindings, match.bindings, sizeof profile->bindings);
    /* Lines for wheels call the pedal "lefty". */
    for (int i = 0; i < MAX_BINDINGS && is_wheel(capabilities); i++) {
        struct binding *binding = &profile->bindings[i];
        if ((binding->code == AXIS_END(ABS_Y, false) || binding->code == AXIS_END(ABS_Y, true)) &&
            action_is_direction(binding->action))
            binding->action = ACTION_NONE;
    }
}

struct profile profile_of(const struct capabilities *capabilities, const struct database *database)
{
    const struct quirk *quirk = quirk_find(capabilities);
    struct profile profile = {
        .source = MAPPING_KEYS,
        .is_pad = capabilities_is_pad(capabilities),
        .has_touches = capabilities->keys[BTN_SOUTH] && !capabilities->keys[BTN_TRIGGER],
        .ignores_layout = strcmp(capabilities->name, GPIO_CONTROLLER) == 0,
    };
    choose_steering(&profile, capabilities);
    if (quirk) {
        profile.source = MAPPING_QUIRK;
        profile.guessed = quirk->shares_ids;
        profile.sends_letters = quirk->sends_letters;
        profile.is_pad |= quirk->sends_letters;
        profile.phantom_axes = quirk->phantom_axes;
        memcpy(profile.bindings, quirk->bindings, sizeof profile.bindings);
    } else if (profile.is_pad && !capabilities_is_gpio_button(capabilities)) {
        profile.guessed = !driver_names_buttons(capabilities);
        profile.source = profile.guessed ? MAPPING_GUESS : MAPPING_DRIVER;
        if (is_in_playstation_order(capabilities))
            memcpy(profile.bindings, PLAYSTATION_ORDER, sizeof PLAYSTATION_ORDER);
        if (database)
            consult(&profile, capabilities, database);
    }
    return profile;
}

enum action profile_axis_action(const struct profile *profile, int code, bool high)
{
    enum action bound = binding_find(profile->bindings, MAX_BINDINGS, AXIS_END(code, high));
    return bound != ACTION_NONE ? bound : profile->usual_ends[code][high];
}

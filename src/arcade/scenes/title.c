/* The title. It acts when a button is let go, so that holding one can mean something else. */
#include "../service/service.h"
#include "../view/logo.h"
#include "../view/widgets.h"
#include "scene.h"

enum { LONG_HOLD = SECONDS(5), SHOW_HOLD = SECONDS(1), PLAYERS_GONE = SECONDS(20) };

static bool is_switch(const struct input *input)
{
    return action_is_button(input->action) ||
           (input->action == ACTION_NONE && input->raw.control < CONTROL_STICK);
}

/* Whether one button is held, alone. One that was down for longer than any hold is stuck. */
static bool asks_for_wizard(const struct arcade *arcade)
{
    const struct hold *hold = &arcade->current.hold, *other = &arcade->current.earlier_hold;
    bool accompanied = other->active && other->ticks - hold->ticks < LONG_HOLD;
    return hold->active && is_switch(&hold->input) && !accompanied &&
           arcade_setting(arcade, SETTING_WIZARD);
}

static bool asks_for_service(const struct arcade *arcade)
{
    const struct hold *hold = &arcade->current.hold, *other = &arcade->current.earlier_hold;
    unsigned actions = 1U << hold->input.action | 1U << other->input.action;
    return hold->active && other->active && other->ticks - hold->ticks < LONG_HOLD &&
           actions == (1U << ACTION_CONFIRM | 1U << ACTION_BACK);
}

static void event(struct arcade *arcade, const struct input *input)
{
    if (input->down || !action_is_button(input->action))
        return;
    if (!hold_is(&arcade->current.hold, input) && !hold_is(&arcade->current.earlier_hold, input))
        return; /* it went down in another scene */
    if (arcade->host.terminal && input->action == ACTION_BACK)
        return;
    arcade->controls.confirm_substitute[input->raw.controller] = input->raw.control;
    arcade->choice.mode = MODE_CLASSIC; /* whatever the last player picked, two presses play it */
    arcade->choice.speed = (enum speed_id)arcade_setting(arcade, SETTING_SPEED);
    arcade_cue(arcade, CUE_CHOOSE);
    flow_send(arcade, FLOW_DONE);
}

static void tick(struct arcade *arcade)
{
    if (arcade->current.idle == PLAYERS_GONE)
        seats_release_keys(&arcade->records.seats);
    if (asks_for_wizard(arcade) && arcade->current.hold.ticks == LONG_HOLD) {
        arcade->service.remap_button = arcade->current.hold.input.raw;
        flow_send(arcade, FLOW_REMAP);
    } else if (asks_for_service(arcade) && arcade->current.hold.ticks == LONG_HOLD) {
        service_open(arcade, false);
    }
}

static void draw_notice(const struct arcade *arcade, struct screen *screen)
{
    int held = arcade->current.hold.ticks;
    if ((asks_for_wizard(arcade) || asks_for_service(arcade)) && held >= SHOW_HOLD &&
        held < LONG_HOLD) {
        screen_print(screen, SAFE_MIDDLE, 21, ALIGN_CENTRE, HUE_CYAN, "KEEP HOLDING %s: %d",
                     asks_for_service(arcade) ? "FOR SERVICE" : "TO REMAP",
                     1 + (LONG_HOLD - held - 1) / TICKS_PER_SECOND);
    } else if (arcade->controls.new_pad_ticks > 0 && arcade_setting(arcade, SETTING_WIZARD)) {
        screen_centre(screen, 21, HUE_CYAN, "NEW PAD. IF IT ACTS WRONG,");
        screen_centre(screen, 22, HUE_CYAN, "HOLD ONE BUTTON 5 SECONDS");
    }
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    struct table table =
        scores_table(&arcade->records.scores, arcade->choice.mode, arcade->choice.speed);
    draw_backdrop(screen, HUE_GROUND_GARDEN);
    screen_panel(screen, (struct area){0, 1, SAFE_COLUMNS, 11}, HUE_GREEN);
    draw_logo(screen, 3, arcade->current.age);
    screen_centre(screen, 13, HUE_CYAN, settings_text(&arcade->records.settings, SETTING_NAME));
    draw_chase(screen, 15, arcade->current.age);
    draw_invitation(arcade, screen, 17);
    if (table.count > 0)
        screen_print(screen, SAFE_MIDDLE, 19, ALIGN_CENTRE, HUE_WHITE, "BEST %d %s",
                     table_best(&table), table.entries[0]->initials);
    if (arcade->host.terminal)
        screen_centre(screen, 21, HUE_GREY, "P PAUSES - Q QUITS");
    else if (arcade->host.can_quit)
        draw_hint(screen, "CTRL+C QUITS");
    draw_notice(arcade, screen);
}

const struct scene SCENE_TITLE = {
    .name = "title",
    .idle_timeout = SECONDS(30),
    .event = event,
    .tick = tick,
    .draw = draw,
};

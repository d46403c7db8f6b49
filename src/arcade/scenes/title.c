/* The title. It acts when a button is let go, so that holding one can mean something else. */
#include <string.h>

#include "../offer.h"
#include "../service/set_up.h"
#include "../view/logo.h"
#include "../view/mistake.h"
#include "../view/price.h"
#include "../view/ranking.h"
#include "../view/score_browser.h"
#include "scene.h"

enum { LONG_HOLD = SECONDS(5), SHOW_HOLD = SECONDS(1), PLAYERS_GONE = SECONDS(20) };

enum { SET_UP_HOLD = SECONDS(3), SET_UP_SWIPES = 3 };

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
    return hold->active && is_switch(&hold->input) && !hold->input.raw.touch && !accompanied &&
           arcade_setting(arcade, SETTING_WIZARD);
}

static bool asks_for_service(const struct arcade *arcade)
{
    const struct hold *hold = &arcade->current.hold, *other = &arcade->current.earlier_hold;
    if (hold->active && hold->input.raw.touch) /* a resistive panel feels only one finger */
        return hold->input.action == ACTION_BACK;
    unsigned actions = 1U << hold->input.action | 1U << other->input.action;
    bool has_button = action_is_button(hold->input.action) || action_is_button(other->input.action);
    return hold->active && other->active && other->ticks - hold->ticks < LONG_HOLD &&
           (actions == (1U << ACTION_CONFIRM | 1U << ACTION_BACK) ||
            (has_button && actions & 1U << ACTION_DOWN));
}

static bool asks_for_set_up(const struct arcade *arcade)
{
    const struct hold *hold = &arcade->current.hold;
    return hold->active && hold->input.action == ACTION_DOWN && !hold->input.raw.touch &&
           !asks_for_service(arcade) && set_up_is_offered(arcade);
}

/* A swipe cannot be held, so a few stand in for that. A tap on the offer makes them. */
static void count_swipe(struct arcade *arcade, const struct input *input)
{
    int *swipes = &arcade->service.set_up.swipes_down;
    *swipes = input->action == ACTION_DOWN ? add_capped(*swipes, 1) : 0;
    if (*swipes >= SET_UP_SWIPES && set_up_is_offered(arcade))
        set_up_begin(arcade);
}

static void open_service(struct arcade *arcade)
{
    const struct input *last = &arcade->current.hold.input;
    const struct input *first = &arcade->current.earlier_hold.input;
    controls_adopt_button(arcade, action_is_button(last->action) ? &last->raw : &first->raw);
    service_open(arcade, false);
}

static void event(struct arcade *arcade, const struct input *input)
{
    if (input->down && input->raw.touch)
        count_swipe(arcade, input);
    if (input->down || !action_is_button(input->action))
        return;
    if (!hold_is(&arcade->current.hold, input) && !hold_is(&arcade->current.earlier_hold, input))
        return; /* it went down in another scene */
    if (arcade->host.keyboard && input->action == ACTION_BACK)
        return;
    controls_adopt_button(arcade, &input->raw);
    if (arcade->controls.first_button[input->raw.controller] == CONTROL_NONE)
        arcade->controls.first_button[input->raw.controller] = input->raw.control;
    offer_reset_choice(arcade);
    arcade_cue(arcade, CUE_CHOOSE);
    flow_send(arcade, FLOW_DONE);
}

static void tick(struct arcade *arcade)
{
    if (arcade->current.idle == PLAYERS_GONE) {
        seats_release_keys(&arcade->records.seats);
        memset(arcade->controls.first_button, 0, sizeof arcade->controls.first_button);
    }
    if (asks_for_wizard(arcade) && arcade->current.hold.ticks == LONG_HOLD) {
        arcade->service.remap_button = arcade->current.hold.input.raw;
        flow_send(arcade, FLOW_REMAP);
    } else if (asks_for_service(arcade) && arcade->current.hold.ticks == LONG_HOLD) {
        open_service(arcade);
    } else if (asks_for_set_up(arcade) && arcade->current.hold.ticks == SET_UP_HOLD) {
        set_up_begin(arcade);
    }
}

static struct phrase notice_of(const struct arcade *arcade, const struct screen *screen)
{
    int held = arcade->current.hold.ticks;
    if ((asks_for_wizard(arcade) || asks_for_service(arcade)) && held >= SHOW_HOLD &&
        held < LONG_HOLD)
        return phrase_of(tr(screen, asks_for_service(arcade) ? "Keep holding for service: %d"
                                                             : "Keep holding to remap: %d"),
                         1 + (LONG_HOLD - held - 1) / TICKS_PER_SECOND);
    if (arcade->controls.new_pad_ticks > 0 && arcade_setting(arcade, SETTING_WIZARD))
        return phrase_of("%s", tr(screen, "New pad. If it acts wrong, hold one button 5 seconds"));
    return phrase_of("%s", arcade->host.keyboard   ? tr(screen, "P pauses - Q quits")
                           : arcade->host.can_quit ? tr(screen, "Ctrl+C quits")
                                                   : "");
}

/* From the bottom of `room` upwards. */
static void draw_owner(const struct arcade *arcade, struct screen *screen, struct rect *room)
{
    const char *name = settings_text(&arcade->records.settings, SETTING_NAME);
    if (*name)
        draw_headline(screen, rect_cut_bottom(room, line_height(screen) * 8 / 5), HUE_WHITE, name);
    if (screen->viewport.has_logo)
        screen_sprite(screen, rect_columns(rect_cut_bottom(room, room->height * 2 / 5), 25, 75),
                      SPRITE_OWNER_LOGO, 0, HUE_WHITE);
}

/* From the bottom of `room` upwards: the leader, and the contest's name. */
static void draw_contest(const struct arcade *arcade, struct screen *screen, struct rect *room,
                         bool small)
{
    const struct scores *scores = &arcade->records.scores;
    const struct score *leader;
    int line = line_height(screen);
    if (!small && scores_ranking(scores, 1, 1, &leader) > 0)
        draw_headline(
            screen, rect_cut_bottom(room, line * 5 / 4), HUE_WHITE,
            TR_FORMAT(screen, "Best %d %s", leader->points, player_label(leader->player).text));
    draw_headline(screen, rect_cut_bottom(room, line * (small ? 3 : 4) / 2), HUE_PINK,
                  contest_title(&scores->contest, screen));
}

/* From the bottom of `room` upwards: the chase, and the best score. */
static void draw_record(const struct arcade *arcade, struct screen *screen, struct rect *room,
                        bool small)
{
    enum speed_id speed = (enum speed_id)arcade_setting(arcade, SETTING_SPEED);
    struct table table = scores_table(&arcade->records.scores,
                                      offer_table_id(arcade, offer_of(arcade).modes[0], speed, 0));
    int line = line_height(screen);
    if (!small)
        draw_chase(screen, rect_cut_bottom(room, line * 5 / 4 * 2), arcade->current.age);
    rect_cut_bottom(room, small ? 0 : (line + 1) / 2);
    if (arcade->records.scores.contest.on) {
        draw_contest(arcade, screen, room, small);
        return;
    }
    struct rect best = rect_cut_bottom(room, line * 5 / 4);
    if (table.count > 0)
        draw_headline(screen, best, HUE_WHITE, best_of(&table, screen).text);
}

/* From the bottom of `room` upwards. It has a panel, to be read before any backdrop. */
static void draw_price(const struct arcade *arcade, struct screen *screen, struct rect *room,
                       bool small)
{
    struct phrase price = price_in_words(arcade);
    int line = line_height(screen);
    if (!*price.text)
        return;
    rect_cut_bottom(room, small ? 0 : line / 4);
    draw_bar(screen, rect_cut_bottom(room, small ? line : line * 3 / 2), COLOUR_PANEL, HUE_WHITE,
             price.text);
}

/* A button at the bottom of `room`, which fills up while the stick is held. */
static void draw_offer(const struct arcade *arcade, struct screen *screen, struct rect *room,
                       bool small)
{
    const char *text = tr(screen, "New cabinet? Hold the stick down to set it up");
    int line = line_height(screen);
    int held = asks_for_set_up(arcade) ? min_int(arcade->current.hold.ticks, SET_UP_HOLD) : 0;
    struct rect box = rect_cut_bottom(room, 2 * line);
    screen_add_target(screen, (struct target){box, .down = SET_UP_SWIPES});
    if (!small)
        box = row_around(screen, rect_inset(box, line / 2, line / 5), text, 0);
    screen_rectangle(screen, box, line * 2 / 3, COLOUR(HUE_BLUE, SHADE_DARK));
    if (held > 0)
        screen_rectangle(screen, rect_columns(box, 0, 10 + 90 * held / SET_UP_HOLD), line * 2 / 3,
                         COLOUR(HUE_GREEN, SHADE_DARK));
    draw_label(screen, rect_inset(box, line / 5, 0), ALIGN_CENTRE, HUE_WHITE, text);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    bool warns = arcade->mistakes.count > 0 && !arcade->played_since_mistakes;
    struct rect room = screen_bounds(screen);
    int line = line_height(screen), gap = (line + 1) / 2;
    bool small = room.height < 16 * line;
    draw_backdrop(screen, WORLD_GARDEN);
    rect_cut_top(&room, small ? 0 : line); /* for the banner */
    struct phrase notice = notice_of(arcade, screen);
    bool offers = set_up_is_offered(arcade) && !(small && *notice.text);
    struct rect foot = rect_cut_bottom(&room, small && offers ? 0 : line * 2);
    if (offers)
        draw_offer(arcade, screen, &room, small);
    if (*notice.text) {
        if (!small)
            foot = row_around(screen, rect_inset(foot, 0, line / 3), notice.text, 4);
        screen_rectangle(screen, foot, line * 2 / 3, COLOUR_OUTLINE);
        draw_label(screen, rect_inset(foot, line / 5, 0), ALIGN_CENTRE, HUE_CYAN, notice.text);
    }
    if (warns)
        draw_mistake_card(arcade, screen, &room);
    else
        draw_record(arcade, screen, &room, small);
    draw_price(arcade, screen, &room, small);
    struct rect call = rect_cut_bottom(&room, line * (small ? 3 : 4) / 2);
    draw_headline(
        screen,
        rect_centred(call, min_int(call.width, screen_across(screen, 20 * line)), call.height),
        prompt_hue(arcade), invitation(arcade, screen));
    if (warns && small)
        return;
    draw_owner(arcade, screen, &room);
    draw_logo(screen, rect_inset(room, gap / 2, small ? 0 : gap / 2), arcade->current.age);
}

const struct scene SCENE_TITLE = {
    .name = "title",
    .idle_timeout = SECONDS(30),
    .preloads_next = true,
    .event = event,
    .tick = tick,
    .draw = draw,
};

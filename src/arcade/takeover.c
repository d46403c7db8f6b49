#include "takeover.h"

#include "offer.h"
#include "scenes/scene.h"

enum { ASK_AFTER = SECONDS(4), TAKE_AFTER = SECONDS(9) };

static bool is_for_signing(const struct scene *scene)
{
    return scene == &SCENE_INITIALS || scene == &SCENE_NAME;
}

/* Whether players who are there would have no reason to touch anything anew. The time that they
 * have been idle then stays at ASK_AFTER, so that they get the whole of the warning. */
static bool may_be_waiting(const struct arcade *arcade)
{
    const struct scene *scene = arcade->current.scene;
    const struct match *match = &arcade->match;
    if (arcade->current.hold.active)
        return true;
    /* A pause that came by itself, or a countdown after a life lost by nobody, begins too late. */
    if (scene == &SCENE_PAUSE || scene == &SCENE_COUNTDOWN)
        return arcade->takeover.idle <= ASK_AFTER &&
               seats_missing(&arcade->records.seats) == NO_SEAT;
    if (scene == &SCENE_PLAY)
        return !match_has_living_person(match);
    return !is_for_signing(scene) && match->game.outcome == OUTCOME_WON &&
           match_has_living_person(match);
}

static void take_over(struct arcade *arcade)
{
    if (is_for_signing(arcade->current.scene))
        arcade->current.scene->on_timeout(arcade); /* which keeps the letters that were picked */
    arcade_finish(arcade);
    takeover_cancel(arcade);
    offer_reset_choice(arcade);
    arcade_cue(arcade, CUE_CHOOSE);
    flow_send(arcade, FLOW_TAKE_OVER);
}

bool takeover_is_deserted(const struct arcade *arcade)
{
    return arcade->takeover.untouched >= TAKE_AFTER;
}

void takeover_ask(struct arcade *arcade, const struct input *input)
{
    if (!arcade->current.scene->in_match || !input->down || !action_is_button(input->action) ||
        arcade->takeover.idle < ASK_AFTER)
        return;
    arcade->takeover.asked = true;
    arcade->controls.confirm_substitute[input->raw.controller] = input->raw.control;
    if (arcade->takeover.idle >= TAKE_AFTER)
        take_over(arcade);
}

void takeover_cancel(struct arcade *arcade)
{
    arcade->takeover = (struct takeover){0};
}

void takeover_tick(struct arcade *arcade)
{
    struct takeover *takeover = &arcade->takeover;
    if (!arcade->current.scene->in_match) {
        takeover_cancel(arcade);
        return;
    }
    takeover->untouched = add_capped(takeover->untouched, 1);
    bool waiting = !takeover->asked && may_be_waiting(arcade);
    takeover->idle = min_int(takeover->idle + 1, waiting ? ASK_AFTER : TAKE_AFTER);
    if (takeover->asked && takeover->idle == TAKE_AFTER)
        take_over(arcade);
    else if (takeover->asked && takeover->idle % TICKS_PER_SECOND == 1)
        arcade_cue(arcade, CUE_WARNING);
}

int takeover_seconds_left(const struct arcade *arcade)
{
    int ticks = arcade->takeover.asked ? TAKE_AFTER - arcade->takeover.idle : 0;
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

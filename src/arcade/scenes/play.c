/* The game itself. */
#include "../match_control.h"

#include "../view/hud.h"
#include "../view/preload.h"

#include "scene.h"

/* Players tap the main button to dash, or without meaning anything by it, so it pauses only when it
 * is held. Some lean on it while they dash, so there it takes longer, and a stick at rest. */
enum { HOLD_TO_PAUSE = 30, HOLD_TO_PAUSE_WITH_DASH = 60 };

/* That each of several people may ask for in a match. */
enum { MOST_PAUSES = 3 };

/* One who is dead, or has paused often, cannot hold the others up. Returns whether it paused. */
static bool pause_for(struct arcade *arcade, int seat)
{
    struct match *match = &arcade->match;
    bool alive = match->game.snakes[match_player(match, seat)].fate == FATE_ALIVE;
    if (match->contest.no_pause)
        return false;
    if (match_people(match) > 1) {
        if (!alive && match_has_living_person(match))
            return false;
        if (match->progress.pauses[seat] == MOST_PAUSES) {
            arcade_refuse(arcade, N_("No pauses left"));
            return false;
        }
        match->progress.pauses[seat]++;
    }
    flow_send(arcade, FLOW_PAUSE);
    return true;
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (action_is_direction(input->action))
        match_press(&arcade->match, match_player(&arcade->match, input->seat),
                    (enum direction)input->action);
    else if (input->action == ACTION_START || input->action == ACTION_BACK)
        pause_for(arcade, input->seat);
    else if (input->action == ACTION_CONFIRM)
        recorder_dash(&arcade->match.recorder, &arcade->match.game,
                      match_player(&arcade->match, input->seat));
}

static bool is_held_to_pause(const struct arcade *arcade)
{
    const unsigned stick = (1U << DIRECTION_COUNT) - 1;
    const struct hold *hold = &arcade->current.hold;
    if (!hold->active || hold->input.action != ACTION_CONFIRM)
        return false;
    if (!arcade->match.game.rules.dash)
        return hold->ticks == HOLD_TO_PAUSE;
    return hold->ticks == HOLD_TO_PAUSE_WITH_DASH &&
           !(arcade->controls.down[hold->input.raw.controller] & stick);
}

static bool is_cap_ticking(const struct match *match)
{
    int left = match->contest.seconds ? match_ticks_left(match) : 0;
    return left > 0 && left <= SECONDS(5) && left % TICKS_PER_SECOND == 0;
}

static void advance(struct arcade *arcade)
{
    struct match *match = &arcade->match;
    bool behind = match_score(match) <= match->progress.best;
    match_tick(match);
    arcade_tick_ghost(arcade);
    arcade->requests.cues |= effects_tick(&arcade->effects, &match->game);
    if (is_cap_ticking(match))
        arcade_cue(arcade, CUE_WARNING);
    if (behind && match->progress.best > 0 && match_score(match) > match->progress.best) {
        effects_add(&arcade->effects, EFFECT_RECORD, &match->game,
                    match_progression(match) == PROGRESSION_ARENAS ? match_scorer(match) : 0);
        arcade_cue(arcade, CUE_RECORD);
    }
}

static void tick(struct arcade *arcade)
{
    if (is_held_to_pause(arcade) && pause_for(arcade, arcade->current.hold.input.seat))
        return;
    if (arcade->effects.freeze > 0) {
        arcade->effects.freeze--;
        arcade->effects.fresh = false;
        hud_tick(arcade, false);
        return;
    }
    advance(arcade);
    hud_tick(arcade, arcade->effects.fresh);
    if (!match_has_living_person(&arcade->match))
        arcade->current.idle = 0; /* those who watch the computers finish have not left */
    if (arcade->match.game.outcome == OUTCOME_PLAYING && !arcade->match.progress.capped)
        return;
    if (arcade->match.progress.finished)
        arcade_end_match(arcade);
    flow_send(arcade, FLOW_DONE);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    struct field field = draw_match(arcade, screen, NOT_ENDED);
    draw_pause_hint(arcade, &field);
    draw_interlude(&field);
}

const struct scene SCENE_PLAY = {
    .name = "play",
    .idle_timeout = SECONDS(60),
    .in_match = true,
    .running = true,
    .press = press,
    .tick = tick,
    .draw = draw,
};

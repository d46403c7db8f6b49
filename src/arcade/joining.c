#include "joining.h"

#include "coins.h"
#include "offer.h"
#include "scenes/scene.h"
#include "takeover.h"

int joining_modes(const struct arcade *arcade, enum mode_id modes[MAX_PROPOSALS])
{
    enum mode_id mode = arcade->match.choice.mode;
    enum mode_id together = mode == MODE_STAGES ? MODE_COOP : MODE_ARCADE_DUO;
    bool has_partner = mode == MODE_STAGES || mode == MODE_ARCADE || mode == MODE_DAILY;
    struct offer offer = offer_of(arcade);
    int count = 0;
    if (has_partner && offer_find(&offer, together) >= 0)
        modes[count++] = together;
    /* A small child should not have to answer a question. */
    if (mode != MODE_KIDS && offer_find(&offer, MODE_VERSUS) >= 0)
        modes[count++] = MODE_VERSUS;
    return count;
}

static bool can_pay(struct arcade *arcade)
{
    if (coins_are_lacking(arcade))
        arcade_refuse(arcade, N_("Insert coin to join"));
    return !coins_are_lacking(arcade);
}

/* So that a rematch has the same people, in the same teams. */
static void note_people(struct arcade *arcade)
{
    const struct choice *now = &arcade->match.choice;
    arcade->choice.people = now->people;
    arcade->choice.second_team = now->second_team;
    arcade->choice.rivals = now->rivals;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        arcade->records.seats.seats[seat].playing = now->people & 1U << seat;
}

static bool take_place(struct arcade *arcade, int seat)
{
    struct match *match = &arcade->match;
    if (match->choice.people & 1U << seat ||
        count_bits(match->choice.people) == MODES[match->choice.mode].most_players ||
        !can_pay(arcade))
        return false;
    coins_charge(arcade, 1);
    match_join(match, seat);
    note_people(arcade);
    takeover_cancel(arcade);
    arcade_cue(arcade, CUE_JOIN);
    if (match_player(match, seat) < 0)
        arcade_announce(arcade, N_("You play from the next round"));
    else if (arcade->current.scene->running)
        flow_send(arcade, FLOW_PLAY); /* a countdown shows whose snake is whose */
    return true;
}

static bool propose(struct arcade *arcade, int seat)
{
    enum mode_id modes[MAX_PROPOSALS];
    struct match_progress *progress = &arcade->match.progress;
    if (!arcade->current.scene->running || progress->proposed || arcade->match.contest.on ||
        joining_modes(arcade, modes) == 0 || !can_pay(arcade))
        return false;
    progress->proposed = true;
    progress->proposer = seat;
    flow_send(arcade, FLOW_PROPOSE);
    return true;
}

void joining_ask(struct arcade *arcade, const struct input *input)
{
    int id = input->raw.controller;
    bool meant = input_accepts(input) ||
                 (action_is_button(input->action) && !arcade->controls.has_confirm[id]);
    if (!arcade->current.scene->in_match || !input->down || !meant || input->seat == NO_SEAT ||
        arcade->match.progress.finished || seats_missing(&arcade->records.seats) != NO_SEAT ||
        takeover_is_deserted(arcade))
        return;
    bool solo = MODES[arcade->match.choice.mode].most_players == 1;
    if (solo ? propose(arcade, input->seat) : take_place(arcade, input->seat))
        arcade->controls.confirm_substitute[id] = input->raw.control;
}

void joining_leave(struct arcade *arcade, int seat)
{
    if (match_player(&arcade->match, seat) < 0)
        coins_refund(arcade, 1);
    match_leave(&arcade->match, seat);
    note_people(arcade);
}

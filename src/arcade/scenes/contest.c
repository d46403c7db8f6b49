/* A contest's ranking. It takes the menu's place, so one press plays. After a game it says where
 * the player stands. Attract mode shows it too. */
#include "../coins.h"
#include "../match_control.h"
#include "../view/hud.h"
#include "../view/ranking.h"
#include "scene.h"

enum { READING_TIME = SECONDS(2), LINGER = 10, PRELOAD_TICKS = 16, SCROLL_STEP = 3 };

struct contest_page {
    bool after_match;
    int scrolled; /* ranks below the player's own */
};
SCENE_STATE_FITS(struct contest_page);

static void enter_result(struct arcade *arcade)
{
    struct contest_page *state = scene_state(arcade);
    state->after_match = true;
}

/* The best game of whoever has just signed, or NULL. */
static const struct score *own_best(const struct arcade *arcade)
{
    const struct contest_page *state = scene_state_const(arcade);
    const char *player = arcade->match.progress.player;
    return state->after_match ? scores_best_of(&arcade->records.scores, player) : NULL;
}

static bool is_listening(const struct arcade *arcade)
{
    const struct contest_page *state = scene_state_const(arcade);
    return !state->after_match ||
           (arcade->current.age >= READING_TIME && coins_press_is_meant(arcade));
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct contest_page *state = scene_state(arcade);
    const struct score *own = own_best(arcade);
    int rank = own ? own->rank : 1, last = max_int(arcade->records.scores.players, 1);
    state->scrolled =
        clamp_int(state->scrolled + SCROLL_STEP * input_dy(input), 1 - rank, last - rank);
    if (!action_is_button(input->action) || !is_listening(arcade))
        return;
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else
        arcade_start_match(arcade, input->seat);
}

static void tick(struct arcade *arcade)
{
    if (!arcade->records.scores.contest.on)
        flow_send(arcade, FLOW_RESET);
}

static struct page open_page(const struct arcade *arcade, struct screen *screen)
{
    const struct contest *contest = &arcade->records.scores.contest;
    struct page page = page_open(screen, contest_title(contest, screen), HUE_PINK);
    page_text(&page, 1, HUE_GREEN, contest_game(arcade, contest, screen->language).text);
    return page;
}

static struct phrase gap_above(const struct arcade *arcade, const struct score *own,
                               const struct screen *screen)
{
    const struct score *above;
    if (own->rank == 1 || scores_ranking(&arcade->records.scores, own->rank - 1, 1, &above) == 0)
        return phrase_of("%s", tr(screen, "You lead!"));
    return phrase_of(tr(screen, "%d more to pass %s"), above->points - own->points + 1,
                     player_label(above->player).text);
}

static struct page open_result(const struct arcade *arcade, struct screen *screen,
                               const struct score *own)
{
    const struct match *match = &arcade->match;
    struct page page = page_open(
        screen, TR_FORMAT(screen, "Rank %d of %d", own->rank, arcade->records.scores.players),
        rank_hue(own->rank));
    if (own->sequence == match->progress.entry)
        page_text(&page, 1, HUE_GREEN, TR_FORMAT(screen, "Your best: %d", own->points));
    else
        page_text(&page, 1, HUE_WHITE,
                  TR_FORMAT(screen, "Score %d, your best %d", match_score(match), own->points));
    page_text(&page, 1, HUE_CYAN, gap_above(arcade, own, screen).text);
    return page;
}

static const char *about(const struct contest *contest)
{
    return contest->seeded ? N_("The same game for everyone. Your best counts.")
                           : N_("Your best game counts.");
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct contest_page *state = scene_state_const(arcade);
    const struct scores *scores = &arcade->records.scores;
    const struct score *own = own_best(arcade);
    struct page page = own ? open_result(arcade, screen, own) : open_page(arcade, screen);
    page_prompt(&page, arcade,
                !is_listening(arcade)       ? ""
                : coins_are_lacking(arcade) ? invitation(arcade, screen)
                                            : PROMPT(arcade, screen, "Press %s to play"));
    page_hint(&page, tr(screen, about(&scores->contest)));
    draw_ranking(&page, scores, (own ? own->rank : 1) + state->scrolled, own ? own->rank : 0);
    if (arcade->current.idle >= LINGER && arcade->current.idle < LINGER + PRELOAD_TICKS)
        preload_mode(screen, scores->contest.table.mode);
}

const struct scene SCENE_CONTEST = {
    .name = "contest",
    .idle_timeout = SECONDS(30),
    .repeats = true,
    .press = press,
    .tick = tick,
    .draw = draw,
};

const struct scene SCENE_CONTEST_RESULT = {
    .name = "contest",
    .idle_timeout = SECONDS(20),
    .repeats = true,
    .enter = enter_result,
    .press = press,
    .tick = tick,
    .draw = draw,
};

enum { TOP_TIME = SECONDS(12), TICKS_A_RANK = 40, MOST_RANKS_SHOWN = 25 };

/* It rests on the leaders, and then scrolls down. */
static void draw_attract(const struct arcade *arcade, struct screen *screen)
{
    struct page page = open_page(arcade, screen);
    int rank = 1 + max_int(arcade->current.age - TOP_TIME, 0) / TICKS_A_RANK;
    page_prompt(&page, arcade, invitation(arcade, screen));
    draw_ranking(&page, &arcade->records.scores, rank, 0);
}

static void tick_attract(struct arcade *arcade)
{
    const struct scores *scores = &arcade->records.scores;
    int time = TOP_TIME + TICKS_A_RANK * min_int(scores->players, MOST_RANKS_SHOWN);
    if (arcade->current.age >= time || !scores->contest.on)
        flow_send(arcade, FLOW_DONE);
}

const struct scene SCENE_ATTRACT_RANKING = {
    .name = "attract_ranking",
    .attract = true,
    .tick = tick_attract,
    .draw = draw_attract,
};

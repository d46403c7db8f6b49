/* What an idle cabinet shows of its records: the top tens and a replay; and at last nothing. */
#include "../match_control.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/score_browser.h"
#include "scene.h"

enum { TABLE_TIME = SECONDS(6), TABLES_AT_ONCE = 3 };

struct attract_scores {
    struct score_browser first;
};
SCENE_STATE_FITS(struct attract_scores);

/* Each time round it goes on from the last table that it showed. */
static void enter_scores(struct arcade *arcade)
{
    struct attract_scores *state = scene_state(arcade);
    if (browser_step(arcade, 1))
        state->first = arcade->browser;
    else
        flow_send(arcade, FLOW_BACK);
}

static void tick_scores(struct arcade *arcade)
{
    const struct attract_scores *state = scene_state(arcade);
    if (arcade->current.age % TABLE_TIME != 0 && browser_table(arcade).count > 0)
        return;
    struct score_browser last = arcade->browser;
    if (arcade->current.age < TABLES_AT_ONCE * TABLE_TIME && browser_step(arcade, 1) &&
        (arcade->browser.event != state->first.event ||
         table_id_compare(arcade->browser.table, state->first.table) != 0))
        return;
    arcade->browser = last;
    flow_send(arcade, FLOW_DONE);
}

static void draw_scores(const struct arcade *arcade, struct screen *screen)
{
    struct table table = browser_table(arcade);
    struct page page = table_page_open(arcade, screen, false);
    page_prompt(&page, arcade, invitation(arcade, screen));
    draw_table(&page, &table, 0);
}

/* Attract mode shows a few of the top tens. */
const struct scene SCENE_ATTRACT_SCORES = {
    .name = "attract_scores",
    .attract = true,
    .enter = enter_scores,
    .tick = tick_scores,
    .draw = draw_scores,
};

enum { FIRST_RUSH = SECONDS(12) };

static void enter_replay(struct arcade *arcade)
{
    struct table table = browser_table(arcade);
    if (table.count > 0)
        arcade_fetch_replay(arcade, table.entries[0]);
    else
        flow_send(arcade, FLOW_DONE);
}

static void tick_replay(struct arcade *arcade)
{
    struct playback *playback = &arcade->playback;
    playback->transport.speed = min_int(arcade->current.age / FIRST_RUSH, 4);
    if (playback->state == PLAYBACK_EMPTY ||
        (playback->state == PLAYBACK_READY && !playback_tick(playback, arcade->current.age)))
        flow_send(arcade, FLOW_DONE);
}

static void draw_replay(const struct arcade *arcade, struct screen *screen)
{
    draw_playback(arcade, screen);
    draw_footer(screen, prompt_hue(arcade), invitation(arcade, screen));
}

/* Attract mode plays the best game of the table that it last showed, faster and faster. */
const struct scene SCENE_ATTRACT_REPLAY = {
    .name = "attract_replay",
    .uses_top_row = true,
    .idle_timeout = SECONDS(75),
    .attract = true,
    .enter = enter_replay,
    .tick = tick_replay,
    .draw = draw_replay,
};

static void draw_black(const struct arcade *arcade, struct screen *screen)
{
    (void)arcade;
    screen_clear(screen);
}

/* A black screen, for a cabinet that nobody has touched for long. */
const struct scene SCENE_SLEEP = {
    .name = "sleep",
    .uses_top_row = true,
    .attract = true,
    .draw = draw_black,
};

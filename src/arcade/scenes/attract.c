/* What an idle cabinet shows: the rules, the top tens, a replay, and at last nothing. The
 * computer's own game is in demo.c. */
#include "../match_control.h"
#include "../view/hud.h"
#include "../view/score_browser.h"
#include "../view/widgets.h"
#include "scene.h"

enum { LINE_TIME = 45 };

static void draw_rules(const struct arcade *arcade, struct screen *screen)
{
    static const struct {
        enum tile tile;
        enum hue hue;
        const char *text;
    } LINES[] = {
        {TILE_APPLE, HUE_RED, "APPLES MAKE YOU GROW"},
        {TILE_POISON, HUE_PURPLE, "POISON SHRINKS YOU"},
        {TILE_GATE, HUE_CYAN, "GATES ARE SHORT CUTS"},
        {TILE_WALL, HUE_BROWN, "WALLS AND SNAKES KILL"},
    };
    draw_page(screen, "HOW TO PLAY", HUE_CYAN);
    screen_centre(screen, 6, HUE_WHITE,
                  arcade->host.terminal ? "STEER WITH THE ARROW KEYS" : "STEER WITH THE STICK");
    draw_snake_path(screen, 5, 9, "RRRURRRDRRRURRRDRRRURRR", 1 + arcade->current.age / 8, 0);
    for (int i = 0; i < COUNT_OF(LINES) && i < arcade->current.age / LINE_TIME; i++) {
        screen_put(screen, 3, 11 + 2 * i, cell_of(LINES[i].tile, LINES[i].hue));
        screen_text(screen, 5, 11 + 2 * i, ALIGN_LEFT, LINES[i].hue, LINES[i].text);
    }
    draw_invitation(arcade, screen, 20);
}

/* The rules in pictures, a line at a time. */
const struct scene SCENE_HOW_TO_PLAY = {
    .name = "how_to_play",
    .idle_timeout = SECONDS(10),
    .attract = true,
    .draw = draw_rules,
};

enum { TABLE_TIME = SECONDS(6), TABLES_AT_ONCE = 3 };

/* Each time round it goes on from the last table that it showed. */
static void enter_scores(struct arcade *arcade)
{
    browser_step(arcade, 1);
}

static void tick_scores(struct arcade *arcade)
{
    if (arcade->current.age % TABLE_TIME != 0)
        return;
    int shown = arcade->current.age / TABLE_TIME;
    if (shown == TABLES_AT_ONCE || arcade->records.scores.count == browser_table(arcade).count)
        flow_send(arcade, FLOW_DONE);
    else
        browser_step(arcade, 1);
}

static void draw_scores(const struct arcade *arcade, struct screen *screen)
{
    struct table table = browser_table(arcade);
    draw_table(arcade, screen, &table, 0);
    draw_invitation(arcade, screen, 20);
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
    draw_invitation(arcade, screen, hint_row(screen));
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
    screen_clear(screen, (struct cell){.paper = COLOUR_BLACK});
}

/* A black screen, for a cabinet that nobody has touched for long. */
const struct scene SCENE_SLEEP = {
    .name = "sleep",
    .uses_top_row = true,
    .attract = true,
    .draw = draw_black,
};

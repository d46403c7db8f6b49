/* What an idle cabinet shows: the rules, the top tens, a replay, and at last nothing. The
 * computer's own game is in demo.c. */
#include "../match_control.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/score_browser.h"
#include "../view/snakes.h"
#include "scene.h"

enum { LINE_TIME = 45 };

static void draw_rules(const struct arcade *arcade, struct screen *screen)
{
    static const struct {
        enum sprite sprite;
        enum hue hue;
        const char *text;
    } LINES[] = {
        {SPRITE_APPLE, HUE_RED, N_("Apples make you grow")},
        {SPRITE_POISON, HUE_PURPLE, N_("Poison shrinks you")},
        {SPRITE_GATE, HUE_CYAN, N_("Gates are short cuts")},
        {SPRITE_IMPACT, HUE_ORANGE, N_("Walls and snakes kill")},
    };
    int age = arcade->current.age;
    struct page page = page_open(screen, tr(screen, "How to play"), HUE_CYAN);
    page_text(
        &page, 2, HUE_WHITE,
        tr(screen, arcade->host.keyboard ? "Steer with the arrow keys" : "Steer with the stick"));
    page_prompt(&page, arcade, invitation(arcade, screen));
    if (!page.small) {
        int width = screen_across(screen, page.line);
        struct rect track = rect_centred(page_top(&page, 3), 19 * width, 2 * page.line);
        struct rect start = {track.x, track.y + page.line, width, page.line};
        draw_snake_path(screen, &(struct snake_path){start, "RRRURRRD", 14, 0,
                                                     min_int(16 + age * 2, 23 * 16), FACE_CALM});
    }
    struct list list = page_list(&page, COUNT_OF(LINES), 0);
    for (int i = 0; i < min_int(list.end, age / LINE_TIME); i++) {
        struct rect row = page_narrow(&page, list_row(&list, i));
        screen_sprite(screen, cut_icon(screen, &row), LINES[i].sprite, 0, LINES[i].hue);
        draw_label(screen, row, ALIGN_LEFT, LINES[i].hue, tr(screen, LINES[i].text));
    }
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

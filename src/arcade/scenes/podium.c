/* The end of a match in the arenas: the champions, an award for each player, and a rematch. */
#include "../coins.h"
#include "../match_control.h"
#include "../view/page.h"
#include "../view/particles.h"
#include "../view/result.h"
#include "../view/snakes.h"
#include "scene.h"

enum { RISE_TICKS = 24, AWARD_EVERY = 18, IGNORE_PRESSES_UNTIL = 60, SNAKE_LENGTH = 3 };

/* clang-format off */
static const struct {
    const char *title, *figure;
    enum sprite icon;
} AWARDS[FEAT_COUNT] = {
    [FEAT_KILLS]       = {N_("Hunter"),       N_("Knock-outs"),    SPRITE_IMPACT},
    [FEAT_HEAD_ONS]    = {N_("Hard head"),    N_("Head-ons won"),  SPRITE_SHIELD},
    [FEAT_COMEBACKS]   = {N_("Phoenix"),      N_("Comebacks"),     SPRITE_HEART},
    [FEAT_APPLES]      = {N_("Glutton"),      N_("Fruit eaten"),   SPRITE_APPLE},
    [FEAT_NEAR_MISSES] = {N_("Daredevil"),    N_("Near misses"),   SPRITE_CHILLI},
    [FEAT_EGGS]        = {N_("Poltergeist"),  N_("Eggs laid"),     SPRITE_BALLOON},
    [FEAT_DASHES]      = {N_("Sprinter"),     N_("Dashes"),        SPRITE_BOLT},
    [FEAT_LENGTH]      = {N_("Noodle"),       N_("Top length"),    SPRITE_RULER},
    [FEAT_TICKS_ALIVE] = {N_("Survivor"),     N_("Seconds alive"), SPRITE_CLOCK},
    [FEAT_TURNS]       = {N_("Dancer"),       N_("Turns"),         SPRITE_GOLD_STAR},
    [FEAT_CRASHES]     = {N_("Stunt double"), N_("Crashes"),       SPRITE_BANANA},
};
/* clang-format on */

static bool is_listening(const struct arcade *arcade)
{
    return arcade->current.age >= IGNORE_PRESSES_UNTIL &&
           arcade->controls.since_button >= MASH_GAP && coins_press_is_meant(arcade);
}

static void enter(struct arcade *arcade)
{
    arcade_cue(arcade,
               series_champions(&arcade->match.progress.series) ? CUE_RECORD : CUE_GAME_OVER);
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (!is_listening(arcade))
        return;
    if (input->action == ACTION_BACK || input->action == ACTION_UP)
        arcade_leave_match(arcade);
    else if (action_is_button(input->action))
        arcade_start_match(arcade, input->seat);
}

/* Ticks since the award in this row was given. */
static int award_age(const struct arcade *arcade, int row)
{
    return arcade->current.age - RISE_TICKS - (row + 1) * AWARD_EVERY;
}

static void tick(struct arcade *arcade)
{
    for (int row = 0; row < arcade->match.players; row++)
        if (award_age(arcade, row) == 0)
            arcade_cue(arcade, CUE_STAR);
}

/* A step that is as high as the rounds won, and the snake that stands on it. */
static void draw_place(const struct arcade *arcade, const struct page *page, struct rect column,
                       int player)
{
    const struct series *series = &arcade->match.progress.series;
    struct screen *screen = page->screen;
    int wins = series->wins[player], line = page->line;
    int size = max_int(min_int(column.height / 8, line * 2), 1);
    int rise = max_int(column.height - (SNAKE_LENGTH + 1) * size - 2 * line, 0) * wins /
               ROUNDS_TO_WIN * min_int(arcade->current.age, RISE_TICKS) / RISE_TICKS;
    struct rect step = rect_cut_bottom(&column, 2 * line + rise);
    struct rect cell =
        rect_centred(rect_cut_bottom(&column, size), screen_across(screen, size), size);
    bool champion = series_champions(series) & 1U << player;
    draw_snake_path(screen,
                    &(struct snake_path){cell, "U", SNAKE_LENGTH, player, 16 * (SNAKE_LENGTH - 1),
                                         champion ? FACE_GULPING : FACE_CALM});
    if (champion)
        screen_sprite(screen, rect_moved(cell, 0, -SNAKE_LENGTH * size), SPRITE_CROWN, 0,
                      HUE_YELLOW);
    screen_rectangle(screen, rect_inset(step, max_int(line / 10, 1), 0), line / 4,
                     COLOUR(player_hue(player), SHADE_DARK));
    draw_caption(screen, rect_cut_top(&step, line), HUE_WHITE,
                 tr(screen, player_name(&arcade->match, player)));
    int star = min_int(line * 7 / 8 + is_terminal(screen), screen_down(screen, step.width) / 4);
    struct rect stars =
        rect_centred(rect_cut_top(&step, line), ROUNDS_TO_WIN * screen_across(screen, star), star);
    for (int i = 0; i < ROUNDS_TO_WIN; i++)
        draw_star(screen, rect_cut_left(&stars, screen_across(screen, star)), i < wins);
}

/* The best stand in the middle. */
static void draw_steps(const struct arcade *arcade, const struct page *page,
                       const int ranking[MAX_PLAYERS])
{
    static const int RANKS[][MAX_PLAYERS] = {{0}, {0, 1}, {1, 0, 2}, {2, 0, 1, 3}};
    int players = arcade->match.players, width = page->room.width / MAX_PLAYERS;
    struct rect all = rect_centred(page->room, players * width, page->room.height);
    for (int i = 0; i < players; i++)
        draw_place(arcade, page, rect_cut_left(&all, width), ranking[RANKS[players - 1][i]]);
}

static void draw_award(const struct match *match, const struct page *page, struct rect row,
                       int player, enum feat feat)
{
    struct screen *screen = page->screen;
    int count = match->progress.feats.counts[player][feat];
    if (!page->small) {
        draw_label(screen, rect_cut_right(&row, row.width * 2 / 5), ALIGN_RIGHT, HUE_GREY,
                   TR_FORMAT(screen, "%s: %d", tr(screen, AWARDS[feat].figure),
                             feat == FEAT_TICKS_ALIVE ? count / TICKS_PER_SECOND : count));
        screen_sprite(screen, cut_icon(screen, &row), AWARDS[feat].icon, 0, player_hue(player));
    }
    draw_label(screen, rect_cut_left(&row, row.width * 3 / 8), ALIGN_LEFT, player_hue(player),
               tr(screen, player_name(match, player)));
    draw_label(screen, row, ALIGN_LEFT, HUE_WHITE, tr(screen, AWARDS[feat].title));
}

/* They stay behind the last lines of the page, which are there to be read. */
static void draw_fireworks(const struct page *page, int lines, int age)
{
    struct page rest = *page;
    draw_celebration(page->screen, age);
    screen_rectangle(page->screen, page_bottom(&rest, lines), 0, COLOUR_PANEL);
}

static struct phrase prompt_of(const struct arcade *arcade, const struct screen *screen)
{
    int price = arcade_price(arcade), credits = arcade->records.credits.credits;
    if (credits < price)
        return phrase_of(tr(screen, "Rematch: credits %d of %d"), credits, price);
    return phrase_of("%s",
                     is_listening(arcade) ? PROMPT(arcade, screen, "Press %s for a rematch") : "");
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct match *match = &arcade->match;
    unsigned champions = series_champions(&match->progress.series);
    int ranking[MAX_PLAYERS];
    enum feat awards[MAX_PLAYERS];
    match_rank(match, ranking);
    feats_award(&match->progress.feats, match->players, awards);
    struct page page = page_open_in(screen, match->game.world,
                                    champions ? winners_of(match, champions, screen).text
                                              : tr(screen, "No champion"),
                                    champions ? player_hue(ranking[0]) : HUE_WHITE);
    if (champions && !page.small && !is_terminal(screen))
        draw_fireworks(&page, match->players + 3, arcade->current.age);
    page_prompt(&page, arcade, prompt_of(arcade, screen).text);
    page_bottom_text(&page, 1, match_is_record(match) ? HUE_GREEN : HUE_CYAN,
                     TR_FORMAT(screen,
                               match_wants_initials(match) ? "%s scored %d. Up: sign"
                                                           : "%s scored %d. Up: scores",
                               tr(screen, player_name(match, match_scorer(match))),
                               match_score(match)));
    page_bottom_gap(&page);
    struct rect rows = page_bottom(&page, match->players);
    for (int i = 0; i < match->players && award_age(arcade, i) >= 0; i++)
        draw_award(match, &page, rect_cut_top(&rows, page.line), ranking[i], awards[ranking[i]]);
    page_bottom_gap(&page);
    if (!page.small)
        draw_steps(arcade, &page, ranking);
}

const struct scene SCENE_PODIUM = {
    .name = "over",
    .idle_timeout = SECONDS(15),
    .in_match = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .on_timeout = arcade_leave_match,
    .draw = draw,
};

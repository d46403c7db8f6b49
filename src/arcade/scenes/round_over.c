/* Between two rounds: a stage cleared, a life lost, or a round of the arenas decided. */
#include "../match_control.h"
#include "../view/briefing.h"
#include "../view/field.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/particles.h"
#include "../view/result.h"
#include "scene.h"

enum { PANEL_AFTER = 36, IGNORE_BUTTONS_UNTIL = 75, SHOWN_FOR = 200 };

/* After the last round, the recording is wound on by so many ticks in each of ours. */
enum { WINDING = 300 };

/* A cleared stage's stars pop in one by one, and then any extra life. */
enum {
    POP_EVERY = 16,
    POP_TICKS = 8,
    LIFE_AT = PANEL_AFTER + (STARS_A_STAGE + 1) * POP_EVERY,
    CLEAR_LINGERS = 40
};

static bool is_stage_clear(const struct match *match)
{
    return match_progression(match) == PROGRESSION_STAGES && match->game.outcome == OUTCOME_WON;
}

static int star_age(int age, int star)
{
    return age - PANEL_AFTER - (star + 1) * POP_EVERY;
}

/* Whether so many ticks have passed, and those that the stars take. */
static bool has_lasted(const struct arcade *arcade, int ticks)
{
    return arcade->current.age >= ticks + (is_stage_clear(&arcade->match) ? CLEAR_LINGERS : 0);
}

static void enter(struct arcade *arcade)
{
    if (arcade->match.game.outcome == OUTCOME_WON)
        arcade_cue(arcade, CUE_CLEAR);
    arcade_keep_stars(arcade);
    if (arcade->match.progress.finished)
        playback_load(&arcade->playback, arcade_recording(arcade));
}

static void go_on(struct arcade *arcade)
{
    if (arcade->match.progress.finished)
        flow_send(arcade, FLOW_DONE);
    else
        arcade_next_round(arcade);
}

static void sound_rewards(struct arcade *arcade)
{
    const struct match *match = &arcade->match;
    for (int star = 0; star < STARS_A_STAGE; star++)
        if (star_age(arcade->current.age, star) == 0 && stage_stars(&match->game) & 1U << star)
            arcade_cue(arcade, CUE_STAR);
    if (arcade->current.age == LIFE_AT && match->progress.campaign.lives_gained > 0)
        arcade_cue(arcade, CUE_EXTRA_LIFE);
}

/* With nobody at the stick the lives run out, and a game on a board that wraps pauses itself. */
static void tick(struct arcade *arcade)
{
    if (is_stage_clear(&arcade->match))
        sound_rewards(arcade);
    if (arcade->match.progress.finished)
        arcade_seek_finish(arcade, WINDING);
    if (has_lasted(arcade, SHOWN_FOR))
        go_on(arcade);
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (action_is_button(input->action) && has_lasted(arcade, IGNORE_BUTTONS_UNTIL))
        go_on(arcade);
}

static struct phrase hint_of(const struct game *game, const struct screen *screen, int star)
{
    if (1U << star == STAR_QUICK)
        return phrase_of(tr(screen, "Under %d s"), game->rules.star_time);
    return phrase_of("%s", tr(screen, 1U << star == STAR_CLEARED ? "Cleared" : "Gold star"));
}

/* Side by side, each over what it is for; on a small screen, a row each. */
static void draw_stars(const struct game *game, struct page *page, int age)
{
    struct screen *screen = page->screen;
    struct rect all = page_top(page, page->small || is_terminal(screen) ? 3 : 4);
    for (int star = 0; star < STARS_A_STAGE; star++) {
        int since = star_age(age, star);
        bool earned = since >= 0 && stage_stars(game) & 1U << star;
        struct rect room = page->small ? rect_cut_top(&all, page->line)
                                       : rect_columns(all, star * 100 / STARS_A_STAGE,
                                                      (star + 1) * 100 / STARS_A_STAGE);
        struct rect box =
            page->small ? cut_icon(screen, &room) : rect_cut_top(&room, room.height * 2 / 3);
        int size = is_terminal(screen)           ? 1
                   : earned && since < POP_TICKS ? box.height * 9 / 8
                                                 : box.height * 7 / 8;
        draw_star(screen, rect_centred(box, screen_across(screen, size), size), earned);
        draw_label(screen, room, page->small ? ALIGN_LEFT : ALIGN_CENTRE,
                   earned ? HUE_YELLOW : HUE_GREY, hint_of(game, screen, star).text);
    }
}

/* The life that was just won, or else the stars that lead up to the next. */
static void draw_extra_life(const struct campaign *campaign, struct page *page, int age)
{
    struct screen *screen = page->screen;
    int places = STARS_A_LIFE + 1;
    int size = max_int(min_int(page->line, screen_down(screen, page->room.width / places)), 1);
    int width = screen_across(screen, size);
    struct rect row = rect_centred(page_top(page, 2), places * width, size);
    if (age < LIFE_AT || (campaign->lives_gained == 0 && campaign->lives == MAX_LIVES))
        return;
    screen_sprite(screen, rect_cut_right(&row, width), SPRITE_HEART, 0, HUE_PINK);
    if (campaign->lives_gained > 0) {
        screen_sprite(screen, rect_cut_left(&row, width), SPRITE_HEART, 0, HUE_PINK);
        draw_headline(screen, rect_inset(row, 0, -page->line / 4), HUE_PINK,
                      tr(screen, "Extra life!"));
        return;
    }
    for (int i = 0; i < STARS_A_LIFE; i++)
        draw_star(screen, rect_inset(rect_cut_left(&row, width), width / 8, size / 8),
                  i < campaign->stars % STARS_A_LIFE);
}

static void draw_stage_clear(const struct match *match, struct page *page, int age)
{
    const struct game *game = &match->game;
    int bonus =
        game_seconds_until(game, game->rules.par) * game->rules.par_points * game->snake_count;
    page_headline(page, HUE_GREEN, tr(page->screen, "Stage clear"));
    draw_stars(game, page, age);
    page_text(
        page, 1, HUE_WHITE,
        TR_FORMAT(page->screen, "Time bonus %d", bonus * min_int(age - PANEL_AFTER, 30) / 30));
    draw_extra_life(&match->progress.campaign, page, age);
}

static void draw_life_lost(const struct match *match, struct page *page)
{
    struct screen *screen = page->screen;
    int lives = match->progress.campaign.lives, places = max_int(lives + 1, LIVES);
    page_headline(page, HUE_RED, tr(screen, "Ouch!"));
    page_text(page, 1, HUE_GREY, cause_of(match, screen).text);
    int pitch = min_int(screen_across(screen, page->line) * 3 / 2, page->room.width / places);
    struct rect row = rect_centred(page_top(page, 1), places * pitch, page->line);
    for (int i = 0; i < places; i++)
        screen_sprite(screen, icon_box(screen, rect_cut_left(&row, pitch)),
                      i < lives ? SPRITE_HEART : SPRITE_CHECKBOX, 0,
                      i < lives ? HUE_PINK : HUE_GREY);
}

static const char *reason_of(const struct match *match)
{
    unsigned winners = match->progress.round_winners;
    if (!winners)
        return N_("Nobody takes the round");
    for (int i = 0; i < match->players; i++)
        if (!(winners & 1U << i) && match->game.snakes[i].fate == FATE_ALIVE)
            return N_("Longest at the bell");
    return count_bits(winners) > 1 ? N_("Last team standing") : N_("Last snake standing");
}

static void draw_arena_result(const struct match *match, struct page *page)
{
    const struct screen *screen = page->screen;
    const struct match_progress *progress = &match->progress;
    int first = first_of(progress->round_winners);
    if (progress->round_winners)
        page_headline(page, player_hue(first),
                      winners_of(match, progress->round_winners, screen).text);
    else
        page_headline(page, HUE_WHITE, tr(screen, "A draw"));
    page_text(page, 1, HUE_WHITE, tr(screen, reason_of(match)));
    if (!progress->round_winners)
        page_text(
            page, 1, HUE_GREY,
            TR_FORMAT(screen, "Draws in a row: %d of %d", progress->series.draws, MOST_DRAWS));
    else if (progress->finished)
        page_text(page, 1, HUE_YELLOW, tr(screen, "That takes the match"));
    else if (progress->series.wins[first] == ROUNDS_TO_WIN - 1)
        page_text(page, 1, HUE_ORANGE, tr(screen, "Match point"));
    else
        page_text(page, 1, HUE_GREY, TR_FORMAT(screen, "First to %d rounds", ROUNDS_TO_WIN));
}

static enum world next_world(const struct match *match)
{
    int stage = match->progress.stage + (match->game.outcome == OUTCOME_WON);
    bool stages = match_progression(match) == PROGRESSION_STAGES;
    return (enum world)(
        (stages ? stage / STAGES_PER_WORLD : match_arena(match, match->progress.round + 1)) %
        WORLD_COUNT);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct match *match = &arcade->match;
    int age = arcade->current.age, shown_for = age - PANEL_AFTER;
    struct field field = draw_match(arcade, screen, age);
    if (match->game.outcome == OUTCOME_WON)
        draw_celebration(screen, age);
    if (shown_for < 0)
        return;
    struct page page = is_stage_clear(match)
                           ? dialog_open(screen, field.squares, (struct rect){0}, 10, shown_for)
                           : dialog_open(screen, field.squares, focus_of(&field), 6, shown_for);
    if (is_stage_clear(match))
        draw_stage_clear(match, &page, age);
    else if (match_progression(match) == PROGRESSION_STAGES)
        draw_life_lost(match, &page);
    else
        draw_arena_result(match, &page);
    if (has_lasted(arcade, IGNORE_BUTTONS_UNTIL))
        draw_label(screen, page.room, ALIGN_CENTRE, prompt_hue(arcade),
                   PROMPT(arcade, screen, "Press %s to go on"));
    preload_backdrop(screen, next_world(match), shown_for / 3);
}

const struct scene SCENE_ROUND_OVER = {
    .name = "round",
    .in_match = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};

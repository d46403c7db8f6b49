/* The end of a match: what was hit and then the score, or the story after the last stage. */
#include "../coins.h"
#include "../match_control.h"
#include "../view/field.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/particles.h"
#include "../view/result.h"
#include "../view/snakes.h"
#include "scene.h"

/* A button counts once the button mashing has stopped, or has gone on too long to be an
 * accident. */
enum { PANEL_AFTER = 40, IGNORE_BUTTONS_UNTIL = 90, IGNORE_BUTTONS_AT_MOST = SECONDS(4) };

/* Unless there are initials to give, the offer to continue comes by itself. */
enum { CONTINUE_AFTER = 150 };

static bool leads_to_new_game(const struct match *match)
{
    return !match_wants_initials(match) && !match_can_continue(match) && !match->contest.on;
}

static bool is_listening(const struct arcade *arcade)
{
    if (leads_to_new_game(&arcade->match) && !coins_press_is_meant(arcade))
        return false;
    return arcade->current.age >= IGNORE_BUTTONS_AT_MOST ||
           (arcade->current.age >= IGNORE_BUTTONS_UNTIL &&
            arcade->controls.since_button >= MASH_GAP);
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (!action_is_button(input->action) || !is_listening(arcade))
        return;
    if (leads_to_new_game(&arcade->match) && input->action != ACTION_BACK)
        arcade_start_match(arcade, input->seat);
    else
        arcade_leave_match(arcade);
}

static void tick(struct arcade *arcade)
{
    const struct match *match = &arcade->match;
    if (arcade->current.age == PANEL_AFTER)
        arcade_cue(arcade, match_is_record(match)               ? CUE_RECORD
                           : match->game.outcome == OUTCOME_WON ? CUE_CLEAR
                                                                : CUE_GAME_OVER);
    if (arcade->current.age == CONTINUE_AFTER && match_can_continue(match) &&
        !match_wants_initials(match))
        arcade_leave_match(arcade);
}

static enum outcome outcome_of(const struct match *match)
{
    return match->progress.capped ? OUTCOME_TIME_UP : match->game.outcome;
}

/* The big words. */
static void draw_outcome(enum outcome outcome, struct page *page)
{
    const struct screen *screen = page->screen;
    if (outcome == OUTCOME_WON)
        page_headline(page, HUE_GREEN, tr(screen, "You win!"));
    else if (outcome == OUTCOME_TIME_UP)
        page_headline(page, HUE_ORANGE, tr(screen, "Time up"));
    else
        page_headline(page, HUE_RED, tr(screen, "Game over"));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct match *match = &arcade->match;
    bool record = match_is_record(match);
    bool arena = match_progression(match) == PROGRESSION_ARENAS;
    int shown_for = arcade->current.age - PANEL_AFTER;
    struct field field = draw_match(arcade, screen, arcade->current.age);
    if (shown_for < 0)
        return;
    if (record || match->game.outcome == OUTCOME_WON)
        draw_celebration(screen, shown_for);
    bool explained = arena || outcome_of(match) != OUTCOME_TIME_UP; /* "Time up" says it all */
    struct page page =
        dialog_open(screen, field.squares, focus_of(&field), 6 + explained, shown_for);
    draw_outcome(outcome_of(match), &page);
    if (explained)
        page_text(&page, 1, HUE_GREY,
                  arena ? TR_FORMAT(screen, "%s's points count",
                                    tr(screen, player_name(match, match_scorer(match))))
                        : cause_of(match, screen).text);
    draw_headline(screen, rect_inset(page_top(&page, 2), 0, page.line / 3),
                  record ? HUE_GREEN : HUE_WHITE,
                  TR_FORMAT(screen, record ? "New record %d" : "Score %d", match_score(match)));
    if (is_listening(arcade) && match_wants_initials(match))
        draw_label(screen, page.room, ALIGN_CENTRE, prompt_hue(arcade),
                   PROMPT(arcade, screen, "Press %s to sign"));
    else if (is_listening(arcade) && leads_to_new_game(match))
        draw_label(screen, page.room, ALIGN_CENTRE, prompt_hue(arcade),
                   play_again_prompt(arcade, screen).text);
}

const struct scene SCENE_GAME_OVER = {
    .name = "over",
    .idle_timeout = SECONDS(6),
    .in_match = true,
    .preloads_next = true,
    .press = press,
    .tick = tick,
    .on_timeout = arcade_leave_match,
    .draw = draw,
};

enum { LINE_TIME = 50, STORY_TIME = SECONDS(5) };

static void enter_ending(struct arcade *arcade)
{
    arcade_cue(arcade, CUE_RECORD);
}

static void press_ending(struct arcade *arcade, const struct input *input)
{
    if (action_is_button(input->action) && arcade->current.age >= STORY_TIME)
        arcade_leave_match(arcade);
}

static void draw_ending(const struct arcade *arcade, struct screen *screen)
{
    static const char *const STORY[] = {
        N_("Through garden and desert,"), N_("over ice, fire and light,"),
        N_("one small snake ate the lot."), N_("Now it would like a nap.")};
    int age = arcade->current.age;
    struct page page = page_open(screen, tr(screen, "All clear!"), HUE_YELLOW);
    if (!page.small)
        draw_celebration(screen, age);
    for (int i = 0; i < COUNT_OF(STORY); i++)
        page_text(&page, 1, i % 2 ? HUE_CYAN : HUE_WHITE,
                  i < age / LINE_TIME ? tr(screen, STORY[i]) : "");
    page_prompt(&page, arcade,
                age >= STORY_TIME ? PROMPT(arcade, screen, "Press %s to go on") : "");
    draw_headline(screen, page_bottom(&page, page.small ? 1 : 2), HUE_GREEN,
                  TR_FORMAT(screen, "Score %d", match_score(&arcade->match)));
    int size = min_int(page.room.height, 9 * page.line);
    struct rect box = rect_centred(page.room, screen_across(screen, size), size);
    if (is_terminal(screen))
        draw_snake_path(screen, &(struct snake_path){{box.x - 4, box.y + 5, 2, 1},
                                                     "RRRRRRRRRRRRRULLLLLLLLLLLURRRRRRR",
                                                     34,
                                                     0,
                                                     16 * min_int(1 + age / 6, 33),
                                                     FACE_CALM});
    else
        screen_sprite(screen, box, SPRITE_MASCOT, FACE_GULPING, HUE_GREEN);
}

/* After the last stage. */
const struct scene SCENE_ENDING = {
    .name = "ending",
    .idle_timeout = SECONDS(30),
    .in_match = true,
    .enter = enter_ending,
    .press = press_ending,
    .on_timeout = arcade_leave_match,
    .draw = draw_ending,
};

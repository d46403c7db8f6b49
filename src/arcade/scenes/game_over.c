/* The end of a match: what was hit and then the score, or the story after the last stage. */
#include "../match_control.h"
#include "../view/field.h"
#include "../view/hud.h"
#include "../view/particles.h"
#include "../view/result.h"
#include "../view/widgets.h"
#include "scene.h"

/* A button counts once the button mashing has stopped, or has gone on too long to be an
 * accident. */
enum { PANEL_AFTER = 40, IGNORE_BUTTONS_UNTIL = 90, IGNORE_BUTTONS_AT_MOST = SECONDS(4) };

static bool is_listening(const struct arcade *arcade)
{
    return arcade->current.age >= IGNORE_BUTTONS_AT_MOST ||
           (arcade->current.age >= IGNORE_BUTTONS_UNTIL &&
            arcade->controls.since_button >= MASH_GAP);
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (!action_is_button(input->action) || !is_listening(arcade))
        return;
    if (arcade->match.progress.entry || input->action == ACTION_BACK)
        arcade_leave_match(arcade);
    else
        arcade_start_match(arcade, input->seat);
}

static void tick(struct arcade *arcade)
{
    const struct match *match = &arcade->match;
    if (arcade->current.age == PANEL_AFTER)
        arcade_cue(arcade, match_score(match) > match->progress.best ? CUE_RECORD
                           : match->game.outcome == OUTCOME_WON      ? CUE_CLEAR
                                                                     : CUE_GAME_OVER);
}

/* Writes the big words, and returns their hue. */
static enum hue headline_of(const struct match *match, struct buffer *out)
{
    enum outcome outcome = match->game.outcome;
    if (match_progression(match) == PROGRESSION_ARENAS && outcome != OUTCOME_PLAYING) {
        buffer_print(out, "%s WINS!", player_name(match, match_leader(match)));
        return player_hue(match_leader(match));
    }
    buffer_print(out, outcome == OUTCOME_WON       ? "YOU WIN!"
                      : outcome == OUTCOME_TIME_UP ? "TIME UP"
                                                   : "GAME OVER");
    return outcome == OUTCOME_WON ? HUE_GREEN : outcome == OUTCOME_TIME_UP ? HUE_ORANGE : HUE_RED;
}

/* In the arenas the score is one person's, who need not have won. People come first. */
static int scorer_of(const struct match *match)
{
    int player = 0;
    while (player + 1 < match->players && match_points(match, player) != match_score(match))
        player++;
    return player;
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct match *match = &arcade->match;
    const struct game *game = &match->game;
    bool record = match_score(match) > match->progress.best;
    char memory[20];
    struct buffer headline = BUFFER_OF(memory);
    enum hue hue = headline_of(match, &headline);
    draw_match(arcade, screen);
    draw_crashes(screen, game, arcade->current.age);
    if (arcade->current.age < PANEL_AFTER)
        return;
    int top = panel_clear_of(game, crash_row(game), 9);
    screen_panel(screen, (struct area){1, top, 28, 9}, hue);
    screen_big_text(screen, SAFE_MIDDLE, top + 1, ALIGN_CENTRE, hue, headline.at);
    if (match_progression(match) == PROGRESSION_ARENAS)
        screen_print(screen, SAFE_MIDDLE, top + 4, ALIGN_CENTRE, HUE_GREY, "%s'S POINTS COUNT",
                     player_name(match, scorer_of(match)));
    else
        draw_cause(match, screen, top + 4);
    screen_print(screen, SAFE_MIDDLE, top + 5, ALIGN_CENTRE, record ? HUE_GREEN : HUE_WHITE,
                 "%s %d", record ? "NEW RECORD" : "SCORE", match_score(match));
    if (is_listening(arcade))
        draw_prompt(arcade, screen, top + 7,
                    match->progress.entry         ? "TO SIGN"
                    : arcade_can_continue(arcade) ? "TO CONTINUE"
                                                  : "TO PLAY AGAIN");
    if (record)
        draw_fireworks(screen, arcade->current.age);
}

const struct scene SCENE_GAME_OVER = {
    .name = "over",
    .idle_timeout = SECONDS(6),
    .in_match = true,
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
    static const char *const STORY[] = {"THROUGH GARDEN AND DESERT,", "OVER ICE, FIRE AND LIGHT,",
                                        "ONE SMALL SNAKE ATE THE LOT.", "NOW IT WOULD LIKE A NAP."};
    draw_page(screen, "ALL CLEAR!", HUE_YELLOW);
    for (int i = 0; i < COUNT_OF(STORY) && i < arcade->current.age / LINE_TIME; i++)
        screen_centre(screen, 6 + 2 * i, i % 2 ? HUE_CYAN : HUE_WHITE, STORY[i]);
    draw_snake_path(screen, 8, 17, "RRRRRRRRRRRRRULLLLLLLLLLLURRRRRRR", 1 + arcade->current.age / 6,
                    0);
    screen_put(screen, 17, 14, cell_of(TILE_CROWN, HUE_YELLOW));
    screen_print(screen, SAFE_MIDDLE, 19, ALIGN_CENTRE, HUE_GREEN, "SCORE %d",
                 match_score(&arcade->match));
    if (arcade->current.age >= STORY_TIME)
        draw_prompt(arcade, screen, 21, "TO GO ON");
    draw_fireworks(screen, arcade->current.age);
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

/* After the last life: ten seconds in which to take up the same stage again. */
#include "../coins.h"
#include "../match_control.h"
#include "../takeover.h"
#include "../view/briefing.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "scene.h"

enum { COUNT_FROM = 9, HURRY_FROM = 3, IGNORE_BUTTONS_UNTIL = 30 };

struct continue_offer {
    int ticks; /* since the count began */
};
SCENE_STATE_FITS(struct continue_offer);

static int count_of(const struct arcade *arcade)
{
    const struct continue_offer *state = scene_state_const(arcade);
    return COUNT_FROM - state->ticks / TICKS_PER_SECOND;
}

static bool is_listening(const struct arcade *arcade)
{
    return arcade->current.age >= IGNORE_BUTTONS_UNTIL &&
           arcade->controls.since_button >= MASH_GAP && coins_press_is_meant(arcade);
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (!action_is_button(input->action) || !is_listening(arcade))
        return;
    if (input->action == ACTION_BACK)
        arcade_leave_match(arcade);
    else
        arcade_continue_match(arcade, input->seat);
}

static void on_coin(struct arcade *arcade)
{
    struct continue_offer *state = scene_state(arcade);
    state->ticks = 0;
    takeover_cancel(arcade);
}

static void tick(struct arcade *arcade)
{
    struct continue_offer *state = scene_state(arcade);
    if (state->ticks++ % TICKS_PER_SECOND == 0)
        arcade_cue(arcade, count_of(arcade) > HURRY_FROM ? CUE_COUNT_DOWN : CUE_WARNING);
    if (count_of(arcade) < 0)
        arcade_leave_match(arcade);
}

static void draw_terms(const struct arcade *arcade, struct page *page)
{
    const struct screen *screen = page->screen;
    int price = arcade_price(arcade), credits = arcade->records.credits.credits;
    page_prompt(page, arcade,
                credits < price        ? tr(screen, "Insert coin")
                : is_listening(arcade) ? PROMPT(arcade, screen, "Press %s to continue")
                                       : "");
    if (price > 0)
        page_bottom_text(page, 1, credits < price ? HUE_RED : HUE_WHITE,
                         credits < price && price > 1
                             ? TR_FORMAT(screen, "Credits %d of %d", credits, price)
                             : credits_of(arcade, screen).text);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    int count = count_of(arcade);
    struct field field = draw_match(arcade, screen, SECONDS(10));
    struct page page =
        dialog_open(screen, field.squares, (struct rect){0}, 11, arcade->current.age);
    page_headline(&page, HUE_YELLOW, tr(screen, "Continue?"));
    page_text(&page, 1, HUE_CYAN, caption_of(&arcade->match, screen->language).text);
    draw_terms(arcade, &page);
    draw_large_digit(screen, rect_inset(page.room, 0, -page.line / 2),
                     count > HURRY_FROM ? HUE_WHITE : HUE_RED, count);
}

const struct scene SCENE_CONTINUE = {
    .name = "continue",
    .in_match = true,
    .press = press,
    .on_coin = on_coin,
    .tick = tick,
    .draw = draw,
};

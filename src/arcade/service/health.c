/* The doctor's findings, one to a page. The game is confined and would see a false picture of the
 * machine, so the root unit that does the USB stick's jobs looks for it. */
#include "../view/page.h"
#include "service.h"

/* Anybody may open this page, and systemd gives up on a unit that is started too often. */
enum { SHORTEST_WAIT = SECONDS(1), LONGEST_WAIT = SECONDS(30) };

struct health_page {
    enum { CHECKING, CHECKED, UNANSWERED } step;
    int page;
};
SCENE_STATE_FITS(struct health_page);

static void enter(struct arcade *arcade)
{
    arcade->requests.usb = (struct usb_request){.job = USB_CHECK_HEALTH};
}

void health_take_answer(struct arcade *arcade, const struct usb_answer *answer)
{
    struct health_page *state = scene_state(arcade);
    if (arcade->current.scene != &SCENE_HEALTH || state->step == CHECKED)
        return;
    arcade->service.usb = *answer;
    state->step = answer->job == USB_CHECK_HEALTH ? CHECKED : UNANSWERED;
}

static void tick(struct arcade *arcade)
{
    struct health_page *state = scene_state(arcade);
    if (state->step == CHECKING && arcade->current.age >= LONGEST_WAIT)
        state->step = UNANSWERED;
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct health_page *state = scene_state(arcade);
    if (action_is_button(input->action)) {
        if (arcade->current.age >= SHORTEST_WAIT)
            flow_send(arcade, FLOW_BACK);
    } else if (state->step == CHECKED) {
        state->page = wrap_int(state->page + input_dx(input) + input_dy(input),
                               max_int(arcade->service.usb.health.count, 1));
    }
}

/* A small screen has no room for both, so there the finding and its cure take turns. */
static void draw_finding(const struct arcade *arcade, struct page *page,
                         const struct finding *finding)
{
    enum { TURN_TICKS = SECONDS(6) };
    enum hue hue = finding->fault ? HUE_ORANGE : HUE_WHITE;
    bool cure_s_turn = *finding->cure && arcade->current.idle / TURN_TICKS % 2;
    if (!page->small) {
        page_text(page, 4, hue, finding->text);
        draw_label(page->screen, page->room, ALIGN_CENTRE, HUE_CYAN, finding->cure);
    } else {
        draw_label(page->screen, page->room, ALIGN_CENTRE, cure_s_turn ? HUE_CYAN : hue,
                   cure_s_turn ? finding->cure : finding->text);
    }
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct health_page *state = scene_state_const(arcade);
    const struct health *health = &arcade->service.usb.health;
    struct page page = page_open(screen, tr(screen, "Health check"), HUE_ORANGE);
    page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to leave"));
    if (state->step != CHECKED) {
        draw_label(screen, page.room, ALIGN_CENTRE, HUE_YELLOW,
                   tr(screen, state->step == CHECKING ? "Checking the cabinet"
                                                      : "Try again, or restart the cabinet."));
        return;
    }
    page_text(&page, 1, health->faults ? HUE_RED : HUE_GREEN,
              health->faults ? TR_FORMAT(screen, "Faults: %d", health->faults)
                             : tr(screen, "Nothing is wrong"));
    if (health->count == 0) {
        draw_mascot_in(screen, page.room);
        return;
    }
    const struct finding *finding = &health->findings[state->page];
    page_gap(&page);
    draw_spinner(screen, page_top(&page, 1),
                 FORMAT("%s %d/%d", tr(screen, finding->fault ? "Fault" : "Note"), state->page + 1,
                        health->count),
                 true);
    draw_finding(arcade, &page, finding);
}

const struct scene SCENE_HEALTH = {
    .name = "health",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};

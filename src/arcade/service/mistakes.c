/* The mistakes in the owner's files, one to a page. */
#include "../view/mistake.h"
#include "../view/page.h"
#include "service.h"

struct mistake_pages {
    int page;
};
SCENE_STATE_FITS(struct mistake_pages);

static void press(struct arcade *arcade, const struct input *input)
{
    struct mistake_pages *state = scene_state(arcade);
    state->page = wrap_int(state->page + input_dx(input) + input_dy(input),
                           max_int(mistakes_kept(arcade), 1));
    if (action_is_button(input->action))
        flow_send(arcade, FLOW_BACK);
}

/* The files may be mended and read again while this is open. */
static void tick(struct arcade *arcade)
{
    if (arcade->mistakes.count == 0)
        flow_send(arcade, FLOW_BACK);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct mistake_pages *state = scene_state_const(arcade);
    int shown = min_int(state->page, mistakes_kept(arcade) - 1);
    struct page page = page_open(screen, tr(screen, "Mistakes"), HUE_ORANGE);
    if (shown < 0)
        return;
    draw_spinner(screen, page_top(&page, 1), FORMAT("%d/%d", shown + 1, arcade->mistakes.count),
                 true);
    page_gap(&page);
    page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to leave"));
    page_note(&page, 2, HUE_GREY, tr(screen, "Mend the file, and restart the cabinet"));
    draw_mistake(screen, page.room, &arcade->mistakes.list[shown]);
}

const struct scene SCENE_MISTAKES = {
    .name = "mistakes",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press,
    .tick = tick,
    .draw = draw,
};

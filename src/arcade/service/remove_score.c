/* Picking one score to remove. The cursor's last row, after the entries, goes back. */
#include "../view/ranking.h"
#include "../view/score_browser.h"
#include "service.h"

struct score_picker {
    int cursor;
};
SCENE_STATE_FITS(struct score_picker);

static void enter(struct arcade *arcade)
{
    if (browser_table(arcade).count == 0)
        browser_step(arcade, 1);
}

static void remove_chosen(struct arcade *arcade)
{
    scores_remove(&arcade->records.scores, arcade->service.score_to_remove);
    arcade_save(arcade, RECORD_SCORES);
    flow_enter(arcade, &SCENE_REMOVE_SCORE);
}

static void ask(struct arcade *arcade, const struct score *score)
{
    arcade->service.score_to_remove = score->sequence;
    service_ask(
        arcade,
        FORMAT(translate(arcade_language(arcade), "Remove the score of %d by %s, and its replay?"),
               score->points, signature_of(score).text),
        remove_chosen);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct score_picker *state = scene_state(arcade);
    if (input_dx(input)) {
        browser_step(arcade, input_dx(input));
        state->cursor = 0;
    }
    struct table table = browser_table(arcade);
    state->cursor = wrap_int(state->cursor + input_dy(input), table.count + 1);
    if (input_accepts(input) && state->cursor < table.count)
        ask(arcade, table.entries[state->cursor]);
    else if (action_is_button(input->action))
        flow_send(arcade, FLOW_BACK);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct score_picker *state = scene_state_const(arcade);
    struct table table = browser_table(arcade);
    bool on_entry = state->cursor < table.count;
    struct page page = table_page_open(arcade, screen, true);
    page_prompt(&page, arcade,
                PROMPT(arcade, screen, on_entry ? "Press %s to remove" : "Press %s to leave"));
    page_bottom_option(&page, tr(screen, "Back"), max_int(table.count - state->cursor, 0));
    page_hint(&page, tr(screen, "Left/right: other tables"));
    struct list list = draw_table(&page, &table, on_entry ? state->cursor + 1 : 0);
    list_add_targets(&list, screen, table.count, state->cursor);
}

const struct scene SCENE_REMOVE_SCORE = {
    .name = "remove_score",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};

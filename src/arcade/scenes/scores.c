/* The top tens. After a game one press plays again; an entry can be picked and watched. */
#include "../coins.h"
#include "../match_control.h"
#include "../view/page.h"
#include "../view/score_browser.h"
#include "scene.h"

/* The cursor is one of these, or below 0 for the table's entries from the last upwards. */
enum { ROW_PLAY, ROW_MENU, ROW_COUNT };
enum { IGNORE_BUTTONS_UNTIL = 30 };

struct score_page {
    int cursor;
};
SCENE_STATE_FITS(struct score_page);

static void choose(struct arcade *arcade, const struct table *table, int seat)
{
    struct score_page *state = scene_state(arcade);
    if (state->cursor < 0) {
        arcade_fetch_replay(arcade, table->entries[table->count + state->cursor]);
        flow_send(arcade, FLOW_WATCH);
    } else if (state->cursor == ROW_PLAY && arcade->browser.after_match) {
        if (coins_press_is_meant(arcade))
            arcade_start_match(arcade, seat);
    } else {
        flow_send(arcade, FLOW_BACK);
    }
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct score_page *state = scene_state(arcade);
    if (action_is_button(input->action) && arcade->current.age < IGNORE_BUTTONS_UNTIL)
        return;
    if (input_dx(input)) {
        browser_step(arcade, input_dx(input));
        state->cursor = max_int(state->cursor, ROW_PLAY);
    }
    struct table table = browser_table(arcade);
    int rows = table.count + (arcade->browser.after_match ? ROW_COUNT : 1);
    state->cursor = wrap_int(state->cursor + table.count + input_dy(input), rows) - table.count;
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (action_is_button(input->action))
        choose(arcade, &table, input->seat);
}

/* It says "saved" only once the SD card has the score. */
static void draw_own_result(const struct arcade *arcade, struct page *page)
{
    struct standing standing =
        scores_standing(&arcade->records.scores, arcade->match.progress.entry);
    page_bottom_text(page, 1, HUE_GREEN,
                     TR_FORMAT(page->screen,
                               arcade->save_state == SAVE_DONE      ? "Rank %d - saved"
                               : arcade->save_state == SAVE_PENDING ? "Rank %d - saving"
                                                                    : "Rank %d - in memory",
                               standing.rank));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct score_page *state = scene_state_const(arcade);
    struct table table = browser_table(arcade);
    bool after_match = arcade->browser.after_match;
    int own = after_match ? table_rank(&table, arcade->match.progress.entry) : 0;
    struct page page = table_page_open(arcade, screen, true);
    page_hint(&page, state->cursor < 0 ? PROMPT(arcade, screen, "Press %s to watch")
                                       : tr(screen, "Up: pick a game to watch"));
    page_bottom_option(&page, tr(screen, "Menu"),
                       (after_match ? ROW_MENU : ROW_PLAY) - state->cursor);
    if (after_match)
        page_bottom_option(&page, tr(screen, "Play again"), ROW_PLAY - state->cursor);
    if (after_match && arcade->match.progress.entry)
        draw_own_result(arcade, &page);
    int row = table.count + state->cursor;
    struct list list = draw_table(&page, &table, state->cursor < 0 ? row + 1 : own);
    list_add_targets(&list, screen, table.count, row);
}

const struct scene SCENE_SCORES = {
    .name = "scores",
    .idle_timeout = SECONDS(20),
    .repeats = true,
    .press = press,
    .draw = draw,
};

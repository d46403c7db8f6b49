/* The top tens. After a game one press plays again; an entry can be picked and watched. */
#include "../match_control.h"
#include "../view/score_browser.h"
#include "../view/widgets.h"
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
static void draw_own_result(const struct arcade *arcade, struct screen *screen)
{
    static const char *const STATES[] = {[SAVE_DONE] = "SAVED",
                                         [SAVE_PENDING] = "SAVING",
                                         [SAVE_FAILING] = "IN MEMORY",
                                         [SAVE_OUTDATED] = "IN MEMORY"};
    struct standing standing =
        scores_standing(&arcade->records.scores, arcade->match.progress.entry);
    screen_print(screen, SAFE_MIDDLE, 18, ALIGN_CENTRE, HUE_GREEN, " RANK %d - %s ", standing.rank,
                 STATES[arcade->save_state]);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct score_page *state = scene_state_const(arcade);
    struct table table = browser_table(arcade);
    int own = arcade->browser.after_match ? table_rank(&table, arcade->match.progress.entry) : 0;
    draw_table(arcade, screen, &table, state->cursor < 0 ? table.count + state->cursor + 1 : own);
    screen_put(screen, 2, 5, cell_facing(TILE_ARROW, HUE_GREY, LEFT));
    screen_put(screen, SAFE_COLUMNS - 3, 5, cell_facing(TILE_ARROW, HUE_GREY, RIGHT));
    if (arcade->browser.after_match && arcade->match.progress.entry)
        draw_own_result(arcade, screen);
    draw_option(screen, 19, 16,
                !arcade->browser.after_match  ? "MENU"
                : arcade_can_continue(arcade) ? "CONTINUE"
                                              : "PLAY AGAIN",
                state->cursor == ROW_PLAY);
    if (arcade->browser.after_match)
        draw_option(screen, 20, 16, "MENU", state->cursor == ROW_MENU);
    draw_prompt(arcade, screen, 21, state->cursor < 0 ? "TO WATCH" : "TO CHOOSE");
    draw_hint(screen, "UP: PICK A GAME TO WATCH");
}

const struct scene SCENE_SCORES = {
    .name = "scores",
    .idle_timeout = SECONDS(20),
    .repeats = true,
    .press = press,
    .draw = draw,
};

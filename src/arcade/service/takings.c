/* The takings: what is in the cash box, the total, and the last collections. */
#include "../view/page.h"
#include "../view/price.h"
#include "service.h"

enum { PERIOD_UNCOLLECTED, PERIOD_ALL_TIME, FIRST_COLLECTION };
enum { MAX_ROWS = (FIRST_COLLECTION + KEPT_COLLECTIONS) * (MAX_CURRENCIES + 1) };

struct takings_page {
    int cursor;
};
SCENE_STATE_FITS(struct takings_page);

/* A period has a row for each currency. */
struct rows {
    int count;
    struct row {
        int period;
        bool first;
        struct sum sum;
    } entries[MAX_ROWS];
};

static const struct cash *cash_of(const struct takings *takings, int period)
{
    if (period >= FIRST_COLLECTION)
        return &takings->collections[period - FIRST_COLLECTION].cash;
    return period == PERIOD_ALL_TIME ? &takings->all_time : &takings->uncollected;
}

static struct rows rows_of(const struct takings *takings)
{
    struct rows rows = {0};
    for (int period = 0; period < FIRST_COLLECTION + takings->count; period++) {
        struct sum parts[MAX_CURRENCIES + 1];
        int count = cash_parts(cash_of(takings, period), parts);
        for (int i = 0; i < count; i++)
            rows.entries[rows.count++] = (struct row){period, i == 0, parts[i]};
    }
    return rows;
}

static struct phrase label_of(const struct takings *takings, const struct screen *screen,
                              int period)
{
    if (period < FIRST_COLLECTION)
        return phrase_of("%s", tr(screen, period == PERIOD_ALL_TIME ? "All time" : "Cash box"));
    const struct collection *collection = &takings->collections[period - FIRST_COLLECTION];
    if (collection->day != NO_DAY)
        return phrase_of("#%d %s", collection->number, day_name(collection->day).text);
    /* Translators: the emptying of the cash box, with its number. */
    return phrase_of(tr(screen, "Collection %d"), collection->number);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct takings_page *state = scene_state(arcade);
    state->cursor =
        wrap_int(state->cursor + input_dy(input), rows_of(&arcade->records.takings).count);
    if (action_is_button(input->action))
        flow_send(arcade, FLOW_BACK);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct takings_page *state = scene_state_const(arcade);
    const struct takings *takings = &arcade->records.takings;
    struct rows rows = rows_of(takings);
    struct page page = page_open(screen, tr(screen, "Takings"), HUE_ORANGE);
    struct sum coins = {.coins = cash_of(takings, rows.entries[state->cursor].period)->coins};
    page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to leave"));
    page_bottom_text(&page, 1, HUE_CYAN, sum_in_words(screen->language, &coins).text);
    struct list list = page_rows(&page, rows.count, state->cursor);
    for (int i = list.first; i < list.end; i++) {
        const struct row *row = &rows.entries[i];
        draw_pair(
            screen, draw_row(screen, list_row(&list, i), i == state->cursor),
            row->first ? label_of(takings, screen, row->period).text : "",
            row->period == PERIOD_UNCOLLECTED ? HUE_YELLOW : HUE_WHITE,
            FORMAT("%s%s", row->first ? "" : "+ ", sum_in_words(screen->language, &row->sum).text));
    }
}

const struct scene SCENE_TAKINGS = {
    .name = "takings",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press,
    .draw = draw,
};

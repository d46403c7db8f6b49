/* The audits, on three pages. */
#include "../view/page.h"
#include "service.h"

struct audit_pages {
    int page;
    int mode; /* that is kept in view, where the list of modes must scroll */
};
SCENE_STATE_FITS(struct audit_pages);

static void draw_count(struct screen *screen, const struct list *list, int row, const char *label,
                       int count)
{
    if (row >= list->first && row < list->end)
        draw_pair(screen, list_row(list, row), label, HUE_WHITE, FORMAT("%d", count));
}

static void draw_totals(const struct arcade *arcade, struct page *page)
{
    const struct audits *audits = &arcade->records.audits;
    int plays = audits_total_plays(audits);
    const struct {
        const char *label;
        int count;
    } rows[] = {
        {N_("Games"), plays},
        {N_("Minutes played"), audits->seconds / 60},
        {N_("Seconds a game"), plays ? audits->seconds / plays : 0},
        {N_("Coins"), arcade->records.takings.all_time.coins},
        {N_("Service credits"), audits->service_credits},
        {N_("Boots"), audits->boots},
        {N_("Unclean stops"), audits->unclean_stops},
    };
    struct list list = page_rows(page, COUNT_OF(rows), 0);
    for (int i = 0; i < COUNT_OF(rows); i++)
        draw_count(page->screen, &list, i, tr(page->screen, rows[i].label), rows[i].count);
}

static void draw_plays(const struct arcade *arcade, struct page *page)
{
    const struct audit_pages *state = scene_state_const(arcade);
    const struct audits *audits = &arcade->records.audits;
    struct list list = page_rows(page, MODE_COUNT, state->mode);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        draw_count(page->screen, &list, mode, tr(page->screen, MODES[mode].label),
                   audits->plays[mode]);
}

static void draw_durations(const struct arcade *arcade, struct page *page)
{
    const struct audits *audits = &arcade->records.audits;
    struct screen *screen = page->screen;
    struct list list = page_rows(page, DURATION_CLASSES, 0);
    for (int i = 0; i < DURATION_CLASSES; i++) {
        int limit = DURATION_LIMITS[i];
        draw_count(screen, &list, i,
                   limit == 0   ? tr(screen, "Longer")
                   : limit < 60 ? TR_FORMAT(screen, "Under %d s", limit)
                                : TR_FORMAT(screen, "Under %d min", limit / 60),
                   audits->durations[i]);
    }
}

static const struct {
    const char *title;
    void (*draw)(const struct arcade *arcade, struct page *page);
} PAGES[] = {{N_("Totals"), draw_totals},
             {N_("Games by mode"), draw_plays},
             {N_("Games by length"), draw_durations}};

static void press(struct arcade *arcade, const struct input *input)
{
    struct audit_pages *state = scene_state(arcade);
    state->page = wrap_int(state->page + input_dx(input), COUNT_OF(PAGES));
    state->mode = clamp_int(state->mode + input_dy(input), 0, MODE_COUNT - 1);
    if (action_is_button(input->action))
        flow_send(arcade, FLOW_BACK);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct audit_pages *state = scene_state_const(arcade);
    /* Translators: bookkeeping, the cabinet's counts of games and coins. */
    struct page page = page_open(screen, tr(screen, "Statistics"), HUE_ORANGE);
    draw_spinner(screen, page_top(&page, 1), tr(screen, PAGES[state->page].title), true);
    page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to leave"));
    PAGES[state->page].draw(arcade, &page);
}

const struct scene SCENE_AUDITS = {
    .name = "books",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press,
    .draw = draw,
};

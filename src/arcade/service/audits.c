/* The audits, on three pages. */
#include "../view/widgets.h"
#include "service.h"

struct audit_pages {
    int page;
};
SCENE_STATE_FITS(struct audit_pages);

static void draw_count(struct screen *screen, int y, const char *label, int count)
{
    draw_pair(screen, y, label, HUE_WHITE, "");
    screen_number(screen, SAFE_COLUMNS - 2, y, ALIGN_RIGHT, HUE_WHITE, count);
}

static void draw_totals(const struct audits *audits, struct screen *screen)
{
    int plays = audits_total_plays(audits);
    draw_count(screen, 7, "GAMES", plays);
    draw_count(screen, 8, "MINUTES PLAYED", audits->seconds / 60);
    draw_count(screen, 9, "SECONDS A GAME", plays ? audits->seconds / plays : 0);
    draw_count(screen, 11, "COINS", audits->coins);
    draw_count(screen, 12, "SERVICE CREDITS", audits->service_credits);
    draw_count(screen, 14, "BOOTS", audits->boots);
    draw_count(screen, 15, "UNCLEAN STOPS", audits->unclean_stops);
}

static void draw_plays(const struct audits *audits, struct screen *screen)
{
    for (int mode = 0; mode < MODE_COUNT; mode++)
        draw_count(screen, 7 + mode, MODES[mode].label, audits->plays[mode]);
}

static void draw_durations(const struct audits *audits, struct screen *screen)
{
    for (int i = 0; i < DURATION_CLASSES; i++) {
        int limit = DURATION_LIMITS[i];
        char memory[SAFE_COLUMNS];
        struct buffer label = BUFFER_OF(memory);
        buffer_print(&label, "UNDER %d %s", limit < 60 ? limit : limit / 60,
                     limit < 60 ? "S" : "MIN");
        draw_count(screen, 7 + i, limit ? label.at : "LONGER", audits->durations[i]);
    }
}

static const struct {
    const char *title;
    void (*draw)(const struct audits *audits, struct screen *screen);
} PAGES[] = {
    {"TOTALS", draw_totals}, {"GAMES BY MODE", draw_plays}, {"GAMES BY LENGTH", draw_durations}};

static void press(struct arcade *arcade, const struct input *input)
{
    struct audit_pages *state = scene_state(arcade);
    state->page = wrap_int(state->page + input_dx(input), COUNT_OF(PAGES));
    if (action_is_button(input->action))
        flow_send(arcade, FLOW_BACK);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct audit_pages *state = scene_state_const(arcade);
    draw_page(screen, "BOOKS", HUE_ORANGE);
    draw_spinner(screen, 5, 26, PAGES[state->page].title, true);
    PAGES[state->page].draw(&arcade->records.audits, screen);
    draw_prompt(arcade, screen, 20, "TO LEAVE");
}

const struct scene SCENE_AUDITS = {
    .name = "books",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press,
    .draw = draw,
};

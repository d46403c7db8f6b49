#include "score_browser.h"

#include "briefing.h"

void browser_open(struct arcade *arcade, enum mode_id mode, enum speed_id speed, bool after_match)
{
    arcade->browser =
        (struct score_browser){mode, speed, arcade->records.scores.event, after_match};
}

struct table browser_table(const struct arcade *arcade)
{
    return (arcade->browser.event ? scores_event_table : scores_table)(
        &arcade->records.scores, arcade->browser.mode, arcade->browser.speed);
}

bool browser_step(struct arcade *arcade, int step)
{
    struct score_browser *browser = &arcade->browser;
    const int tables = MODE_COUNT * SPEED_COUNT * 2; /* all-time, and the event's */
    for (int tries = 0; tries < tables; tries++) {
        int next = wrap_int(((int)browser->mode * SPEED_COUNT + (int)browser->speed) * 2 +
                                browser->event + step,
                            tables);
        browser->mode = (enum mode_id)(next / 2 / SPEED_COUNT);
        browser->speed = (enum speed_id)(next / 2 % SPEED_COUNT);
        browser->event = next % 2;
        if (browser_table(arcade).count > 0)
            return true;
    }
    return false;
}

struct page table_page_open(const struct arcade *arcade, struct screen *screen, bool pages)
{
    const struct score_browser *browser = &arcade->browser;
    struct page page = page_open(screen, tr(screen, browser->event ? "This event" : "Top ten"),
                                 browser->event ? HUE_PINK : HUE_YELLOW);
    struct rect row = page_top(&page, 1);
    int width = screen_across(screen, page.line);
    if (pages) {
        screen_sprite(screen, icon_box(screen, rect_cut_left(&row, width)), SPRITE_ARROW, LEFT,
                      HUE_GREY);
        screen_sprite(screen, icon_box(screen, rect_cut_right(&row, width)), SPRITE_ARROW, RIGHT,
                      HUE_GREY);
    }
    draw_label(screen, row, ALIGN_CENTRE, HUE_GREEN,
               mode_and_speed(screen->language, browser->mode, browser->speed).text);
    return page;
}

static void draw_columns(struct screen *screen, struct rect row, enum hue hue, const char *name,
                         const char *score, const char *length)
{
    draw_label(screen, rect_columns(row, 22, 44), ALIGN_LEFT, hue, name);
    draw_label(screen, rect_columns(row, 44, 74), ALIGN_RIGHT, hue, score);
    draw_label(screen, rect_columns(row, 75, 96), ALIGN_RIGHT, hue, length);
}

static void draw_entry(struct screen *screen, struct rect row, const struct table *table, int index,
                       bool lit)
{
    static const enum hue MEDALS[] = {HUE_YELLOW, HUE_WHITE, HUE_ORANGE};
    const struct score *score = index < table->count ? table->entries[index] : NULL;
    enum hue hue = !score ? HUE_SLATE : index < COUNT_OF(MEDALS) ? MEDALS[index] : HUE_CYAN;
    if (index % 2 == 0 && !lit && !is_terminal(screen))
        draw_pill(screen, row, COLOUR_OUTLINE);
    draw_row(screen, row, lit);
    if (score && index == 0 && !lit)
        screen_sprite(screen, icon_box(screen, rect_columns(row, 1, 9)), SPRITE_CROWN, 0,
                      HUE_YELLOW);
    draw_label(screen, rect_columns(row, 6, 17), ALIGN_RIGHT, hue, FORMAT("%d", index + 1));
    if (score)
        draw_columns(screen, row, hue, score->initials, FORMAT("%d", score->points),
                     FORMAT("%d", score->length));
    else
        draw_columns(screen, row, hue, "...", "", "");
}

void draw_table(struct page *page, const struct table *table, int rank)
{
    struct screen *screen = page->screen;
    if (!page->small)
        draw_columns(screen, page_top(page, 1), HUE_SLATE, tr(screen, "Name"), tr(screen, "Score"),
                     tr(screen, "Length"));
    struct list list = page_list(page, TABLE_SIZE, rank - 1);
    for (int i = list.first; i < list.end; i++)
        draw_entry(screen, list_row(&list, i), table, i, i + 1 == rank);
}

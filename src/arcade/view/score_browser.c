#include "score_browser.h"

#include "widgets.h"

enum { FIRST_ROW = 8 };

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

void draw_table(const struct arcade *arcade, struct screen *screen, const struct table *table,
                int rank)
{
    static const enum hue MEDALS[] = {HUE_YELLOW, HUE_WHITE, HUE_ORANGE};
    draw_page(screen, arcade->browser.event ? "THIS EVENT" : "TOP TEN",
              arcade->browser.event ? HUE_PINK : HUE_YELLOW);
    screen_print(screen, SAFE_MIDDLE, 5, ALIGN_CENTRE, HUE_GREEN, "%s - %s",
                 MODES[arcade->browser.mode].label, SPEEDS[arcade->browser.speed].name);
    screen_text(screen, 7, FIRST_ROW - 1, ALIGN_LEFT, HUE_SLATE, "NAME");
    screen_text(screen, 19, FIRST_ROW - 1, ALIGN_RIGHT, HUE_SLATE, "SCORE");
    screen_text(screen, 27, FIRST_ROW - 1, ALIGN_RIGHT, HUE_SLATE, "LENGTH");
    for (int i = 0; i < TABLE_SIZE; i++) {
        int y = FIRST_ROW + i;
        enum hue ink = i >= table->count ? HUE_SLATE : i < COUNT_OF(MEDALS) ? MEDALS[i] : HUE_CYAN;
        if (i + 1 == rank) {
            screen_fill(screen, (struct area){2, y, SAFE_COLUMNS - 4, 1}, COLOUR_CHOSEN);
            screen_put(screen, 2, y, cell_of(TILE_ARROW, HUE_YELLOW));
        }
        screen_number(screen, 5, y, ALIGN_RIGHT, ink, i + 1);
        screen_text(screen, 7, y, ALIGN_LEFT, ink,
                    i < table->count ? table->entries[i]->initials : "...");
        if (i >= table->count)
            continue;
        screen_number(screen, 19, y, ALIGN_RIGHT, ink, table->entries[i]->points);
        screen_number(screen, 27, y, ALIGN_RIGHT, ink, table->entries[i]->length);
    }
    if (table->count > 0)
        screen_put(screen, 10, FIRST_ROW, cell_of(TILE_CROWN, HUE_YELLOW));
    draw_rule(screen, FIRST_ROW + TABLE_SIZE);
}

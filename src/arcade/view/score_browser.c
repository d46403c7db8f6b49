#include "score_browser.h"

#include <string.h>

#include "../scenes/scene.h"
#include "briefing.h"

enum { LONGEST_NAME = 28 };

void browser_open(struct arcade *arcade, struct table_id id, bool after_match)
{
    arcade->browser = (struct score_browser){id, arcade->records.scores.event, after_match};
}

struct table browser_table(const struct arcade *arcade)
{
    return (arcade->browser.event ? scores_event_table : scores_table)(&arcade->records.scores,
                                                                       arcade->browser.table);
}

/* Not another day's, nor of a level that is gone. */
static bool is_current(const struct arcade *arcade, struct table_id id)
{
    if (id.variant == 0)
        return true;
    return id.mode == MODE_DAILY ? id.variant == (uint64_t)arcade->today
                                 : custom_levels_name(&arcade->custom_levels, id.variant) != NULL;
}

static bool is_shown(const struct arcade *arcade, struct table_id id)
{
    if (id.mode == MODE_KIDS && arcade->current.scene->attract) /* nobody signs it */
        return false;
    return arcade->current.scene->service || is_current(arcade, id);
}

/* Each all-time table is followed by the event's. There must be a score. */
static void turn_page(struct score_browser *browser, const struct scores *scores, int step)
{
    browser->event = !browser->event;
    if (browser->event == (step > 0))
        return;
    const struct score *best = scores_next_table(scores, &browser->table, step);
    browser->table = score_table_id(best ? best : scores_next_table(scores, NULL, step));
}

bool browser_step(struct arcade *arcade, int step)
{
    const struct scores *scores = &arcade->records.scores;
    struct score_browser before = arcade->browser;
    for (int tries = 0; scores->count > 0 && tries < 2 * min_int(scores->count + 1, MAX_TABLES);
         tries++) {
        turn_page(&arcade->browser, scores, step);
        if (is_shown(arcade, arcade->browser.table) && browser_table(arcade).count > 0)
            return true;
    }
    arcade->browser = before;
    return false;
}

struct phrase best_of(const struct table *table, const struct screen *screen)
{
    const struct score *best = table->entries[0];
    if (strcmp(best->initials, NO_INITIALS) == 0)
        return phrase_of(tr(screen, "Best %d"), best->points);
    return phrase_of(tr(screen, "Best %d %s"), best->points, best->initials);
}

static struct phrase name_of(const struct arcade *arcade, struct table_id id)
{
    enum language language = arcade_language(arcade);
    const char *speed = translate(language, SPEEDS[id.speed].label);
    if (id.variant == 0)
        return mode_and_speed(language, id.mode, id.speed);
    if (id.mode == MODE_DAILY)
        return phrase_of("%s %s - %s", translate(language, MODES[id.mode].label),
                         day_name((int)id.variant).text, speed);
    const char *level = custom_levels_name(&arcade->custom_levels, id.variant);
    if (!level)
        return phrase_of("%s - %s", variant_name(id.mode, id.variant).text, speed);
    return phrase_of("%.*s - %s", CUT_TO(LONGEST_NAME, level), speed);
}

bool arcade_public_table(const struct arcade *arcade, struct table_id id, struct buffer *title)
{
    buffer_add(title, span_of(name_of(arcade, id).text));
    return id.mode != MODE_KIDS && is_current(arcade, id);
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
    draw_label(screen, row, ALIGN_CENTRE, HUE_GREEN, name_of(arcade, browser->table).text);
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

struct list draw_table(struct page *page, const struct table *table, int rank)
{
    struct screen *screen = page->screen;
    if (!page->small)
        draw_columns(screen, page_top(page, 1), HUE_SLATE, tr(screen, "Name"), tr(screen, "Score"),
                     tr(screen, "Length"));
    struct list list = page_rows(page, TABLE_SIZE, rank - 1);
    for (int i = list.first; i < list.end; i++)
        draw_entry(screen, list_row(&list, i), table, i, i + 1 == rank);
    return list;
}

/* Pages and dialogs: a card that is filled line by line from its top and its bottom, with a list
 * in the room that is left. So a scene fits any screen, and on a small one its list scrolls. */
#ifndef SNAKE_ARCADE_VIEW_PAGE_H
#define SNAKE_ARCADE_VIEW_PAGE_H

#include "widgets.h"

struct page {
    struct screen *screen;
    struct rect room; /* that is still free */
    struct rect hint; /* beneath the card; empty where there is no room for one */
    int line;
    bool small; /* too few lines for what a player can do without */
};

/* Draws the backdrop, the heading and the card. */
struct page page_open(struct screen *screen, const char *heading, enum hue hue);
/* The same before another world's backdrop. */
struct page page_open_in(struct screen *screen, enum world world, const char *heading,
                         enum hue hue);
/* A card over a game, with room for so many lines, in the half of `over` that `avoid` is not in.
 * With nothing to avoid it is in the middle. It pops up during the first ticks of `age`. */
struct page dialog_open(struct screen *screen, struct rect over, struct rect avoid, int lines,
                        int age);

struct rect page_top(struct page *page, int lines);
struct rect page_bottom(struct page *page, int lines);
/* Half a line of air, above or below, except on a small screen. */
void page_gap(struct page *page);
void page_bottom_gap(struct page *page);

/* Centred text, which on a small screen may take twice the lines. */
void page_text(struct page *page, int lines, enum hue hue, const char *text);
void page_bottom_text(struct page *page, int lines, enum hue hue, const char *text);
/* The same at the bottom, but left out on a small screen. */
void page_note(struct page *page, int lines, enum hue hue, const char *text);
/* Two lines high. */
void page_headline(struct page *page, enum hue hue, const char *text);
void page_hint(const struct page *page, const char *text);
/* A menu's row at the bottom, so many rows below the cursor. */
void page_bottom_option(struct page *page, const char *text, int below_cursor);
/* At the bottom, blinking. */
void page_prompt(struct page *page, const struct arcade *arcade, const char *text);

struct list {
    int first, end; /* the rows that are shown */
    struct rect top_row;
};

/* Takes all the room that is left, and scrolls to keep the cursor in the middle. */
struct list page_rows(struct page *page, int count, int cursor);
/* The same for a menu, in which up and down move the cursor: a tap on a row chooses it. */
struct list page_list(struct page *page, int count, int cursor);
/* A menu of two rows, whose texts are in English. The cursor is 0 on `no`. */
void page_answers(struct page *page, const char *no, const char *yes, int cursor);
/* Lets a tap choose any of the first `count` rows that is shown. */
void list_add_targets(const struct list *list, struct screen *screen, int count, int cursor);

static inline struct rect list_row(const struct list *list, int index)
{
    return rect_moved(list->top_row, 0, (index - list->first) * list->top_row.height);
}

/* The first of `count` to show, where only so many can be. */
static inline int first_shown(int cursor, int count, int shown)
{
    return clamp_int(cursor - shown / 2, 0, max_int(count - shown, 0));
}

/* The middle of a row, for an option that need not be as wide as the page. */
static inline struct rect page_narrow(const struct page *page, struct rect row)
{
    return page->small ? row : rect_columns(row, 16, 84);
}

#endif

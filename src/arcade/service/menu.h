/* The service menu is a tree of pages, and a page is a table of rows. Whatever a row leads to
 * comes back to that row, with FLOW_BACK. */
#ifndef SNAKE_ARCADE_SERVICE_MENU_H
#define SNAKE_ARCADE_SERVICE_MENU_H

#include "service.h"

/* Texts are in English, and marked with N_(). */
struct menu_row {
    const char *label;
    const char *help; /* shown while the row is chosen */

    /* What it does: one of these. */
    const struct menu_page *page;
    const struct scene *scene;
    const struct setting *setting; /* which gives the label, help, value and guard as well */
    void (*act)(struct arcade *arcade);
    void (*step)(struct arcade *arcade, int step); /* -1 for left; 1 for right or the button */

    /* The rest is optional. */
    const char *question;                                /* asked before `act` */
    struct phrase (*value)(const struct arcade *arcade); /* translated, for the right-hand side */
    bool (*shown_if)(const struct arcade *arcade);
    bool guarded;       /* it needs F2 or the code */
    bool sets_code;     /* guarded, but open to whoever may set the first code */
    bool needs_service; /* as root's units do its work */
};

/* The menu adds a last row that goes back. */
struct menu_page {
    const char *title;
    const struct menu_row *rows;
    int count;
};

extern const struct menu_page PAGE_SERVICE, PAGE_COINS, PAGE_EVENT, PAGE_LEADERBOARD;

/* Puts the cursor on the first row of the first page. */
void menu_reset(struct arcade *arcade);
const struct menu_row *menu_chosen_row(const struct arcade *arcade);
const char *menu_row_label(const struct menu_row *row);

/* Its label, a padlock if it is guarded, and its value. */
void menu_draw_row(const struct arcade *arcade, struct screen *screen, struct rect box,
                   const struct menu_row *row, bool chosen);

#endif

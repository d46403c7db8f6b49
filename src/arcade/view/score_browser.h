/* Paging through the top tens, and drawing one as a whole page. */
#ifndef SNAKE_ARCADE_VIEW_SCORE_BROWSER_H
#define SNAKE_ARCADE_VIEW_SCORE_BROWSER_H

#include "page.h"

/* At the event's table, while an event runs. */
void browser_open(struct arcade *arcade, struct table_id id, bool after_match);
/* To the next table that has a score, `step` being 1 or -1. False if there is none. Only the
 * service menu finds those of past days, and of levels that are gone. */
bool browser_step(struct arcade *arcade, int step);
struct table browser_table(const struct arcade *arcade);
/* Its best score, with the initials if it is signed. It must have one. */
struct phrase best_of(const struct table *table, const struct screen *screen);
/* A page for the table. With `pages`, arrows show that the stick leads to others. */
struct page table_page_open(const struct arcade *arcade, struct screen *screen, bool pages);
/* In the room that the page has left. Lights the row of `rank`, from 1, if there is one. Returns
 * its rows. */
struct list draw_table(struct page *page, const struct table *table, int rank);

#endif

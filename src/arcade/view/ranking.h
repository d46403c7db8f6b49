/* A contest in words, and its ranking as a list. */
#ifndef SNAKE_ARCADE_VIEW_RANKING_H
#define SNAKE_ARCADE_VIEW_RANKING_H

#include "page.h"

/* Its name, or "Contest". */
const char *contest_title(const struct contest *contest, const struct screen *screen);
/* Its mode or house level, its speed, and its time cap. */
struct phrase contest_game(const struct arcade *arcade, const struct contest *contest,
                           enum language language);
/* "ANNA", or "#007" for a ticket. */
struct phrase player_label(const char *player);
/* The same for a score, which outside a contest has only initials. */
struct phrase signature_of(const struct score *score);
/* Gold, silver and bronze. */
enum hue rank_hue(int rank);

/* `score` is NULL for a place that is still free. */
void draw_ranked(struct screen *screen, struct rect row, int rank, const struct score *score,
                 bool lit);
/* In the room that the page has left, scrolled to the rank `middle`. `lit` is a rank, or 0. */
void draw_ranking(struct page *page, const struct scores *scores, int middle, int lit);

#endif

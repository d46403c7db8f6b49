/* A mistake in one of the owner's files: the file, the line and the cause. */
#ifndef SNAKE_ARCADE_VIEW_MISTAKE_H
#define SNAKE_ARCADE_VIEW_MISTAKE_H

#include "widgets.h"

/* How many of them can be shown. */
int mistakes_kept(const struct arcade *arcade);
void draw_mistake(struct screen *screen, struct rect box, const struct mistake *mistake);
/* For the title: a card at the bottom of `room`, on which they take turns. */
void draw_mistake_card(const struct arcade *arcade, struct screen *screen, struct rect *room);

#endif

/* The leaderboard page's address, for a phone's camera and for the eye. */
#ifndef SNAKE_ARCADE_VIEW_QR_CODE_H
#define SNAKE_ARCADE_VIEW_QR_CODE_H

#include "page.h"

/* Takes all the room that is left. A terminal, or a screen too small for a code, gets the text. */
void draw_web_address(struct page *page, const struct web_address *address);

#endif

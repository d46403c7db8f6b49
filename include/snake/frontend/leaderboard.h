/* The game's side of the leaderboard page: what it says, and keeping that up to date. */
#ifndef SNAKE_FRONTEND_LEADERBOARD_H
#define SNAKE_FRONTEND_LEADERBOARD_H

#include <stdio.h>

#include "snake/session/session.h"

enum { MOST_PLAYERS_ON_THE_PAGE = 1000 };

/* What the page says in words of its own. The last is NULLs. */
extern const struct page_word {
    const char *key, *english;
} PAGE_WORDS[];

/* All but `folder` starts as zeros. */
struct leaderboard {
    const char *folder; /* see leaderboard/folder.h */
    bool on, failing;
    unsigned changes; /* the session's, when it was last looked at */
    int ticks;        /* until the next look at the network */
    struct web_address address;
    uint32_t checksum; /* of what was published */
};

/* Call once a tick. It costs nothing while the page is off, or while the snakes move. */
void leaderboard_follow(struct leaderboard *leaderboard, struct session *session);
/* The page's scores.json, which docs/formats.md describes. */
void leaderboard_write(const struct session *session, const struct web_address *address, FILE *out);

#endif

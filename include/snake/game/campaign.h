/* A run through the stages: its lives and stars, and what each round does to them. */
#ifndef SNAKE_GAME_CAMPAIGN_H
#define SNAKE_GAME_CAMPAIGN_H

#include "snake/game/game.h"

/* What a stage gives a star for. */
enum { STAR_CLEARED = 1 << 0, STAR_QUICK = 1 << 1, STAR_FOUND = 1 << 2, STARS_A_STAGE = 3 };

enum { MAX_LIVES = 9, STARS_A_LIFE = 10 };

struct campaign {
    int lives;
    int stars;        /* earned in this run */
    int lives_gained; /* in the last round */
};

/* The stars that a round has earned, as bits. None unless it was won. */
unsigned stage_stars(const struct game *game);
/* Counts a round that has ended. A loss takes a life; a boss gives one, and so do enough stars. */
void campaign_count(struct campaign *campaign, const struct game *game);

enum {
    ROUNDS_TO_WIN = 3,
    MOST_DRAWS = 5, /* in a row, as when nobody steers */
};

/* A match in the arenas. */
struct series {
    int wins[MAX_PLAYERS];
    int draws; /* since the last round that somebody won */
};

/* Counts a round that has ended, and returns whether another follows. */
bool series_count(struct series *series, const struct game *game);
/* A bit for each snake that has won the match, or 0. They are always one side. */
unsigned series_champions(const struct series *series);

#endif

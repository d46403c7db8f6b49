/* Solo's survey: what each thing is worth to the mission, and when each square is dangerous. */
#ifndef SNAKE_BOT_SOLO_SURVEY_H
#define SNAKE_BOT_SOLO_SURVEY_H

#include "snake/bot/solo.h"

enum { SURVEY_STEPS = 32 /* that a mask holds */ };
enum { WORTH_LURE = 2, WORTH_BERRY = 12, WORTH_APPLE = 24, WORTH_ENEMY = 64, WORTH_HIT = 1024 };
enum { WORTH_ERRAND = 200 };

static inline int survey_index(const struct game *game, struct point at)
{
    return at.row * game->board.columns + at.column;
}

/* The bits of steps `from` to `to`, both included, as far as a mask has them. */
static inline uint32_t survey_span(int from, int to)
{
    if (from < 0 || from > to || from >= SURVEY_STEPS)
        return 0;
    uint32_t beyond = to < SURVEY_STEPS - 1 ? UINT32_MAX << (to + 1) : 0;
    return UINT32_MAX << from & ~beyond;
}

/* Starts afresh. A `starved` snake, which has long achieved nothing, takes any fruit. */
void survey_begin(struct survey *survey, const struct game *game, const struct solo_style *style,
                  bool starved, int *budget);
/* Works until the budget is spent. True once the survey is whole. */
bool survey_continue(struct survey *survey, const struct game *game, int *budget);

#endif

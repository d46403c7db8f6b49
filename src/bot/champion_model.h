/* Champion's model of the game: a table of cells, read afresh for each step, and positions that
 * are small enough to copy for each move that is tried. */
#ifndef SNAKE_BOT_CHAMPION_MODEL_H
#define SNAKE_BOT_CHAMPION_MODEL_H

#include "snake/bot/champion.h"

enum { SELF, OPPONENT };
enum { NOWHERE = CHAMPION_CELLS - 1 /* a cell of padding, where blocked exits lead */ };
enum { NARROW_STRIDE = 16, WIDE_STRIDE = 32 };
enum { THIRDS = 3 /* berries to an apple */ };

static inline bool bitboard_has(const struct bitboard *board, unsigned cell)
{
    return board->words[cell / 64] >> cell % 64 & 1;
}

static inline void bitboard_add(struct bitboard *board, unsigned cell)
{
    board->words[cell / 64] |= UINT64_C(1) << cell % 64;
}

static inline void bitboard_remove(struct bitboard *board, unsigned cell)
{
    board->words[cell / 64] &= ~(UINT64_C(1) << cell % 64);
}

static inline int position_head(const struct model *model, const struct position *position,
                                int side)
{
    return model->bodies[side][position->snakes[side].head];
}

/* Positive if Champion would win a meeting of heads, negative if it would lose, 0 if both die. */
static inline int position_advantage(const struct model *model, const struct position *position)
{
    bool own = position->ply < model->chilli[SELF], other = position->ply < model->chilli[OPPONENT];
    if (!model->longer_wins)
        return 0;
    return own || other ? own - other
                        : position->snakes[SELF].length - position->snakes[OPPONENT].length;
}

/* Reading a game takes these three, in order. Each returns the work that it did. */
int model_begin(struct model *model, struct position *root, const struct game *game);
int model_read_row(struct model *model, struct position *root, const struct game *game);
int model_read_snakes(struct model *model, struct position *root, const struct game *game,
                      int player);

#endif

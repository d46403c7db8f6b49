/* The stack is explicit, so that the search can stop after any move and go on in the next tick.
 * Even levels are Champion's choices, and odd ones the opponent's answers. */
#include "champion_search.h"

#include "champion_position.h"
#include "champion_score.h"

/* In instructions, rounded up from callgrind's counts. */
enum { COST_NODE = 300, COST_STEP = 520, COST_RETURN = 70 };

/* A ply uses up depth by the choices that it offers, so forced lines are followed further. */
enum { DEEPEN_BY = 3, MOST_DEPTH = 4 * CHAMPION_MAX_PLIES };

static int depth_used(const struct search_node *own, const struct search_node *answer)
{
    return max_int(own->count + answer->count - 2, 1);
}

static int hint_slot(const struct search *search, const struct model *model)
{
    const struct position *position = &search->positions[search->level / 2];
    const struct search_node *node = &search->nodes[search->level];
    uint32_t key = (uint32_t)position_head(model, position, SELF);
    key = key * CHAMPION_CELLS + (uint32_t)position_head(model, position, OPPONENT);
    key = key * DIRECTION_COUNT + position->snakes[SELF].heading;
    key = key * DIRECTION_COUNT + position->snakes[OPPONENT].heading;
    key = key * 8 + (search->level % 2 ? 1U + node[-1].moves[node[-1].tried] : 0);
    return (int)((key * UINT32_C(2654435761) >> 16) % CHAMPION_HINTS);
}

static void try_first(struct search_node *node, unsigned move)
{
    for (int i = 1; i < node->count; i++) {
        if (node->moves[i] == move) {
            node->moves[i] = node->moves[0];
            node->moves[0] = (uint8_t)move;
        }
    }
}

/* An answer that was best against Champion's last move is likely to be so against this one. */
static void open_node(struct search *search, const struct model *model, int alpha, int beta,
                      int depth)
{
    struct search_node *node = &search->nodes[search->level];
    node->alpha = alpha;
    node->beta = beta;
    node->best = -SCORE_INFINITE;
    node->depth = depth;
    node->tried = 0;
    node->count = position_moves(model, &search->positions[search->level / 2], search->level % 2,
                                 node->moves);
    node->hint = hint_slot(search, model);
    try_first(node, node->best_move);
    if (search->hints[node->hint])
        try_first(node, search->hints[node->hint] - 1U);
}

static void open_root(struct search *search, const struct model *model)
{
    search->level = 0;
    open_node(search, model, -SCORE_INFINITE, SCORE_INFINITE, search->depth);
}

void search_begin(struct search *search, const struct model *model)
{
    search->depth = 1;
    search->gambling = false;
    open_root(search, model);
    search->best = search->nodes[0].moves[0];
    search->finished = search->nodes[0].count == 1;
}

/* In a gamble the opponent's first answer is taken to be any of them, so their scores are
 * averaged, and no bound may cut one short. */
static bool averages(const struct search *search)
{
    return search->gambling && search->level == 1;
}

static void record(struct search *search, int score)
{
    struct search_node *node = &search->nodes[search->level];
    uint8_t move = node->moves[node->tried++];
    if (averages(search)) {
        node->best = (node->tried > 1 ? node->best : 0) + max_int(score, 0) / node->count;
    } else if (score > node->best) {
        node->best = score;
        if (score > node->alpha || node->tried == 1)
            node->best_move = move;
        node->alpha = max_int(node->alpha, score);
        /* The last best move is tried first, so one that beats it may be played at once. */
        if (search->level == 0)
            search->best = move;
    }
}

static void deepen(struct search *search, const struct model *model)
{
    int score = search->nodes[0].best;
    bool lost = score < -SCORE_DECIDED && !search->gambling;
    search->finished = score > SCORE_DECIDED || search->depth >= MOST_DEPTH ||
                       (lost && search->positions[0].opponent_rests);
    search->gambling |= lost;
    search->depth += lost ? 0 : DEEPEN_BY;
    open_root(search, model);
    try_first(&search->nodes[0], search->best);
}

static void close_node(struct search *search, const struct model *model)
{
    const struct search_node *node = &search->nodes[search->level];
    if (!averages(search))
        search->hints[node->hint] = (uint8_t)(node->best_move + 1);
    if (search->level == 0) {
        deepen(search, model);
        return;
    }
    search->level--;
    record(search, -node->best);
}

static int try_answer(struct search *search, struct model *model)
{
    const struct search_node *answer = &search->nodes[search->level], *own = answer - 1;
    const uint8_t moves[CHAMPION_SIDES] = {own->moves[own->tried], answer->moves[answer->tried]};
    struct position *next = &search->positions[search->level / 2 + 1];
    int work = COST_STEP, score, depth = answer->depth - depth_used(own, answer);
    *next = next[-1];
    if (position_step(model, next, moves, &score)) {
        record(search, -score);
    } else if (depth <= 0 || next->ply == CHAMPION_MAX_PLIES) {
        record(search, -score_position(model, next, &work));
    } else {
        search->level++;
        open_node(search, model, -answer->beta, -answer->alpha, depth);
        work += COST_NODE;
    }
    return work;
}

int search_advance(struct search *search, struct model *model)
{
    const struct search_node *node = &search->nodes[search->level];
    if (node->tried == node->count || node->alpha >= node->beta) {
        int work = search->level == 0 ? COST_NODE + COST_RETURN : COST_RETURN;
        close_node(search, model);
        return work;
    }
    if (search->level % 2 == OPPONENT)
        return try_answer(search, model);
    search->level++;
    open_node(search, model, -node->beta, averages(search) ? SCORE_INFINITE : -node->alpha,
              node->depth);
    return COST_NODE;
}

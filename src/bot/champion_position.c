#include "champion_position.h"

#include "champion_score.h"
#include "champion_territory.h"

enum {
    WORTH_KILL = 2500, /* while other opponents live */
    RISK = 6000,       /* of a threatened cell, if it is entered at once */
    THREAT_PLIES = 3,  /* after which a threat is too vague to count */
};

struct plan {
    int to;
    bool grows, dies;
};

static bool is_tail(const struct model *model, const struct position *position, int side, int cell)
{
    const struct position_snake *snake = &position->snakes[side];
    return model->tails_follow && !snake->growing && snake->tail <= snake->head &&
           model->bodies[side][snake->tail] == cell;
}

static bool is_blocked(const struct model *model, const struct position *position, int cell)
{
    return model->cells[cell].blocked >> (position->ply + 1) & 1;
}

/* A swap of squares is left out: it kills the shorter snake, which need never offer it. */
static bool may_survive(const struct model *model, const struct position *position, int cell)
{
    return !is_blocked(model, position, cell) &&
           (!bitboard_has(&position->occupied, cell) || is_tail(model, position, SELF, cell) ||
            is_tail(model, position, OPPONENT, cell));
}

int position_moves(const struct model *model, const struct position *position, int side,
                   uint8_t *moves)
{
    enum direction heading = position->snakes[side].heading;
    int count = 0;
    moves[0] = (uint8_t)heading;
    if (side == OPPONENT && position->opponent_rests)
        return 1;
    const struct model_cell *head = &model->cells[position_head(model, position, side)];
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        enum direction way = direction_turn(heading, turn);
        if (!(head->choices[heading] >> way & 1))
            continue;
        if (count == 0)
            moves[0] = (uint8_t)way;
        if (may_survive(model, position, head->exits[way]))
            moves[count++] = (uint8_t)way;
    }
    return max_int(count, 1);
}

static struct plan plan_move(const struct model *model, const struct position *position, int side,
                             int move)
{
    int to = model->cells[position_head(model, position, side)].exits[move];
    bool apple = model->cells[to].growth == THIRDS && bitboard_has(&position->food, to);
    return (struct plan){to, apple || position->snakes[side].growing,
                         is_blocked(model, position, to)};
}

/* A tail stays where it is if its snake grows or dies. */
static bool hits_body(const struct model *model, const struct position *position,
                      const struct plan *plans, int side)
{
    int to = plans[side].to;
    if (!bitboard_has(&position->occupied, to))
        return false;
    for (int owner = SELF; owner <= OPPONENT; owner++)
        if (is_tail(model, position, owner, to) && !plans[owner].grows && !plans[owner].dies)
            return false;
    return true;
}

static void collide(const struct model *model, const struct position *position, struct plan *plans)
{
    struct plan *own = &plans[SELF], *other = &plans[OPPONENT];
    if (position->opponent_rests) {
        own->dies |= hits_body(model, position, plans, SELF);
        return;
    }
    bool swap = own->to == position_head(model, position, OPPONENT) &&
                other->to == position_head(model, position, SELF);
    if (swap || own->to == other->to) {
        int advantage = position_advantage(model, position);
        own->dies |= advantage <= 0;
        other->dies |= advantage >= 0;
    }
    if (swap)
        return;
    own->dies |= hits_body(model, position, plans, SELF);
    other->dies |= hits_body(model, position, plans, OPPONENT);
    if (other->dies)
        own->dies |= hits_body(model, position, plans, SELF);
}

static void move_tail(const struct model *model, struct position *position, int side, bool grows)
{
    struct position_snake *snake = &position->snakes[side];
    if (grows)
        snake->length++;
    else if (snake->tail <= snake->head)
        bitboard_remove(&position->occupied, model->bodies[side][snake->tail++]);
}

static void move_head(struct model *model, struct position *position, int side, int move, int to)
{
    struct position_snake *snake = &position->snakes[side];
    const struct model_cell *cell = &model->cells[to];
    int growth = 0;
    snake->heading = model->cells[position_head(model, position, side)].headings[move];
    model->bodies[side][++snake->head] = (uint16_t)to;
    bitboard_add(&position->occupied, to);
    if (bitboard_has(&position->food, to)) {
        int worth = cell->worth * food_nearness(position->ply) * model->weights.food / 256 +
                    (cell->worth - cell->growth) * model->weights.food;
        position->earned += side == SELF ? worth : -worth;
        if (side == SELF && !position->fed_at)
            position->fed_at = position->ply;
        bitboard_remove(&position->food, to);
        growth = cell->growth;
    }
    snake->growing -= growth != THIRDS && snake->growing > 0;
    if (growth == 1 && ++snake->thirds == THIRDS) {
        snake->thirds = 0;
        snake->growing++;
    }
    if (side == SELF && cell->threat && cell->threat <= position->ply &&
        position->ply <= THREAT_PLIES)
        position->earned -= RISK >> 3 * (position->ply - 1);
}

bool position_step(struct model *model, struct position *position, const uint8_t *moves, int *score)
{
    struct plan plans[CHAMPION_SIDES] = {plan_move(model, position, SELF, moves[SELF])};
    if (!position->opponent_rests)
        plans[OPPONENT] = plan_move(model, position, OPPONENT, moves[OPPONENT]);
    collide(model, position, plans);
    int win = SCORE_WIN - SCORE_PLY * ++position->ply;
    bool killed = plans[OPPONENT].dies, last = model->bystanders == 0;
    if (plans[SELF].dies || (killed && last)) {
        *score = !plans[SELF].dies ? win + min_int(position->earned, 0) / 16
                 : killed && last  ? model->weights.draw
                                   : -win;
        return true;
    }
    position->opponent_rests |= killed;
    position->earned += killed ? WORTH_KILL : 0;
    move_tail(model, position, SELF, plans[SELF].grows);
    move_tail(model, position, OPPONENT, plans[OPPONENT].grows || killed);
    move_head(model, position, SELF, moves[SELF], plans[SELF].to);
    if (!position->opponent_rests)
        move_head(model, position, OPPONENT, moves[OPPONENT], plans[OPPONENT].to);
    return false;
}

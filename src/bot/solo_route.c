#include "solo_route.h"

#include <string.h>

/* In instructions, rounded up from callgrind's counts. */
enum { COST_SETUP = 500, COST_SQUARE = 2, COST_MOVE = 420, COST_LINK = 16, COST_DETOUR = 500 };
enum { COST_RATING = 250 };

enum {
    FULL_WEIGHT = 1 << 30,
    /* Each takes so large a part off the weight of what follows. */
    MOVE_DISCOUNT = 8,
    TURN_DISCOUNT = 64,
    /* Each divides it. */
    UNEASE_DIVISOR = 2,
    POISON_DIVISOR = 32,
    LEFT_TO_OTHER_DIVISOR = 16,

    HEADING_MOVES = 6, /* within which every heading on a square is a route of its own */
    SPARE_MOVES = 8,   /* that a way out must last beyond the snake's length */
    SPARE_GROWTH = 2,  /* that it must allow for, as fruit may appear on it */
    TRIES_A_MOVE = 4,  /* of a way out, so that a decision is in time for its move */
    SPARE_TRIES = 200,
    CLOSING_NOTICE = 3,
    THIRDS = 3,
};

static const struct snake *own_snake(const struct solo *solo, const struct game *game)
{
    return &game->snakes[solo->survey.player];
}

/* The step from now in which, or halfway to which, it makes this move. */
static int step_of(const struct solo *solo, const struct game *game, int moves)
{
    int quick = min_int(moves, solo->tree.dash + 1);
    return (quick + 1 + own_snake(solo, game)->half_stepped) / 2 + moves - quick;
}

static bool has_power(const struct snake *snake, enum square_kind power, int step)
{
    return snake->power == power && step < snake->power_left;
}

static bool is_ramming(const struct solo *solo, const struct game *game, int moves, int step)
{
    const struct snake *snake = own_snake(solo, game);
    return moves <= solo->tree.dash || has_power(snake, SQUARE_CHILLI, step) ||
           has_power(snake, SQUARE_SNOWFLAKE, step);
}

/* Moves for which a square stays the snake's after its head has entered it. */
static int body_moves(const struct solo *solo, const struct game *game,
                      const struct route_node *node)
{
    return solo->tree.length + own_snake(solo, game)->growing + node->thirds / THIRDS;
}

static bool body_has_left(const struct solo *solo, const struct game *game,
                          const struct route_node *from, struct point at)
{
    const struct survey_square *square = &solo->survey.squares[survey_index(game, at)];
    int paid = own_snake(solo, game)->length - solo->tree.length;
    return square->own ? from->moves + 1 + paid >= square->opens + from->thirds / THIRDS
                       : step_of(solo, game, from->moves + 1) >= square->opens;
}

static struct move move_from(const struct solo *solo, const struct game *game,
                             const struct route_node *from, enum direction way, int *budget)
{
    struct point to = point_step(from->at, way);
    enum square_kind kind = board_kind(&game->board, to);
    if (square_is_open(kind) ||
        (kind == SQUARE_SNAKE && from->moves > 0 && body_has_left(solo, game, from, to)))
        return (struct move){to, way, false};
    *budget -= COST_DETOUR;
    const struct snake *snake = own_snake(solo, game);
    bool drills =
        snake->power == SQUARE_DRILL && step_of(solo, game, from->moves + 1) <= snake->power_left;
    return (drills ? game_drill_from : game_move_from)(game, from->at, way);
}

static bool may_leave(const struct solo *solo, const struct game *game,
                      const struct route_node *from, enum direction way)
{
    const struct snake *snake = own_snake(solo, game);
    if (board_ground(&game->board, from->at) == GROUND_PLAIN || (!from->moves && snake->stalled))
        return true;
    int forced = game_forced_direction(game, from->at, from->heading);
    return forced < 0 || forced == (int)way ||
           (game->rules.walls == WALLS_STALL &&
            game_is_blocked(game, game_move_from(game, from->at, (enum direction)forced)));
}

static bool is_ground_safe(const struct solo *solo, const struct game *game, struct move move,
                           int step)
{
    const struct closing *closing = &solo->survey.closing;
    enum ground ground = board_ground(&game->board, move.to);
    if (closing->steps_until > 0 && step > max_int(closing->steps_until - CLOSING_NOTICE, 2) &&
        game_ring_of(game, move.to) <= closing->rings)
        return false;
    return ground == GROUND_PLAIN ||
           (ground != GROUND_MINE && ground != GROUND_RISING_STATUE &&
            ground_arrow(ground) != (int)direction_opposite(move.heading) &&
            ground_vent_state(ground, add_capped(game->steps, step)) != VENT_ERUPTING);
}

static int thirds_from(enum square_kind kind)
{
    return kind == SQUARE_APPLE || kind == SQUARE_BOX ? THIRDS : kind == SQUARE_BERRY;
}

/* Makes `to` the route `from` and one more move, if nothing but its own new body forbids that. */
static bool advance(const struct solo *solo, const struct game *game, const struct route_node *from,
                    enum direction way, struct route_node *to, bool *through_gate, int *budget)
{
    *budget -= COST_MOVE;
    if (!may_leave(solo, game, from, way))
        return false;
    struct move move = move_from(solo, game, from, way, budget);
    enum square_kind kind = board_kind(&game->board, move.to);
    int moves = from->moves + 1, step = step_of(solo, game, moves);
    if (square_is_solid(kind) || !body_has_left(solo, game, from, move.to) ||
        !is_ground_safe(solo, game, move, step))
        return false;
    const struct survey_square *square = &solo->survey.squares[survey_index(game, move.to)];
    uint32_t small = is_ramming(solo, game, moves, step) ? 0 : square->enemy | square->flame;
    if (step < SURVEY_STEPS && (square->boss | small) >> step & 1)
        return false;
    if (step <= square->claimed && moves <= solo->survey.courtesy)
        return false;
    if (kind == SQUARE_POISON &&
        solo->tree.length + from->thirds / THIRDS - from->poisons <= game->rules.min_length)
        return false;
    *to = *from;
    to->at = move.to;
    to->moves = (uint16_t)moves;
    to->heading = (uint8_t)move.heading;
    to->pressed = (uint8_t)way;
    to->poisons = (uint8_t)(from->poisons + (kind == SQUARE_POISON));
    to->thirds = (uint16_t)(from->thirds + thirds_from(kind));
    *through_gate = move.through_gate;
    return true;
}

static uint64_t filter_bit(struct point at)
{
    return (uint64_t)1 << ((at.row & 7) * 8 + (at.column & 7));
}

/* The move at which a route was last on a square, or 0. */
static int last_visit(const struct route_tree *tree, const struct route_node *node, struct point at,
                      int *budget)
{
    for (; node->visited & filter_bit(at); node = &tree->nodes[node->parent]) {
        *budget -= COST_LINK;
        if (point_equal(node->at, at))
            return node->moves;
    }
    return 0;
}

/* Two that went for the same fruit would only be in each other's way. */
static bool is_left_to_other(const struct solo *solo, const struct game *game, struct point at)
{
    int player = solo->survey.player;
    int own = point_distance(at, snake_head(own_snake(solo, game)));
    for (int i = 0; i < game->snake_count && !game->rules.mirror; i++)
        if (i != player && game->snakes[i].fate == FATE_ALIVE &&
            point_distance(at, snake_head(&game->snakes[i])) < own + (i < player))
            return true;
    return false;
}

/* A route is paid for one enemy, since it cannot tell whether it meets the same one again. */
static int catch_enemy(const struct solo *solo, const struct game *game, struct route_node *node)
{
    const struct survey_square *square = &solo->survey.squares[survey_index(game, node->at)];
    if (node->has_caught || !(square->stunned | square->enemy | square->crossed | square->lure))
        return 0;
    int step = step_of(solo, game, node->moves), worth = 0;
    uint32_t now = survey_span(step, step);
    int lies_for = (body_moves(solo, game, node) - 1) / (solo->tree.dash ? 2 : 1);
    if (square->stunned & now) {
        worth = WORTH_HIT;
    } else if (square->enemy & now && solo->survey.hunts) {
        worth = 2 * WORTH_ENEMY;
        node->has_rammed = true;
    } else if (square->crossed & survey_span(step + 1, step + lies_for)) {
        worth = WORTH_ENEMY;
    } else if (square->lure && !node->value) {
        return WORTH_LURE;
    }
    node->has_caught = worth > 0;
    return worth;
}

static int run_errand(const struct solo *solo, const struct game *game, struct route_node *node)
{
    if (node->has_run_errand || !solo->survey.squares[survey_index(game, node->at)].errand)
        return 0;
    node->has_run_errand = true;
    return WORTH_ERRAND;
}

static void rate(const struct solo *solo, const struct game *game, struct route_node *node,
                 enum square_kind kind, bool through_gate)
{
    const struct survey *survey = &solo->survey;
    int64_t worth = survey->worth[kind] + (through_gate ? survey->worth[SQUARE_GATE] : 0);
    bool is_last = survey->last != SQUARE_FLOOR &&
                   (kind == survey->last || (through_gate && survey->last == SQUARE_GATE));
    node->weight -= node->weight / MOVE_DISCOUNT;
    if (survey->squares[survey_index(game, node->at)].uneasy ||
        board_ground(&game->board, node->at) == GROUND_RISING_WALL)
        node->weight = node->weight / UNEASE_DIVISOR + 1;
    if ((kind == SQUARE_POISON && !survey->worth[kind]) || (is_last && survey->holds_back)) {
        node->weight = node->weight / POISON_DIVISOR + 1;
        worth = 0;
    }
    node->wins = is_last && !survey->holds_back;
    node->fruit = (uint8_t)(node->fruit + square_has(kind, TRAIT_FRUIT));
    worth *= node->weight;
    if (worth && is_left_to_other(solo, game, node->at))
        worth = worth / LEFT_TO_OTHER_DIVISOR + 1;
    worth += (int64_t)(catch_enemy(solo, game, node) + run_errand(solo, game, node)) * node->weight;
    node->rewarded = worth > 0;
    node->value += worth;
}

/* Far from the head, one route to a plain square is enough. */
static uint16_t *slot_of(struct route_tree *tree, const struct game *game,
                         const struct route_node *node)
{
    bool by_heading = node->moves <= HEADING_MOVES || !board_is_bare(&game->board, node->at);
    return &tree->node_at[survey_index(game, node->at)][by_heading ? node->heading : 0];
}

static void branch(struct solo *solo, const struct game *game, int quarters, int *budget)
{
    struct route_tree *tree = &solo->tree;
    const struct route_node *from = &tree->nodes[tree->next];
    struct route_node node;
    bool through_gate;
    if (!advance(solo, game, from, direction_turn(from->heading, quarters), &node, &through_gate,
                 budget))
        return;
    uint16_t *slot = slot_of(tree, game, &node);
    const struct route_node *rival = *slot ? &tree->nodes[*slot] : NULL;
    bool replaces = rival && rival->moves == node.moves;
    bool earns_gate = through_gate && solo->survey.worth[SQUARE_GATE] && !from->value;
    if (!replaces && ((rival && !earns_gate) || tree->count == SOLO_NODES))
        return;
    int visit = last_visit(tree, from, node.at, budget);
    if (visit && node.moves - visit <= body_moves(solo, game, from))
        return;
    node.parent = (uint16_t)tree->next;
    node.visited |= filter_bit(node.at);
    node.weight -= quarters ? node.weight / TURN_DISCOUNT : 0;
    if (quarters && node.moves <= tree->dash && ++node.dash_turns > solo->style.dash_turns)
        node.weight = node.weight / UNEASE_DIVISOR + 1;
    *budget -= COST_RATING;
    rate(solo, game, &node, visit ? SQUARE_FLOOR : board_kind(&game->board, node.at), through_gate);
    if (replaces && node.value + node.weight <= rival->value + rival->weight)
        return;
    if (!replaces)
        *slot = (uint16_t)tree->count++;
    tree->nodes[*slot] = node;
    if (node.rewarded)
        tree->horizon = min_int(tree->horizon, node.moves + solo->style.look_past);
}

void tree_begin(struct solo *solo, const struct game *game, bool dashes, int *budget)
{
    const struct snake *snake = own_snake(solo, game);
    struct route_tree *tree = &solo->tree;
    int squares = game->board.rows * game->board.columns;
    *budget -= COST_SETUP + COST_SQUARE * squares;
    memset(tree->node_at, 0, (size_t)squares * sizeof *tree->node_at);
    tree->length = snake->length - (dashes && snake->power != SQUARE_CHILLI ? DASH_COST : 0);
    tree->dash = dashes ? DASH_MOVES : snake->dash;
    tree->horizon = dashes ? DASH_MOVES : INT32_MAX;
    tree->count = 1;
    tree->next = 0;
    tree->nodes[0] = (struct route_node){.weight = FULL_WEIGHT,
                                         .thirds = (uint16_t)(snake->berries % THIRDS),
                                         .at = snake_head(snake),
                                         .heading = (uint8_t)snake->heading};
}

bool tree_grow(struct solo *solo, const struct game *game, int *budget)
{
    static const int TURNS[] = {0, 1, -1};
    struct route_tree *tree = &solo->tree;
    for (; tree->next < tree->count && tree->nodes[tree->next].moves < tree->horizon;
         tree->next++) {
        if (*budget <= 0)
            return false;
        for (int i = 0; i < COUNT_OF(TURNS) && !tree->nodes[tree->next].wins; i++)
            branch(solo, game, TURNS[i], budget);
    }
    return true;
}

void escape_begin(struct solo *solo, const struct game *game, int node, int *budget)
{
    struct escape *escape = &solo->escape;
    const struct route_node *nodes = solo->tree.nodes, *end = &nodes[node];
    int squares = game->board.rows * game->board.columns;
    *budget -= COST_SETUP + COST_SQUARE * squares + 2 * COST_LINK * end->moves;
    memset(escape->squares, 0, (size_t)squares * sizeof *escape->squares);
    for (const struct route_node *on = end; on->moves > 0; on = &nodes[on->parent]) {
        uint16_t *entered = &escape->squares[survey_index(game, on->at)].entered;
        *entered = *entered ? *entered : on->moves;
    }
    escape->depth = escape->deepest = 0;
    escape->wanted =
        end->wins ? 0 : min_int(body_moves(solo, game, end) + SPARE_MOVES, solo->style.foresight);
    escape->tries_left = SPARE_TRIES + TRIES_A_MOVE * escape->wanted;
    escape->stack[0] = (struct escape_frame){.node = *end};
    if (solo->phase == SOLO_CHECKING)
        escape->stack[0].node.thirds += SPARE_GROWTH * THIRDS;
}

/* Each square is tried once in each heading, so the search is short and may miss a way. */
static void escape_try(struct solo *solo, const struct game *game, enum direction way, int *budget)
{
    struct escape *escape = &solo->escape;
    const struct route_node *from = &escape->stack[escape->depth].node;
    struct route_node node;
    bool through_gate;
    escape->tries_left--;
    escape->tries++;
    if (!advance(solo, game, from, way, &node, &through_gate, budget))
        return;
    struct escape_square *square = &escape->squares[survey_index(game, node.at)];
    if (square->entered ? node.moves - square->entered <= body_moves(solo, game, from)
                        : square->headings >> node.heading & 1)
        return;
    escape->stack[++escape->depth] = (struct escape_frame){node, square->entered, 0};
    escape->deepest = max_int(escape->deepest, escape->depth);
    square->headings |= (uint8_t)(1U << node.heading);
    square->entered = node.moves;
}

/* So that a way out that was once found is never missed. */
static void escape_try_last_way(struct solo *solo, const struct game *game, int *budget)
{
    const struct route_node *from = &solo->escape.stack[solo->escape.depth].node;
    const struct way_move *moves = solo->way.moves;
    int next = solo->way_made + from->moves;
    if (next < solo->way.length && point_equal(moves[next - 1].at, from->at) &&
        moves[next - 1].heading == from->heading)
        escape_try(solo, game, (enum direction)moves[next].pressed, budget);
}

bool escape_continue(struct solo *solo, const struct game *game, int *budget)
{
    static const int TURNS[] = {0, 1, -1};
    struct escape *escape = &solo->escape;
    while (escape->depth >= 0 && escape->deepest < escape->wanted && escape->tries_left > 0) {
        struct escape_frame *frame = &escape->stack[escape->depth];
        if (*budget <= 0)
            return false;
        int tried = frame->tried++;
        if (tried == 0) {
            escape_try_last_way(solo, game, budget);
        } else if (tried <= COUNT_OF(TURNS)) {
            escape_try(solo, game, direction_turn(frame->node.heading, TURNS[tried - 1]), budget);
        } else {
            escape->squares[survey_index(game, frame->node.at)].entered = frame->entered_before;
            escape->depth--;
        }
    }
    return true;
}

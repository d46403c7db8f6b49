/* How Solo chooses among its routes. */
#include "snake/bot/solo.h"

#include "solo_route.h"

enum {
    COST_NODE = 24, /* instructions, to consider one as the goal */
    LOOK_PAST = 10,
    LATEST_START = 12,
    MOST_TRIES = 1500,
    MOST_CHECKS = 10,
    DASH_FRUIT = 5,    /* that make a dash pay, where it doubles their points */
    DASH_RESERVE = 7,  /* of length, below which it dashes only at enemies */
    STARVED_AFTER = 4, /* crossings of the board */
    WANDER_ODDS = 12,  /* of a turn, with nothing to go for */
};

void solo_init(struct solo *solo, int player, uint32_t seed)
{
    solo->style = (struct solo_style){
        .dash_turns = DASH_MOVES, .look_past = LOOK_PAST, .foresight = SOLO_ESCAPE_MOVES};
    solo->dashes = false;
    solo->way.length = 0;
    solo->random = random_seeded(seed * MAX_PLAYERS + (uint32_t)player);
    solo->first_step = player > 0 ? random_below(&solo->random, LATEST_START) : 0;
    solo->achieved = solo->achieved_step = 0;
    solo->phase = SOLO_IDLE;
    solo->survey.player = player;
}

static bool is_starved(struct solo *solo, const struct game *game)
{
    struct tally tally = game_tally(game);
    int achieved = tally.growth + tally.poison + tally.berries + tally.enemies + tally.hits;
    if (achieved != solo->achieved) {
        solo->achieved = achieved;
        solo->achieved_step = game->steps;
    }
    return game->steps - solo->achieved_step >
           STARVED_AFTER * (game->board.rows + game->board.columns);
}

static bool dashes_for_fruit(const struct solo *solo, const struct game *game)
{
    const struct snake *snake = &game->snakes[solo->survey.player];
    return game->rules.chain && !game->rules.goal_length &&
           (snake->length >= DASH_RESERVE || snake->power == SQUARE_CHILLI);
}

static void begin_tree(struct solo *solo, const struct game *game, bool dashes, int *budget)
{
    solo->dashes = dashes;
    solo->checks = solo->goal = solo->escape.tries = 0;
    solo->phase = SOLO_GROWING;
    tree_begin(solo, game, dashes, budget);
}

static bool considers_dash(const struct solo *solo, const struct game *game)
{
    bool has_prey = game->entity_count > 0 && solo->survey.hunts &&
                    (game->rules.chain || game->rules.goal_enemies);
    return solo->style.may_dash && game_can_dash(game, solo->survey.player) &&
           (has_prey || dashes_for_fruit(solo, game));
}

/* The node, or 0 if no route has a reward. */
static int richest_route(const struct solo *solo, const struct game *game, int *budget)
{
    const struct route_node *nodes = solo->tree.nodes;
    int best = 0, fruit = dashes_for_fruit(solo, game) ? DASH_FRUIT : INT32_MAX;
    *budget -= COST_NODE * solo->tree.count;
    for (int i = 1; i < solo->tree.count; i++)
        if (nodes[i].rewarded && nodes[i].value > nodes[best].value &&
            (!solo->dashes || (nodes[i].dash_turns <= solo->style.dash_turns &&
                               (nodes[i].has_rammed || nodes[i].fruit >= fruit))))
            best = i;
    return best;
}

static void try_route(struct solo *solo, const struct game *game, int node, int *budget)
{
    solo->trying = node;
    escape_begin(solo, game, node, budget);
}

/* Starts on the next first move that there is. False if all have been tried. */
static bool try_next_flight(struct solo *solo, const struct game *game, int *budget)
{
    int node = solo->trying + 1;
    if (node == solo->tree.count || solo->tree.nodes[node].moves > 1)
        return false;
    try_route(solo, game, node, budget);
    return true;
}

/* Cornered, it risks the squares that another head may take: the far ones first. False if it
 * already has. */
static bool try_bolder(struct solo *solo, const struct game *game, int *budget)
{
    if (solo->survey.courtesy == 0)
        return false;
    solo->survey.courtesy = solo->survey.courtesy > 1;
    begin_tree(solo, game, false, budget);
    return true;
}

/* The tree has grown to its horizon. False if there is no move at all. */
static bool choose_route(struct solo *solo, const struct game *game, int *budget)
{
    struct route_tree *tree = &solo->tree;
    bool seeks = solo->checks < MOST_CHECKS && solo->escape.tries < MOST_TRIES &&
                 game->steps >= solo->first_step;
    int node = seeks ? richest_route(solo, game, budget) : 0;
    if (node) {
        solo->checks++;
        solo->phase = SOLO_CHECKING;
        try_route(solo, game, node, budget);
    } else if (solo->dashes) {
        begin_tree(solo, game, false, budget);
    } else if (tree->next < tree->count && seeks) {
        tree->horizon = INT32_MAX;
    } else {
        solo->phase = SOLO_FLEEING;
        solo->trying = 0;
        solo->best_rating = -1;
        solo->has_way_out = false;
        return try_next_flight(solo, game, budget) || try_bolder(solo, game, budget);
    }
    return true;
}

/* With no safe reward in reach it takes the move that lasts longest, and wanders among equals. */
static void rate_flight(struct solo *solo)
{
    const struct route_node *node = &solo->tree.nodes[solo->trying];
    const struct escape *escape = &solo->escape;
    bool straight = node->pressed == solo->tree.nodes[0].heading;
    bool unharmed = node->weight > solo->tree.nodes[0].weight / 2;
    int lasts = escape->deepest >= escape->wanted ? SOLO_ESCAPE_MOVES : escape->deepest;
    int whim = random_below(&solo->random, WANDER_ODDS) ? straight : 2;
    int rating = (2 * lasts + unharmed) * 3 + whim;
    solo->has_way_out |= lasts == SOLO_ESCAPE_MOVES;
    if (rating > solo->best_rating) {
        solo->best_rating = rating;
        solo->goal = solo->trying;
    }
}

/* Does a piece of the work. True if that has settled the goal. */
static bool work(struct solo *solo, const struct game *game, int *budget)
{
    if (solo->phase == SOLO_SURVEYING) {
        if (survey_continue(&solo->survey, game, budget))
            begin_tree(solo, game, considers_dash(solo, game), budget);
        return false;
    }
    if (solo->phase == SOLO_GROWING)
        return tree_grow(solo, game, budget) && !choose_route(solo, game, budget);
    if (!escape_continue(solo, game, budget))
        return false;
    if (solo->phase == SOLO_RETRACING)
        return true;
    if (solo->phase == SOLO_FLEEING) {
        rate_flight(solo);
        if (!try_next_flight(solo, game, budget) &&
            (solo->has_way_out || solo->survey.courtesy <= 1 || !try_bolder(solo, game, budget))) {
            solo->phase = SOLO_RETRACING; /* the way out that it chose, to keep it */
            try_route(solo, game, solo->goal, budget);
        }
        return false;
    }
    if (solo->escape.deepest >= solo->escape.wanted) {
        solo->goal = solo->trying;
        return true;
    }
    solo->tree.nodes[solo->trying].rewarded = false;
    solo->phase = SOLO_GROWING;
    return false;
}

static struct way_move way_move_of(const struct route_node *node)
{
    return (struct way_move){node->at, node->heading, node->pressed};
}

static void keep_way(struct solo *solo, int *budget)
{
    const struct route_node *nodes = solo->tree.nodes, *node = &nodes[solo->goal];
    struct solo_way *way = &solo->way;
    way->length = min_int(node->moves, SOLO_WAY_MOVES);
    for (; node->moves > 0; node = &nodes[node->parent])
        if (node->moves <= SOLO_WAY_MOVES)
            way->moves[node->moves - 1] = way_move_of(node);
    for (int i = 1; solo->goal > 0 && i <= solo->escape.depth && way->length < SOLO_WAY_MOVES; i++)
        way->moves[way->length++] = way_move_of(&solo->escape.stack[i].node);
    *budget -= COST_NODE * way->length;
}

/* All of them if the head has left the way. */
static int moves_made_on(const struct solo_way *way, struct point head)
{
    for (int i = 0; i < way->length; i++)
        if (point_equal(way->moves[i].at, head))
            return i + 1;
    return way->length;
}

/* A turn is not pressed where the ground makes it, or it would wait and be made again. */
static enum direction first_press(const struct solo_way *way, const struct game *game,
                                  const struct snake *snake)
{
    if (way->length == 0 || snake->queued)
        return snake_intent(snake);
    int pressed = way->moves[0].pressed;
    bool forced = !snake->stalled &&
                  game_forced_direction(game, snake_head(snake), snake->heading) == pressed;
    return forced ? snake->heading : (enum direction)pressed;
}

bool solo_think(struct solo *solo, const struct game *game, int *budget, enum direction *direction)
{
    const struct snake *snake = &game->snakes[solo->survey.player];
    int moment = solo_moment(game, solo->survey.player);
    if (*budget <= 0)
        return false;
    if (solo->phase == SOLO_IDLE || solo->moment != moment) {
        solo->moment = moment;
        solo->way_made = moves_made_on(&solo->way, snake_head(snake));
        solo->phase = SOLO_SURVEYING;
        survey_begin(&solo->survey, game, &solo->style, is_starved(solo, game), budget);
    }
    while (*budget > 0) {
        if (work(solo, game, budget)) {
            solo->phase = SOLO_IDLE;
            keep_way(solo, budget);
            *direction = first_press(&solo->way, game, snake);
            return true;
        }
    }
    return false;
}

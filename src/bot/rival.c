/* What Rival wants, and how it rates a move. */
#include "snake/bot/rival.h"

#include <limits.h>
#include <string.h>

#include "rival_flood.h"
#include "rival_tactics.h"

struct skill {
    int reaction;  /* milliseconds before it notices something new */
    int late_turn; /* one turn in so many comes a step late; 0 for none */
    bool wary;  /* keeps off every square that another head could take, not just the likely one */
    bool plans; /* works out which squares it can reach before the others */
    int pride;  /* squares by which it overrates its length */
    int whim;   /* it dashes on one move in so many, whether that pays or not; 0 for none */
};

static const struct skill SKILLS[RIVAL_STRENGTHS] = {
    [RIVAL_EASY] = {.reaction = 400, .late_turn = 30, .pride = 2, .whim = 60},
    [RIVAL_NORMAL] = {.reaction = 250, .late_turn = 150, .wary = true, .whim = 200},
    [RIVAL_HARD] = {.wary = true, .plans = true},
};

/* What counts against a move, gravest first. Each outweighs all that follow it. */
enum {
    RISK_ENEMY = 1 << 29,
    RISK_TRAPPED = 1 << 28,
    RISK_HEAD_ON = 1 << 27,
    RISK_CUT_OFF = 1 << 26,
    RISK_TIGHT = 1 << 25,
    RISK_CLOSING = 1 << 24,
    RISK_POISON = 1 << 23,
};

/* What counts for it. Going straight only breaks ties. */
enum { WORTH_ROOM = 256, WORTH_STEP = 64, WORTH_TERRITORY = 4, WORTH_STRAIGHT = 2 };

/* In instructions, rounded up from callgrind's counts: starting a search, and rating its end. */
enum { COST_SETUP = 3000, COST_CLEARING = 2, COST_ENTITY = 120 };

/* Steps before the walls close in at which it leaves their ring. */
enum { CLOSING_NOTICE = 8 };

/* With fewer squares than this left to the others, taking more of them beats any apple. */
enum { CORNERED = 24 };

/* It goes for a shorter head that is this near, and dashes at one if it stays the longer. */
enum { HUNT_STEPS = 6, DASH_LEAD = DASH_COST + 3, DASH_NEAREST = 4, DASH_ODDS = 4 };

/* The moves, as quarter turns from the heading. */
static const int TURNS[] = {0, 1, -1};

void rival_init(struct rival *rival, enum rival_strength strength, int player, uint32_t seed)
{
    /* The other arrays are cleared for each step, and only as far as the board needs them. */
    memset(rival->map.unseen, 0, sizeof rival->map.unseen);
    rival->strength = strength;
    rival->progress = (struct rival_progress){0};
    rival->search = (struct rival_search){0};
    rival->dashes = false;
    rival->map.player = player;
    rival->random = random_seeded(seed * MAX_PLAYERS + (uint32_t)player);
}

static const struct snake *own_snake(const struct rival *rival, const struct game *game)
{
    return &game->snakes[rival->map.player];
}

/* After long enough without progress it is going round in circles, and must take a chance. */
static bool is_stalled(const struct rival *rival, const struct game *game)
{
    int stall_limit = 2 * (game->board.rows + game->board.columns) + own_snake(rival, game)->length;
    return game->steps - rival->progress.step > stall_limit;
}

static bool survives_poison(const struct rival *rival, const struct game *game)
{
    return own_snake(rival, game)->length > game->rules.min_length;
}

static void choose_wants(struct rival *rival, const struct game *game)
{
    const struct rules *rules = &game->rules;
    struct map *map = &rival->map;
    struct tally tally = game_tally(game);
    bool stalled = is_stalled(rival, game);
    map->dares_poison = stalled && survives_poison(rival, game);
    map->wants_poison = tally.poison < rules->goal_poison && survives_poison(rival, game);
    map->wants_gate = tally.gates < rules->goal_gates;
    map->wants_growth = tally.length < rules->goal_length || tally.growth < rules->goal_growth ||
                        !(map->wants_poison || map->wants_gate) || stalled;
}

static void begin_step(struct rival *rival, const struct game *game)
{
    const struct snake *snake = own_snake(rival, game);
    int eaten = snake->apples + snake->berries + snake->poisons, period = game_period(game);
    if (eaten != rival->progress.eaten)
        rival->progress = (struct rival_progress){eaten, game->steps};
    rival->search = (struct rival_search){.step = game->steps,
                                          .halfway = snake->half_stepped,
                                          .best_rating = INT_MIN,
                                          .best = snake->heading};
    rival->map.lag = (SKILLS[rival->strength].reaction * TICKS_PER_SECOND + period / 2) / period;
    choose_wants(rival, game);
    map_begin(&rival->map, game);
}

static bool plans_ahead(const struct rival *rival)
{
    return SKILLS[rival->strength].plans && rival->map.opponent_count > 0;
}

static struct move move_after_turn(const struct game *game, struct opponent from, int turn)
{
    return game_move_from(game, from.head, direction_turn(from.heading, TURNS[turn]));
}

static void watch_opponents(struct rival *rival, const struct game *game)
{
    struct map *map = &rival->map;
    map->wins_ties = tactics_beats_all(map, game);
    flood_begin(&rival->opponents, map, 0, INT_MAX);
    for (int i = 0; i < map->opponent_count; i++) {
        for (int turn = 0; turn < COUNT_OF(TURNS); turn++) {
            struct move move = move_after_turn(game, map->opponents[i], turn);
            if (map->opens[map_index(map, move.to)] == 0 ||
                board_kind(&game->board, move.to) == SQUARE_POISON)
                flood_seed(&rival->opponents, map, move);
        }
    }
}

/* Room for its body and half as much again, as it cannot use every square that a flood can. */
static int comfortable_room(const struct snake *snake)
{
    return snake->length + snake->length / 2 + 4;
}

static bool is_shunned_poison(const struct rival *rival, const struct game *game, struct point at)
{
    return board_kind(&game->board, at) == SQUARE_POISON &&
           rival->map.opens[map_index(&rival->map, at)] == MAP_NEVER;
}

static bool seems_possible(const struct rival *rival, const struct game *game, struct move move)
{
    if (is_shunned_poison(rival, game, move.to))
        return survives_poison(rival, game);
    return rival->map.opens[map_index(&rival->map, move.to)] == 0 && !game_is_blocked(game, move);
}

/* Squares won from the others are squares that they lack, which is how it cuts them off. Partners
 * in a mission are left their room, and near the finish only length counts. */
static int rate_contest(const struct rival *rival, const struct game *game)
{
    const struct flood_result *found = &rival->own.found;
    int rating = 0;
    if (found->territory < comfortable_room(own_snake(rival, game)))
        rating += found->territory * WORTH_ROOM - RISK_CUT_OFF;
    if (rules_have_mission(&game->rules) || is_stalled(rival, game) || tactics_is_finish_near(game))
        return rating;
    int left_to_opponents = rival->opponents.found.room - found->taken;
    return rating + found->territory * WORTH_TERRITORY +
           max_int(0, CORNERED - left_to_opponents) * WORTH_ROOM;
}

/* What another snake will reach first is worth a walk only if there is nothing else. Of two
 * partners only the first takes that walk, or both would shy from one apple for ever. */
static int steps_to_food(const struct rival *rival, const struct game *game)
{
    const struct flood_result *found = &rival->own.found;
    if (rules_have_mission(&game->rules) && rival->map.player > 0)
        return found->nearest_won;
    return min_int(found->nearest_won, found->nearest + game->board.rows + game->board.columns);
}

static bool is_about_to_close(const struct game *game, struct point at)
{
    struct closing closing = game_closing(game);
    return closing.steps_until > 0 && closing.steps_until <= CLOSING_NOTICE &&
           game_ring_of(game, at) <= closing.rings;
}

/* Another head may have turned unseen, so the slower Rival notices, the wider a berth it gives. */
static int crowding(const struct map *map, struct point at)
{
    int crowding = 0;
    for (int i = 0; i < map->opponent_count; i++)
        crowding += max_int(0, 2 * map->lag - point_distance(at, map->opponents[i].head));
    return crowding;
}

/* A meeting that it would win is worth a detour, unless the clock is about to give it the round. */
static int rate_meeting(const struct rival *rival, const struct game *game, struct point at)
{
    const struct skill *skill = &SKILLS[rival->strength];
    if (tactics_may_lose_head_on(&rival->map, game, at, skill->wary, skill->pride))
        return -RISK_HEAD_ON;
    int prey = tactics_steps_to_prey(&rival->map, game, at, 1 - skill->pride);
    bool sits_tight = tactics_is_finish_near(game) &&
                      game_longest_side(game) == game_side_of(game, rival->map.player);
    if (prey < 0 || prey > HUNT_STEPS || sits_tight || rival->map.lag > 0)
        return -crowding(&rival->map, at) * (prey < 0 || sits_tight ? 2 : 1) * WORTH_STEP;
    return (HUNT_STEPS - prey) * WORTH_STEP;
}

static int rate_move(struct rival *rival, const struct game *game, struct move move)
{
    const struct snake *snake = own_snake(rival, game);
    const struct flood_result *found = &rival->own.found;
    int rating = -steps_to_food(rival, game) * WORTH_STEP;
    if ((found->room < comfortable_room(snake) || !found->loops) && !is_stalled(rival, game))
        rating = found->room * WORTH_ROOM - RISK_TIGHT;
    if (found->room <= snake->length)
        rating -= RISK_TRAPPED;
    if (tactics_is_attacked(game, move.to))
        rating -= RISK_ENEMY;
    if (is_about_to_close(game, move.to))
        rating -= RISK_CLOSING;
    if (is_shunned_poison(rival, game, move.to))
        rating -= RISK_POISON;
    rating += rate_meeting(rival, game, move.to);
    if (plans_ahead(rival))
        rating += rate_contest(rival, game);
    if (TURNS[rival->search.tried] == 0)
        rating += WORTH_STRAIGHT;
    int jitter = is_stalled(rival, game) ? 4 * WORTH_STEP : WORTH_STRAIGHT;
    return rating + random_below(&rival->random, jitter);
}

static int setup_cost(const struct rival *rival)
{
    return COST_SETUP + COST_CLEARING * rival->map.size;
}

/* Floods from the move that is next to be tried, and rates it. False if the budget ran out. */
static bool try_move(struct rival *rival, const struct game *game, int *budget)
{
    const struct snake *snake = own_snake(rival, game);
    const struct flood *opponents = plans_ahead(rival) ? &rival->opponents : NULL;
    enum direction direction = direction_turn(snake->heading, TURNS[rival->search.tried]);
    struct move move = game_move_of(game, rival->map.player, direction);
    if (!seems_possible(rival, game, move))
        return true;
    if (!rival->search.flooding) {
        *budget -= setup_cost(rival) + COST_ENTITY * game->entity_count;
        flood_begin(&rival->own, &rival->map, board_kind(&game->board, move.to) == SQUARE_APPLE,
                    comfortable_room(snake));
        flood_seed(&rival->own, &rival->map, move);
    }
    rival->search.flooding = !flood_spread(&rival->own, &rival->map, game, opponents, budget);
    if (rival->search.flooding)
        return false;
    int rating = rate_move(rival, game, move);
    if (rating > rival->search.best_rating) {
        rival->search.best_rating = rating;
        rival->search.best = direction;
        rival->search.best_has_room = rating > -RISK_POISON / 2;
    }
    return true;
}

static bool wants_dash(struct rival *rival, const struct game *game)
{
    const struct snake *snake = own_snake(rival, game);
    int whim = SKILLS[rival->strength].whim;
    if (!game_can_dash(game, rival->map.player) || !rival->search.best_has_room ||
        rival->map.opponent_count == 0)
        return false;
    if (snake->power == SQUARE_CHILLI)
        return true;
    if (whim > 0)
        return random_below(&rival->random, whim) == 0;
    int prey = tactics_steps_to_prey(&rival->map, game, snake_head(snake), DASH_LEAD);
    return prey >= DASH_NEAREST && prey <= HUNT_STEPS && !tactics_is_finish_near(game) &&
           game_longest_side(game) == game_side_of(game, rival->map.player) &&
           random_below(&rival->random, DASH_ODDS) == 0;
}

/* A turn is not pressed where the ground steers, or it would wait and be made too late. */
static enum direction press(struct rival *rival, const struct game *game)
{
    const struct snake *snake = own_snake(rival, game);
    int odds = SKILLS[rival->strength].late_turn;
    bool late = odds > 0 && random_below(&rival->random, odds) == 0;
    if (!snake->stalled && game_forced_direction(game, snake_head(snake), snake->heading) >= 0)
        rival->search.best = snake->heading;
    return late ? snake->heading : rival->search.best;
}

bool rival_think(struct rival *rival, const struct game *game, int *budget,
                 enum direction *direction)
{
    if (*budget <= 0)
        return false;
    if (rival->search.phase == RIVAL_IDLE || rival->search.step != game->steps ||
        rival->search.halfway != own_snake(rival, game)->half_stepped) {
        begin_step(rival, game);
        *budget -= setup_cost(rival);
        rival->search.phase = RIVAL_MAPPING;
    }
    if (rival->search.phase == RIVAL_MAPPING) {
        if (!map_draw(&rival->map, game, budget))
            return false;
        if (plans_ahead(rival)) {
            watch_opponents(rival, game);
            *budget -= setup_cost(rival);
        }
        rival->search.phase = plans_ahead(rival) ? RIVAL_WATCHING : RIVAL_TRYING;
    }
    if (rival->search.phase == RIVAL_WATCHING) {
        if (!flood_spread(&rival->opponents, &rival->map, game, NULL, budget))
            return false;
        rival->search.phase = RIVAL_TRYING;
    }
    for (; rival->search.tried < COUNT_OF(TURNS); rival->search.tried++)
        if (*budget <= 0 || !try_move(rival, game, budget))
            return false;
    rival->search.phase = RIVAL_IDLE;
    rival->dashes = wants_dash(rival, game);
    *direction = press(rival, game);
    return true;
}

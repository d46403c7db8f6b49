#include "mission.h"

#include <string.h>

#include "snake/game/mode.h"
#include "twist.h"

enum {
    SQUARES = FIELD_ROWS * FIELD_COLUMNS,
    NEVER = INT32_MAX,
    MARKS = 8, /* the items and gate passes that the tour search tells apart */
    STATES = SQUARES * DIRECTION_COUNT << MARKS,
};

struct search {
    struct game *game;
    const struct rules *rules;
    bool more_apples, more_poison; /* appear by themselves */
    int poisons_to[SQUARES];       /* the fewest that are eaten on the way to a square */
    int steps_to[SQUARES];
    int most_poisons; /* that the snake can survive */
    int apples_needed;
};

static int index_of(struct point at)
{
    return at.row * FIELD_COLUMNS + at.column;
}

static struct point point_of(int index)
{
    return point_at(index / FIELD_COLUMNS, index % FIELD_COLUMNS);
}

static enum square_kind kind_at(const struct search *search, int index)
{
    return board_kind(&search->game->board, point_of(index));
}

/* Shortest paths from the head by Bellman-Ford. With `poison_only` they count the poisons on the
 * way. Otherwise they count steps, and keep off the squares that cost too much poison. */
static void measure(const struct search *search, bool poison_only, int *cost)
{
    for (int i = 0; i < SQUARES; i++)
        cost[i] = NEVER;
    cost[index_of(snake_head(&search->game->snakes[0]))] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < SQUARES * DIRECTION_COUNT; i++) {
            int from = i / DIRECTION_COUNT;
            if (cost[from] == NEVER)
                continue;
            struct point to = game_move_from(search->game, point_of(from), i % DIRECTION_COUNT).to;
            enum square_kind kind = board_kind(&search->game->board, to);
            int sum = cost[from] + (!poison_only || kind == SQUARE_POISON);
            if (square_is_solid(kind) || sum >= cost[index_of(to)] ||
                (!poison_only && search->poisons_to[index_of(to)] > search->most_poisons))
                continue;
            cost[index_of(to)] = sum;
            changed = true;
        }
    }
}

static int count_within(const struct search *search, enum square_kind kind, const int *cost,
                        int most)
{
    int count = 0;
    for (int i = 0; i < SQUARES; i++)
        count += kind_at(search, i) == kind && cost[i] <= most;
    return count;
}

static int apples_behind(const struct search *search, int poisons)
{
    return search->more_apples ? SQUARES * SQUARES
                               : count_within(search, SQUARE_APPLE, search->poisons_to, poisons);
}

/* Each apple that the snake gets to lets it through one more poison. */
static int find_most_poisons(const struct search *search)
{
    int spare = search->rules->length - search->rules->min_length, most = spare;
    while (spare + apples_behind(search, most) > most)
        most = spare + apples_behind(search, most);
    return most;
}

static int find_longest(const struct search *search)
{
    const struct rules *rules = search->rules;
    int longest = rules->length;
    for (int poisons = 0; poisons <= min_int(search->most_poisons, SQUARES); poisons++)
        longest = max_int(longest, rules->length + apples_behind(search, poisons) -
                                       max_int(poisons, rules->goal_poison));
    return longest;
}

static int find_longest_with_shedding(const struct search *search)
{
    int length = search->rules->length, longest = length;
    for (int apple = 1; apple <= apples_behind(search, search->most_poisons); apple++) {
        longest = max_int(longest, ++length);
        if (apple % SHED_EVERY == 0)
            length = max_int(length - SHED_SQUARES, search->rules->length);
    }
    return longest;
}

static const char *check_poison(const struct search *search, struct buffer *why)
{
    const struct rules *rules = search->rules;
    int most = search->most_poisons;
    const char *key = NULL;
    if (rules->goal_growth > apples_behind(search, most))
        key = "goal_growth";
    else if (rules->goal_length > find_longest(search))
        key = "goal_length";
    else if (rules->goal_poison > most)
        key = "goal_poison";
    if (key) {
        buffer_print(why, "the way to %s leads through more poison than the snake can afford", key);
    } else if (rules->shed && rules->goal_length > find_longest_with_shedding(search)) {
        key = "goal_length";
        buffer_print(why, "it sheds its tail before it is that long");
    }
    return key;
}

/* The search for a tour: breadth first, over a square, a heading and a set of marks. */
struct tour {
    uint8_t marks[SQUARES];
    unsigned apples, berries, poisons,
        gates; /* the marks of each kind; none if they are too many */
    uint8_t seen[STATES / 8], frontier[STATES / 8], next[STATES / 8];
};

static unsigned mark_items(const struct search *search, struct tour *tour, enum square_kind kind,
                           int *used)
{
    unsigned marks = 0;
    if (*used + count_within(search, kind, search->steps_to, NEVER - 1) > MARKS)
        return 0;
    for (int i = 0; i < SQUARES; i++)
        if (kind_at(search, i) == kind && search->steps_to[i] != NEVER)
            marks |= tour->marks[i] = (uint8_t)(1U << (*used)++);
    return marks;
}

static bool is_complete(const struct search *search, const struct tour *tour, unsigned marks)
{
    return (!tour->apples || count_bits(marks & tour->apples) >= search->apples_needed) &&
           (!tour->berries || count_bits(marks & tour->berries) >= search->rules->goal_berries) &&
           (!tour->poisons || count_bits(marks & tour->poisons) >= search->rules->goal_poison) &&
           (marks & tour->gates) == tour->gates;
}

static bool may_enter(const struct search *search, struct point at)
{
    const struct game *game = search->game;
    bool closed =
        game->steps >= game->rules.close_after && game_ring_of(game, at) < game_closing(game).rings;
    return !closed && !square_is_solid(board_kind(&game->board, at)) &&
           board_ground(&game->board, at) != GROUND_MINE && search->steps_to[index_of(at)] != NEVER;
}

/* Adds the states that follow one. True if one of them meets the mission. */
static bool expand(const struct search *search, struct tour *tour, int state, int *added)
{
    struct point at = point_of((state >> MARKS) / DIRECTION_COUNT);
    enum direction heading = (state >> MARKS) % DIRECTION_COUNT;
    int forced = game_forced_direction(search->game, at, heading);
    for (int quarters = -1; quarters <= 1; quarters++) {
        enum direction way = direction_turn(heading, quarters);
        struct move move = game_move_from(search->game, at, way);
        if ((forced >= 0 && forced != (int)way) || game_is_blocked(search->game, move) ||
            !may_enter(search, move.to))
            continue;
        unsigned marks = ((unsigned)state & ((1U << MARKS) - 1)) | tour->marks[index_of(move.to)];
        unsigned unpassed = tour->gates & ~marks;
        marks |= move.through_gate ? unpassed & -unpassed : 0;
        if (is_complete(search, tour, marks))
            return true;
        int next = (index_of(move.to) * DIRECTION_COUNT + (int)move.heading) << MARKS | (int)marks;
        uint8_t bit = (uint8_t)(1U << next % 8);
        *added += !(tour->seen[next / 8] & bit);
        tour->next[next / 8] |= bit & (uint8_t)~tour->seen[next / 8];
        tour->seen[next / 8] |= bit;
    }
    return false;
}

/* The fewest steps in which a head that never turns back takes what is marked, or NEVER. */
static int shortest_tour(const struct search *search)
{
    const struct rules *rules = search->rules;
    const struct snake *snake = &search->game->snakes[0];
    struct tour tour = {0};
    int used = min_int(rules->goal_gates, MARKS / 2);
    tour.gates = (1U << used) - 1;
    if (search->apples_needed > 0 && !search->more_apples)
        tour.apples = mark_items(search, &tour, SQUARE_APPLE, &used);
    if (rules->goal_berries > 0 && !rules->trails)
        tour.berries = mark_items(search, &tour, SQUARE_BERRY, &used);
    if (rules->goal_poison > 0 && !search->more_poison)
        tour.poisons = mark_items(search, &tour, SQUARE_POISON, &used);
    int start = (index_of(snake_head(snake)) * DIRECTION_COUNT + (int)snake->heading) << MARKS;
    tour.next[start / 8] = 1;
    for (int steps = 0, added = 1; added > 0; steps++) {
        memcpy(tour.frontier, tour.next, sizeof tour.next);
        memset(tour.next, 0, sizeof tour.next);
        search->game->steps = rules->dash ? steps / 2 : steps;
        added = 0;
        for (int byte = 0; byte < STATES / 8; byte++)
            for (int bit = 0; tour.frontier[byte] >> bit; bit++)
                if (tour.frontier[byte] >> bit & 1 && expand(search, &tour, byte * 8 + bit, &added))
                    return steps + 1;
    }
    return NEVER;
}

/* For any number of items: the first that is taken lies at least so far off, the last at least so
 * far, and each takes a step. */
static int steps_to_collect(const struct search *search, enum square_kind kind, int needed)
{
    int fewest = 0;
    for (int found = 0, steps = 0; found < needed; steps++) {
        if (steps > SQUARES)
            return NEVER;
        fewest = max_int(fewest, steps + needed - found - 1);
        found = count_within(search, kind, search->steps_to, steps);
    }
    return fewest;
}

static int steps_allowed(const struct search *search)
{
    int apples = apples_behind(search, search->most_poisons);
    bool ends_with_apple = apples == search->apples_needed && !search->rules->goal_poison &&
                           !search->rules->goal_gates;
    search->game->snakes[0].length += apples - ends_with_apple; /* the longest, so the quickest */
    return (SECONDS(search->rules->time_limit) - 1) * PROGRESS_PER_TICK / game_period(search->game);
}

static const char *first_goal(const struct rules *rules)
{
    if (rules->goal_growth || rules->goal_length)
        return rules->goal_growth ? "goal_growth" : "goal_length";
    if (rules->goal_poison || rules->goal_gates)
        return rules->goal_poison ? "goal_poison" : "goal_gates";
    return rules->goal_berries   ? "goal_berries"
           : rules->goal_enemies ? "goal_enemies"
                                 : "goal_hits";
}

static const char *check_distance(struct search *search, struct buffer *why)
{
    const struct rules *rules = search->rules;
    measure(search, false, search->steps_to);
    int steps = shortest_tour(search);
    if (!search->more_apples)
        steps = max_int(steps, steps_to_collect(search, SQUARE_APPLE, search->apples_needed));
    if (!search->more_poison)
        steps = max_int(steps, steps_to_collect(search, SQUARE_POISON, rules->goal_poison));
    if (!rules->trails)
        steps = max_int(steps, steps_to_collect(search, SQUARE_BERRY, rules->goal_berries));
    if (steps == NEVER) {
        buffer_print(why, "every way to it ends in a dead end, in deadly poison%s",
                     rules->close_after ? ", or at the closing walls" : " or at a wall");
        return first_goal(rules);
    }
    int allowed = rules_have_fixed_time(rules) ? steps_allowed(search) : NEVER;
    steps /= rules->dash ? 2 : 1;
    if (steps <= allowed)
        return NULL;
    buffer_print(why, "it takes at least %d steps, and time_limit allows %d", steps, allowed);
    return "time_limit";
}

/* Whether a snake can grow by anything but the map's apples. */
static bool has_more_apples(const struct game *game, const struct rules *rules)
{
    return (rules->spawn && rules->apples) || rules->trails || rules->enemies ||
           game->entity_count > 0 || game->board.count[SQUARE_BOX] > 0 ||
           game->board.count[SQUARE_BERRY] > 0;
}

/* A twin, a gate that may open anywhere, a magnet or a tunnel takes the mission where no path of
 * the map leads. So does a crash that is survived. */
static bool leaves_the_paths(const struct game *game, const struct rules *rules)
{
    return game->snake_count > 1 || (rules->spawn && rules->gate_life && !game->gates_drawn) ||
           rules_have_magnet(rules) || rules_offer(rules, POWER_UPS_DRILL) || rules->gaps ||
           rules->bridges || rules_forgive(rules);
}

const char *mission_find_obstacle(struct game *game, const struct rules *rules, struct buffer *why)
{
    struct search search = {
        .game = game,
        .rules = rules,
        .more_apples = has_more_apples(game, rules),
        .more_poison = rules->spawn && (rules->poisons || (rules->apples && rules->poison_twins)),
        .apples_needed = rules_apples_needed(rules),
    };
    if (!rules_have_mission(rules) || leaves_the_paths(game, rules))
        return NULL;
    measure(&search, true, search.poisons_to);
    search.most_poisons = find_most_poisons(&search);
    const char *key = search.more_apples ? NULL : check_poison(&search, why);
    /* A head that swaps with its tail turns back, and jumps. */
    return key || rules->swap ? key : check_distance(&search, why);
}

#include "rival_flood.h"

#include <string.h>

/* In instructions, rounded up from callgrind's counts. */
enum { COST_SQUARE = 90, COST_LEAD = 160, COST_LOST = 30 };

void flood_begin(struct flood *flood, const struct map *map, int delay, int enough)
{
    flood->delay = delay;
    flood->enough = enough;
    flood->next = 0;
    flood->found = (struct flood_result){.nearest = FLOOD_FAR, .nearest_won = FLOOD_FAR};
    memset(flood->arrival, 0, (size_t)map->size * sizeof *flood->arrival);
}

static void reach(struct flood *flood, int index, int step, enum direction heading)
{
    flood->heading[index] = (uint8_t)heading;
    flood->arrival[index] = (uint16_t)step;
    flood->queue[flood->found.room++] = (uint16_t)index;
}

static void note_target(struct flood_result *found, int step, bool won)
{
    found->nearest = min_int(found->nearest, step);
    if (won)
        found->nearest_won = min_int(found->nearest_won, step);
}

static void arrive(struct flood *flood, const struct map *map, struct move move, int step)
{
    int index = map_index(map, move.to);
    if (move.through_gate && map->wants_gate)
        note_target(&flood->found, step + MAP_MOST_WANTED - MAP_WANTED, true);
    if (!flood->arrival[index])
        reach(flood, index, step, move.heading);
}

void flood_seed(struct flood *flood, const struct map *map, struct move move)
{
    arrive(flood, map, move, 1);
}

/* The slow way to a neighbour, through a gate or over an edge. True if it was reached before. */
static bool follow_lead(struct flood *flood, const struct map *map, const struct game *game,
                        int from, enum direction direction)
{
    struct move move = game_move_from(game, map_point(map, from), direction);
    int step = flood->arrival[from] + 1, to = map_index(map, move.to);
    bool known = flood->arrival[to] != 0;
    if (map->opens[to] <= step - flood->delay)
        arrive(flood, map, move, step);
    return known;
}

/* Ice and arrows leave one way on, which is tried only for the heading that came first. */
static int slide_from(struct flood *flood, const struct map *map, const struct game *game, int from)
{
    int way = game_forced_direction(game, map_point(map, from), flood->heading[from]);
    if (way >= 0)
        flood->found.loops |= follow_lead(flood, map, game, from, (enum direction)way);
    return COST_SQUARE + COST_LEAD;
}

/* Returns the work done. A body that is still in the way may be reached later from another side. */
static int spread_from(struct flood *flood, const struct map *map, const struct game *game,
                       int from)
{
    const int offsets[DIRECTION_COUNT] = {-map->stride, 1, map->stride, -1};
    int step = flood->arrival[from] + 1, open_by = step - flood->delay, cost = COST_SQUARE;
    int known = 0; /* neighbours reached before: the one that led here, and any that close a loop */
#pragma GCC unroll 4
    for (enum direction direction = UP; direction < DIRECTION_COUNT; direction++) {
        int to = from + offsets[direction];
        if (flood->arrival[to]) {
            known++;
        } else if (map->opens[to] <= open_by) {
            reach(flood, to, step, direction);
        } else if (map->opens[to] == MAP_LEADS_ON) {
            known += follow_lead(flood, map, game, from, direction);
            cost += COST_LEAD;
        }
    }
    flood->found.loops |= known > 1;
    return cost;
}

bool flood_spread(struct flood *flood, const struct map *map, const struct game *game,
                  const struct flood *opponents, int *budget)
{
    struct flood_result *found = &flood->found;
    while (flood->next < found->room) {
        bool content = found->room >= flood->enough && found->loops && found->nearest != FLOOD_FAR;
        if (content && !opponents)
            break;
        if (*budget <= 0)
            return false;
        int index = flood->queue[flood->next++], step = flood->arrival[index];
        bool won = !opponents || !opponents->arrival[index] ||
                   step < opponents->arrival[index] + map->wins_ties;
        if (content && !won) { /* only its territory is left to be measured */
            *budget -= COST_LOST;
            continue;
        }
        found->territory += won;
        found->taken += won && opponents && opponents->arrival[index];
        if (map->wanted[index])
            note_target(found, step + MAP_MOST_WANTED - map->wanted[index], won);
        *budget -= map->steers[index] ? slide_from(flood, map, game, index)
                                      : spread_from(flood, map, game, index);
    }
    return true;
}

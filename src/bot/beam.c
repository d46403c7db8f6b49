#include "snake/bot/beam.h"

#include <string.h>

#include "bitset.h"

/* How late a route is taken to be, on a square from which the forecast sees no way. */
enum { LOST_STEPS = 40 };
/* In instructions, at their most expensive. `make bot-budget` checks them. */
enum { WORK_GROW = 400, WORK_ENTRY = 700, WORK_COMPARE = 9, WORK_WORD = 1 };

/* One call of beam_grow. */
struct expansion {
    struct beam *beam;
    const struct lanes *lanes;
    const struct forecast *forecast;
    struct route *best;
    int step;
    bool on_time; /* some candidate is */
};

static uint32_t *path_of(struct beam *beam, int path)
{
    return beam->paths + (ptrdiff_t)path * beam->path_words;
}

static void take_square(uint32_t *path, const struct lanes *lanes, int square)
{
    bitset_add(path, square);
    bitset_add(path, lanes->lane[square].block[WAY_CELL]);
    bitset_add(path, lanes->lane[square].block[WAY_CORNER]);
}

void beam_start(struct beam *beam, const struct lanes *lanes, const struct forecast *forecast)
{
    beam->node_words = bitset_words(lanes->nodes);
    beam->path_words = beam->node_words + bitset_words(lanes->squares);
    beam->width = min_int(BEAM_WIDTH, BEAM_WORDS / beam->path_words);
    beam->steps = 0;
    beam->arrived = false;
    beam->entry_count = 1;
    beam->entries[0] = (struct beam_entry){.square = (uint16_t)forecast->head};
    memset(beam->paths, 0, beam->path_words * sizeof *beam->paths);
    take_square(beam->paths, lanes, forecast->head);
}

/* Moves `candidate` on by `way`, and scores the blocks. False if that is a crash or against the
 * cycle rule. */
static bool advance(const struct expansion *expansion, struct beam_entry *candidate, enum way way)
{
    const struct forecast *forecast = expansion->forecast;
    const int *weight = expansion->beam->heuristic.weight;
    const uint32_t *path = path_of(expansion->beam, candidate->path);
    int square = expansion->lanes->lane[candidate->square].next[way];
    const struct lane *to = &expansion->lanes->lane[square];
    int block = to->block[way_other(way)], before = to->previous[way_other(way)];
    if (forecast->clear_at[square] > expansion->step || bitset_has(path, square))
        return false;

    if (!bitset_has(path, block)) {
        int valid_at = forecast_valid_at(forecast, expansion->lanes, candidate->square, way);
        if (valid_at > forecast->deadline)
            return false;
        candidate->valid_at = (uint16_t)max_int(candidate->valid_at, valid_at);
        if (forecast->clear_at[block] <= forecast->deadline)
            candidate->points += weight[WEIGHT_NEW_BLOCK];
    } else if (!bitset_has(path, before)) {
        return false;
    } else if (before != candidate->square) {
        candidate->points += weight[WEIGHT_REJOIN];
    }
    candidate->points += way == candidate->way ? weight[WEIGHT_TURN] : 0;
    candidate->square = (uint16_t)square;
    candidate->way = (uint8_t)way;
    return true;
}

static void arrive(const struct expansion *expansion, const struct beam_entry *candidate)
{
    struct beam *beam = expansion->beam;
    if (candidate->valid_at > expansion->step ||
        (beam->arrived && candidate->points <= beam->best_points))
        return;
    beam->arrived = true;
    beam->best_points = candidate->points;
    expansion->best->length = expansion->step;
    memcpy(expansion->best->ways, path_of(beam, candidate->path) + beam->node_words,
           bitset_words(beam->steps) * sizeof *beam->paths);
    bitset_add_if(expansion->best->ways, beam->steps, candidate->way);
}

/* Of two candidates on one square only the better is kept, so that the beam stays varied. */
static void keep(struct beam *beam, const struct beam_entry *candidate)
{
    int other = beam->candidate_on[candidate->square];
    if (other >= beam->candidate_count || beam->candidates[other].square != candidate->square) {
        beam->candidate_on[candidate->square] = (uint8_t)beam->candidate_count;
        beam->candidates[beam->candidate_count++] = *candidate;
    } else if (candidate->estimate > beam->candidates[other].estimate) {
        beam->candidates[other] = *candidate;
    }
}

static void expand(struct expansion *expansion, struct beam_entry candidate, enum way way)
{
    struct beam *beam = expansion->beam;
    const struct forecast *forecast = expansion->forecast;
    const int *weight = beam->heuristic.weight;
    if (!advance(expansion, &candidate, way))
        return;
    int distance = forecast->distance[candidate.square],
        left = forecast->deadline - expansion->step;
    if (distance == FORECAST_TOO_FAR)
        distance = left + LOST_STEPS;
    int late = max_int(distance - left, 0);
    if (late && beam->arrived)
        return;

    const uint32_t *path = path_of(beam, candidate.path);
    const uint16_t *next = expansion->lanes->lane[candidate.square].next;
    int taken = bitset_has(path, next[WAY_CELL]) + bitset_has(path, next[WAY_CORNER]);
    candidate.points +=
        taken * weight[WEIGHT_ROUTE_AHEAD] +
        heuristic_square(&beam->heuristic, expansion->lanes, forecast, candidate.square);
    candidate.estimate =
        candidate.points + distance * weight[WEIGHT_DISTANCE] + late * weight[WEIGHT_LATE];
    if (candidate.square == forecast->apple) {
        arrive(expansion, &candidate);
    } else if (taken < WAYS) {
        expansion->on_time |= !late;
        keep(beam, &candidate);
    }
}

static void prune(struct beam *beam)
{
    while (beam->candidate_count > beam->width) {
        int worst = 0;
        for (int i = 1; i < beam->candidate_count; i++)
            if (beam->candidates[i].estimate < beam->candidates[worst].estimate)
                worst = i;
        beam->work += beam->candidate_count * WORK_COMPARE;
        beam->candidates[worst] = beam->candidates[--beam->candidate_count];
    }
}

/* The candidates become the entries. Each takes over its parent's path, or a copy if it has a
 * sibling. */
static void promote(struct beam *beam, const struct lanes *lanes)
{
    uint8_t children[BEAM_WIDTH] = {0};
    for (int i = 0; i < beam->candidate_count; i++)
        children[beam->candidates[i].path]++;
    for (int i = 0, unused = 0; i < beam->candidate_count; i++) {
        struct beam_entry entry = beam->candidates[i];
        if (children[entry.path] > 1) {
            while (children[unused])
                unused++;
            memcpy(path_of(beam, unused), path_of(beam, entry.path),
                   beam->path_words * sizeof *beam->paths);
            beam->work += beam->path_words * WORK_WORD;
            children[entry.path]--;
            children[unused]++;
            entry.path = (uint8_t)unused;
        }
        take_square(path_of(beam, entry.path), lanes, entry.square);
        bitset_add_if(path_of(beam, entry.path) + beam->node_words, beam->steps, entry.way);
        beam->entries[i] = entry;
    }
    beam->entry_count = beam->candidate_count;
    beam->steps++;
}

enum beam_state beam_grow(struct beam *beam, const struct lanes *lanes,
                          const struct forecast *forecast, struct route *best)
{
    struct expansion expansion = {beam, lanes, forecast, best, beam->steps + 1, false};
    beam->work = WORK_GROW + beam->entry_count * WORK_ENTRY;
    beam->candidate_count = 0;
    for (int i = 0; i < beam->entry_count; i++) {
        const uint16_t *next = lanes->lane[beam->entries[i].square].next;
        int ways = next[WAY_CELL] == next[WAY_CORNER] ? 1 : WAYS;
        for (int way = 0; way < ways; way++)
            expand(&expansion, beam->entries[i], (enum way)way);
    }
    if (beam->candidate_count == 0)
        return BEAM_DONE;
    if (!expansion.on_time && !beam->arrived && forecast->deadline < lanes->squares)
        return BEAM_LATE;
    prune(beam);
    promote(beam, lanes);
    return BEAM_GROWING;
}

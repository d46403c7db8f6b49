/* Two floods spread from the heads a step at a time, 64 cells to an operation, while the tails
 * recede. A cell that both reach at once goes to the snake that would win there. */
#include "champion_territory.h"

#include <string.h>

/* In instructions, rounded up from callgrind's counts. */
enum { COST_FLOOD = 350, COST_WORD = 110, COST_ROUND = 150, COST_SPREAD = 66, COST_BIT = 110 };
enum { COST_MAPPED = 72 };

/* Bounds the work of one flood in a maze. */
enum { MOST_ROUNDS = 48, MOST_WORK = 45000, FARTHEST_FOOD = 40 };

/* The same 64 cells of every bitboard. The floods are in order of strength, not of side. */
struct slice {
    uint64_t front[2], reach[2], owned[2];
    uint64_t barred[2];
    uint64_t free, empty, food;
};

struct flood {
    const struct model *model;
    const struct position *position;
    int stronger;   /* the side of flood 0, and so each side's flood is `side ^ stronger` */
    uint64_t level; /* all ones if neither side wins a tie */
    uint64_t gained[2], found_food;
    bool settled[2];
    int round, work;
    struct slice slices[CHAMPION_CELLS / 64 + 1];
};

static int count_cells(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
}

static int first_cell(int word, uint64_t bits)
{
    return word * 64 + count_cells(~bits & (bits - 1));
}

static uint64_t bit_of(unsigned cell)
{
    return UINT64_C(1) << cell % 64;
}

static void reach_exits(struct flood *flood, int which, int index, unsigned ways)
{
    const struct model_cell *cell = &flood->model->cells[index];
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (ways >> way & 1 && cell->exits[way] != NOWHERE)
            flood->slices[cell->exits[way] / 64].reach[which] |= bit_of(cell->exits[way]);
}

static void flood_begin(struct flood *flood, const struct model *model,
                        const struct position *position)
{
    int advantage = position_advantage(model, position);
    flood->model = model;
    flood->position = position;
    flood->stronger = advantage < 0 ? OPPONENT : SELF;
    flood->level = advantage == 0 ? UINT64_MAX : 0;
    flood->work = COST_FLOOD + COST_WORD * model->words;
    for (int i = 0; i < model->words; i++) {
        uint64_t empty = model->open.words[i] & ~position->occupied.words[i];
        flood->slices[i] =
            (struct slice){.free = empty, .empty = empty, .food = position->food.words[i]};
        flood->slices[i].reach[OPPONENT ^ flood->stronger] = model->contested.words[i];
    }
    flood->slices[model->words].front[0] = flood->slices[model->words].front[1] = 0;
    for (int side = SELF; side <= OPPONENT; side++) {
        int head = position_head(model, position, side), which = side ^ flood->stronger;
        flood->settled[which] = side == OPPONENT && position->opponent_rests;
        if (!flood->settled[which])
            reach_exits(flood, which, head,
                        model->cells[head].choices[position->snakes[side].heading]);
    }
}

/* Champion does not count on the opponent's tail, which stays if that eats, or may be followed. */
static void recede_tails(struct flood *flood)
{
    const struct model *model = flood->model;
    for (int side = SELF; side <= OPPONENT; side++) {
        const struct position_snake *snake = &flood->position->snakes[side];
        int gone = flood->round - snake->growing - (model->tails_follow ? 1 : 2);
        if (gone >= 0 && snake->tail + gone <= snake->head) {
            unsigned cell = model->bodies[side][snake->tail + gone];
            flood->slices[cell / 64].free |= bit_of(cell) & model->open.words[cell / 64];
            if (side == OPPONENT && !flood->position->opponent_rests)
                flood->slices[cell / 64].barred[SELF ^ flood->stronger] |= bit_of(cell);
        }
    }
}

static inline uint64_t neighbours(uint64_t before, uint64_t bits, uint64_t after, int stride)
{
    return bits << 1 | bits >> 1 | bits << stride | bits >> stride | before >> (64 - stride) |
           after << (64 - stride);
}

/* Inlined for each stride, so that its shifts are constants. */
static inline __attribute__((always_inline)) void spread(struct flood *flood, int stride)
{
    uint64_t before[2] = {0}, gained[2] = {0}, food = 0, level = flood->level;
    const struct slice *end = flood->slices + flood->model->words;
    for (struct slice *slice = flood->slices; slice < end; slice++) {
        slice->reach[0] |= neighbours(before[0], slice->front[0], slice[1].front[0], stride);
        slice->reach[1] |= neighbours(before[1], slice->front[1], slice[1].front[1], stride);
        before[0] = slice->front[0];
        before[1] = slice->front[1];
        uint64_t first = slice->reach[0] & slice->free & ~slice->barred[0];
        uint64_t second = slice->reach[1] & slice->free & ~slice->barred[1];
        slice->free &= ~(first | second);
        food |= (first | second) & slice->food;
        slice->front[0] = first & ~(second & level);
        slice->front[1] = second & ~first;
        slice->owned[0] |= slice->front[0];
        slice->owned[1] |= slice->front[1];
        gained[0] |= slice->front[0] & slice->empty;
        gained[1] |= slice->front[1] & slice->empty;
    }
    flood->gained[0] = gained[0];
    flood->gained[1] = gained[1];
    flood->found_food = food;
    flood->work += COST_ROUND + COST_SPREAD * flood->model->words;
}

static void claim_food(struct flood *flood, struct territory *territory)
{
    int nearness = food_nearness(flood->position->ply + flood->round);
    for (int i = 0; i < flood->model->words; i++) {
        const struct slice *slice = &flood->slices[i];
        uint64_t bits = (slice->front[0] | slice->front[1]) & slice->food;
        for (; bits; bits &= bits - 1) {
            int cell = first_cell(i, bits), worth = flood->model->cells[cell].worth;
            int which = (slice->front[1] & bit_of(cell)) != 0;
            struct claim *claim = &territory->claims[which ^ flood->stronger];
            claim->meal = claim->meal ? claim->meal : flood->round;
            claim->food += worth;
            claim->urgency += worth * nearness;
            flood->work += COST_BIT;
        }
    }
    flood->work += COST_SPREAD / 4 * flood->model->words;
}

/* Gates, bridges, arrows and wrapping edges spread by the table of exits, not by shifts. */
static void spread_irregular(struct flood *flood)
{
    for (int i = 0; i < flood->model->words; i++) {
        struct slice *slice = &flood->slices[i];
        uint64_t irregular = flood->model->irregular.words[i];
        for (uint64_t bits = (slice->front[0] | slice->front[1]) & irregular; bits;
             bits &= bits - 1) {
            int cell = first_cell(i, bits), which = (slice->front[1] & bit_of(cell)) != 0;
            reach_exits(flood, which, cell, flood->model->cells[cell].ways_out);
            slice->front[which] &= ~bit_of(cell);
            flood->work += 2 * COST_BIT;
        }
    }
    flood->work += COST_SPREAD / 4 * flood->model->words;
}

/* A flood has stopped. Its snake lives if it has found a tail to follow, or has room to wait for
 * one; the flood goes on for as long as that wait could last. */
static void settle(struct flood *flood, int which, struct claim *claim)
{
    const struct model *model = flood->model;
    int side = which ^ flood->stronger;
    uint64_t trail = 0;
    for (int i = 0; i < model->words; i++)
        trail |= flood->slices[i].owned[which] & ~flood->slices[i].empty;
    flood->work += COST_BIT + COST_SPREAD / 4 * model->words;
    if (!trail && claim->room < 0) {
        struct bitboard region = {0};
        int cells = 0;
        for (int i = 0; i < model->words; i++)
            cells += count_cells(region.words[i] = flood->slices[i].owned[which]);
        flood->work += COST_SPREAD * model->words;
        bool ample = cells > min_int(2 * flood->position->snakes[side].length, CHAMBERS_MAX_CELLS);
        claim->room = ample ? MOST_ROUNDS
                            : chambers_longest_path(model, &region,
                                                    position_head(model, flood->position, side),
                                                    &flood->work);
    }
    claim->spare = claim->room - flood->round;
    claim->trapped = !trail && flood->round > claim->room;
    flood->settled[which] = trail || claim->trapped || claim->room >= MOST_ROUNDS;
    for (int i = 0; claim->trapped && i < model->words; i++)
        flood->slices[i].reach[which] = 0;
}

static void count_claims(const struct flood *flood, struct territory *territory)
{
    uint64_t touching = 0;
    for (int i = 0; i < flood->model->words; i++) {
        const struct slice *slice = &flood->slices[i];
        for (int which = 0; which < 2; which++) {
            struct claim *claim = &territory->claims[which ^ flood->stronger];
            uint64_t trail = slice->owned[which] & ~slice->empty;
            claim->cells += count_cells(slice->owned[which] & slice->empty);
            claim->trail += trail ? count_cells(trail) : 0;
        }
        touching |= slice->reach[OPPONENT ^ flood->stronger] & slice->owned[SELF ^ flood->stronger];
    }
    territory->apart = !touching;
}

void territory_divide(struct territory *territory, const struct model *model,
                      const struct position *position, int *work)
{
    struct flood flood;
    *territory = (struct territory){.claims = {{.room = -1}, {.room = -1}}};
    flood_begin(&flood, model, position);
    for (flood.round = 1; flood.round <= MOST_ROUNDS && flood.work < MOST_WORK; flood.round++) {
        recede_tails(&flood);
        if (model->stride == NARROW_STRIDE)
            spread(&flood, NARROW_STRIDE);
        else
            spread(&flood, WIDE_STRIDE);
        if (flood.found_food)
            claim_food(&flood, territory);
        if (model->has_irregular)
            spread_irregular(&flood);
        for (int which = 0; which < 2; which++)
            if (!flood.gained[which] && !flood.settled[which])
                settle(&flood, which, &territory->claims[which ^ flood.stronger]);
        if (!flood.gained[0] && !flood.gained[1] && flood.settled[0] && flood.settled[1])
            break;
    }
    count_claims(&flood, territory);
    *work += flood.work;
}

/* It spreads out from the food, so it takes a way that leads one way to lead the other too. */
int territory_map_food(struct model *model, const struct position *root)
{
    uint16_t queue[CHAMPION_CELLS];
    int count = 0;
    memset(model->food_distances, FARTHEST_FOOD, sizeof model->food_distances);
    for (int i = 0; i < model->words; i++) {
        for (uint64_t bits = root->food.words[i] & model->open.words[i]; bits; bits &= bits - 1) {
            queue[count] = (uint16_t)first_cell(i, bits);
            model->food_distances[queue[count++]] = 0;
        }
    }
    for (int i = 0; i < count; i++) {
        int distance = model->food_distances[queue[i]] + 1;
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            uint16_t next = model->cells[queue[i]].exits[way];
            if (distance < model->food_distances[next] && bitboard_has(&model->open, next)) {
                model->food_distances[next] = (uint8_t)distance;
                queue[count++] = next;
            }
        }
    }
    return COST_FLOOD + COST_MAPPED * count;
}

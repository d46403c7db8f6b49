/* A region is a tree of chambers, joined at articulation points: cells that a snake can pass only
 * once. So it fills one chain of chambers, and in each it steps on the two colours of a chequered
 * board by turns. The points are found by Hopcroft and Tarjan's depth-first search. */
#include "champion_territory.h"

/* In instructions, rounded up from callgrind's counts. */
enum { COST_SETUP = 150, COST_CELL = 190 };

struct visit {
    int cell, next_way;
    int low;        /* the least depth that it or its descendants touch */
    int colours[2]; /* cells below it in its chamber, itself included, at even and odd depths */
    int beyond;     /* the longest path through the chambers that hang from those */
};

/* Takes a finished visit into its parent, which is at `depth`. */
static void absorb(struct visit *parent, const struct visit *child, int depth)
{
    int path = child->beyond;
    if (child->low >= depth) {
        int first = child->colours[(depth + 1) % 2], second = child->colours[depth % 2];
        path += 2 * min_int(first, second) + (first > second);
    } else {
        parent->low = min_int(parent->low, child->low);
        parent->colours[0] += child->colours[0];
        parent->colours[1] += child->colours[1];
    }
    parent->beyond = max_int(parent->beyond, path);
}

int chambers_longest_path(const struct model *model, const struct bitboard *region, int head,
                          int *work)
{
    struct visit stack[CHAMBERS_MAX_CELLS + 1];
    uint8_t depths[CHAMPION_CELLS]; /* valid for the cells that have been seen */
    struct bitboard seen = {0};
    int depth = 0;
    stack[0] = (struct visit){.cell = head};
    depths[head] = 0;
    bitboard_add(&seen, head);
    *work += COST_SETUP;
    while (depth > 0 || stack[0].next_way < DIRECTION_COUNT) {
        struct visit *visit = &stack[depth];
        if (visit->next_way == DIRECTION_COUNT) {
            depth--;
            absorb(&stack[depth], visit, depth);
            continue;
        }
        int cell = model->cells[visit->cell].exits[visit->next_way++];
        if (bitboard_has(&seen, cell)) {
            visit->low = min_int(visit->low, depths[cell]);
        } else if (bitboard_has(region, cell) && depth < CHAMBERS_MAX_CELLS) {
            depths[cell] = (uint8_t)++depth;
            bitboard_add(&seen, cell);
            stack[depth] = (struct visit){.cell = cell, .low = depth};
            stack[depth].colours[depth % 2] = 1;
            *work += COST_CELL;
        }
    }
    return stack[0].beyond;
}

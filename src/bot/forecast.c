#include "snake/bot/forecast.h"

#include <stdlib.h>
#include <string.h>

#include "bitset.h"

static void stamp(uint16_t *nodes, const struct lanes *lanes, int square, int value)
{
    const struct lane *lane = &lanes->lane[square];
    nodes[square] = nodes[lane->block[WAY_CELL]] = nodes[lane->block[WAY_CORNER]] = (uint16_t)value;
}

static void clear(struct forecast *forecast, const struct lanes *lanes)
{
    memset(forecast->clear_at, 0, lanes->nodes * sizeof *forecast->clear_at);
    memset(forecast->rank, 0, lanes->nodes * sizeof *forecast->rank);
}

/* The cycle rule, for a snake made of the body and then the ranked squares. */
static bool may_tour(const struct forecast *forecast, const struct lanes *lanes, int from,
                     enum way way)
{
    enum way other = way_other(way);
    int square = lanes->lane[from].next[way];
    const struct lane *to = &lanes->lane[square];
    if (forecast->clear_at[square] || forecast->rank[square])
        return false;
    if (forecast->rank[to->block[other]])
        return forecast->rank[to->previous[other]];
    return forecast_valid_at(forecast, lanes, from, way) == 0;
}

bool forecast_admits(struct forecast *forecast, const struct lanes *lanes,
                     const struct snake *snake)
{
    int square = lanes_square(lanes, snake_tail(snake));
    clear(forecast, lanes);
    for (int part = snake->length - 2; part >= 0; part--) {
        int next = lanes_square(lanes, snake_part(snake, part));
        enum way way = lanes->lane[square].next[WAY_CELL] == next ? WAY_CELL : WAY_CORNER;
        stamp(forecast->rank, lanes, square, 1);
        if (lanes->lane[square].next[way] != next || !may_tour(forecast, lanes, square, way))
            return false;
        square = next;
    }
    /* A snake of one square has no neck to show its heading, and still cannot turn back. */
    struct point behind = point_step(snake_head(snake), direction_opposite(snake->heading));
    for (enum way way = WAY_CELL; way < WAYS; way++) {
        int next = lanes->lane[square].next[way];
        if (point_equal(lanes->lane[next].at, behind) ||
            (next == lanes->shared && point_equal(lanes->lane[lanes->spare].at, behind)))
            return false;
    }
    return true;
}

/* The cycle rule always leaves one of the two ways open, until no square is free. */
static void take_tour(struct forecast *forecast, const struct lanes *lanes, struct route *sure)
{
    int square = forecast->head, free = lanes->cycle - forecast->length;
    memset(sure->ways, 0, bitset_words(free) * sizeof *sure->ways);
    stamp(forecast->rank, lanes, square, 1);
    for (int step = 0; step < free; step++) {
        enum way way = may_tour(forecast, lanes, square, WAY_CELL) ? WAY_CELL : WAY_CORNER;
        bitset_add_if(sure->ways, step, way);
        square = lanes->lane[square].next[way];
        stamp(forecast->rank, lanes, square, step + 2);
    }
    sure->length = max_int(forecast->rank[forecast->apple] - 1, 1);
}

void forecast_survey(struct forecast *forecast, const struct lanes *lanes,
                     const struct snake *snake, struct point apple, struct route *sure)
{
    forecast->head = lanes_square(lanes, snake_head(snake));
    forecast->apple = lanes_square(lanes, apple);
    forecast->length = snake->length;
    clear(forecast, lanes);
    /* The tail is solid: it leaves in step 1, and its square can be entered in step 2. */
    for (int part = snake->length - 1; part >= 0; part--)
        stamp(forecast->clear_at, lanes, lanes_square(lanes, snake_part(snake, part)),
              snake->length + 1 - part);
    take_tour(forecast, lanes, sure);
}

/* Where the cycle rule bars both steps onto a square, it is the mouth of a pocket: a head that
 * comes by one side is turned in, fills the pocket, and may then leave by the other. */
static bool leaves_pocket(const struct forecast *forecast, const struct lanes *lanes, int square,
                          enum way way)
{
    const uint16_t *previous = lanes->lane[square].previous;
    enum way other = way_other(way);
    int entered = forecast->rank[previous[other]];
    return entered && forecast->rank[previous[way]] > entered &&
           forecast_valid_at(forecast, lanes, previous[other], other) > forecast->deadline;
}

/* The earliest deadline that allows a step onto `square` by `way`. */
static int deadline_through(const struct forecast *forecast, const struct lanes *lanes, int square,
                            enum way way)
{
    int from = lanes->lane[square].previous[way];
    int valid = forecast_valid_at(forecast, lanes, from, way);
    if (valid > forecast->deadline && leaves_pocket(forecast, lanes, square, way))
        valid = 0;
    struct point at = lanes->lane[from].at, head = lanes->lane[forecast->head].at;
    int earliest = abs(at.row - head.row) + abs(at.column - head.column);
    if (from != forecast->head)
        earliest = max_int(earliest, forecast->clear_at[from]);
    return max_int(valid, earliest + 1 + forecast->distance[square]);
}

int forecast_measure(struct forecast *forecast, const struct lanes *lanes, int deadline)
{
    int count = 0;
    forecast->deadline = deadline;
    forecast->next_deadline = FORECAST_TOO_FAR;
    memset(forecast->distance, 0xff, lanes->squares * sizeof *forecast->distance);
    forecast->distance[forecast->apple] = 0;
    forecast->queue[count++] = (uint16_t)forecast->apple;
    for (int i = 0; i < count; i++) {
        int square = forecast->queue[i];
        for (enum way way = WAY_CELL; way < WAYS && square != forecast->head; way++) {
            int from = lanes->lane[square].previous[way];
            if (forecast->distance[from] != FORECAST_TOO_FAR)
                continue;
            int needed = deadline_through(forecast, lanes, square, way);
            if (needed > deadline) {
                forecast->next_deadline = min_int(forecast->next_deadline, needed);
                continue;
            }
            forecast->distance[from] = (uint16_t)(forecast->distance[square] + 1);
            forecast->queue[count++] = (uint16_t)from;
        }
    }
    return count;
}

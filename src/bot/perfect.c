/* Which games Perfect takes on, and its thinking cut into tasks that each fit the end of a tick. */
#include "snake/bot/perfect.h"

#include <string.h>

#include "bitset.h"

/* Routes between two squares differ in length by fours, so finer deadlines gain nothing. */
enum { DEADLINE_STRIDE = 4 };
/* In instructions, at their most expensive. `make bot-budget` checks them. */
enum { WORK_DRIVE = 200, WORK_SURVEY = 85, WORK_MEASURE = 1500, WORK_REACH = 140 };

static const char *check_rules(const struct game *game)
{
    const struct rules *rules = &game->rules;
    const int *count = game->board.count;
    if (game->snake_count != 1)
        return "it plays alone";
    if (rules->poisons || count[SQUARE_POISON])
        return "it cannot play with poison";
    if (rules->gate_life || count[SQUARE_GATE])
        return "it cannot play with gates";
    if (rules->bricks || rules->flee || rules->portals || rules->poison_twins || rules->swap ||
        rules->locks || rules->mirror || rules->shed || rules->close_after)
        return "it cannot play with twists or closing walls";
    if (rules->bonus_every || count[SQUARE_BONUS] || count[SQUARE_KEY])
        return "it cannot play with bonus fruit or keys";
    if (!rules->spawn || rules->apples != 1 || count[SQUARE_APPLE] != 1 || rules->item_life)
        return "it needs one apple at a time, which stays until it is eaten";
    if (rules->min_length > game->snakes[0].length)
        return "the snake starts shorter than min_length";
    return NULL;
}

/* Finds the smallest rectangle round all that is not solid squares. False if there is solid squares
 * in it. */
static bool find_room(const struct board *board, struct point *origin, int *rows, int *columns)
{
    int top = board->rows, left = board->columns, bottom = 0, right = 0, squares = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            if (square_is_solid(board_kind(board, point_at(row, column))))
                continue;
            top = min_int(top, row);
            left = min_int(left, column);
            bottom = max_int(bottom, row);
            right = max_int(right, column);
            squares++;
        }
    }
    *origin = point_at(top, left);
    *rows = bottom - top + 1;
    *columns = right - left + 1;
    return squares == *rows * *columns;
}

const char *perfect_init(struct perfect *perfect, const struct game *game)
{
    struct point origin;
    int rows, columns;
    const char *refusal = check_rules(game);
    if (refusal)
        return refusal;
    if (!find_room(&game->board, &origin, &rows, &columns))
        return "the floor must be a rectangle with no wall in it";
    if (rows < LANES_MIN_SIDE || columns < LANES_MIN_SIDE)
        return "the floor must be at least 4x4";

    perfect->task = PERFECT_SURVEY;
    memset(perfect->beam.candidate_on, 0, sizeof perfect->beam.candidate_on);
    for (int layout = 0; layout < LANES_LAYOUTS; layout++) {
        lanes_init(&perfect->lanes, origin, rows, columns, layout);
        if (forecast_admits(&perfect->forecast, &perfect->lanes, &game->snakes[0]))
            return NULL;
    }
    return "the snake must start shorter, or further from the edge";
}

bool perfect_is_sure(const struct perfect *perfect, const struct game *game)
{
    return perfect->lanes.cycle == perfect->lanes.squares || game->rules.tail == TAIL_FOLLOW;
}

static struct point find_apple(const struct lanes *lanes, const struct board *board)
{
    const struct lane *lane = lanes->lane, *last = lane + lanes->squares - 1;
    while (lane < last && board_square(board, lane->at).kind != SQUARE_APPLE)
        lane++;
    return lane->at;
}

/* Each task returns the work that it did. From this one on, there is a safe route. */
static int survey(struct perfect *perfect, const struct game *game)
{
    struct forecast *forecast = &perfect->forecast;
    const struct snake *snake = &game->snakes[0];
    perfect->apple = find_apple(&perfect->lanes, &game->board);
    forecast_survey(forecast, &perfect->lanes, snake, perfect->apple, &perfect->route);
    heuristic_init(&perfect->beam.heuristic, &perfect->lanes, snake->length);
    perfect->deadline = perfect->delay = perfect->driven = 0;
    bool choice = forecast->apple != forecast->head && snake->length < perfect->lanes.cycle;
    perfect->task = choice ? PERFECT_AIM : PERFECT_DRIVE;
    return perfect->lanes.squares * WORK_SURVEY;
}

static int measure(struct perfect *perfect)
{
    int reached = forecast_measure(&perfect->forecast, &perfect->lanes, perfect->deadline);
    return WORK_MEASURE + reached * WORK_REACH;
}

/* Looks for the earliest deadline that may be met. The search gets some slack beyond it. */
static int aim(struct perfect *perfect)
{
    const struct forecast *forecast = &perfect->forecast;
    int work = measure(perfect);
    if (forecast->distance[forecast->head] == FORECAST_TOO_FAR) {
        perfect->deadline = max_int(forecast->next_deadline, perfect->deadline + DEADLINE_STRIDE);
    } else {
        perfect->deadline += max_int(perfect->beam.heuristic.weight[WEIGHT_SLACK], 0);
        perfect->task = PERFECT_POSTPONE;
        beam_start(&perfect->beam, &perfect->lanes, forecast);
    }
    return work;
}

static int postpone(struct perfect *perfect)
{
    perfect->task = PERFECT_SEARCH;
    return measure(perfect);
}

static int search(struct perfect *perfect)
{
    enum beam_state state =
        beam_grow(&perfect->beam, &perfect->lanes, &perfect->forecast, &perfect->route);
    if (state == BEAM_DONE) {
        perfect->task = PERFECT_DRIVE;
    } else if (state == BEAM_LATE) {
        perfect->delay += DEADLINE_STRIDE;
        perfect->deadline += perfect->delay;
        perfect->task = PERFECT_POSTPONE;
    }
    return perfect->beam.work;
}

static bool direction_to(struct point from, struct point to, enum direction *direction)
{
    for (*direction = UP; *direction < DIRECTION_COUNT; (*direction)++)
        if (point_equal(point_step(from, *direction), to))
            return true;
    return false;
}

static enum direction drive(struct perfect *perfect, const struct snake *snake)
{
    const struct lanes *lanes = &perfect->lanes;
    struct point head = snake_head(snake);
    enum way way = bitset_has(perfect->route.ways, perfect->driven) ? WAY_CORNER : WAY_CELL;
    int next = lanes->lane[lanes_square(lanes, head)].next[way];
    enum direction direction;
    if (++perfect->driven == perfect->route.length)
        perfect->task = PERFECT_SURVEY;
    if (snake->length < lanes->cycle)
        direction_to(head, next == perfect->forecast.apple ? perfect->apple : lanes->lane[next].at,
                     &direction);
    else if (!direction_to(head, perfect->apple, &direction)) /* the last of an odd board */
        direction_to(head, snake_tail(snake), &direction);
    return direction;
}

bool perfect_think(struct perfect *perfect, const struct game *game, int *budget,
                   enum direction *direction)
{
    while (*budget > 0) {
        switch (perfect->task) {
        case PERFECT_SURVEY:
            *budget -= survey(perfect, game);
            break;
        case PERFECT_AIM:
            *budget -= aim(perfect);
            break;
        case PERFECT_POSTPONE:
            *budget -= postpone(perfect);
            break;
        case PERFECT_SEARCH:
            *budget -= search(perfect);
            break;
        case PERFECT_DRIVE:
            *budget -= WORK_DRIVE;
            *direction = drive(perfect, &game->snakes[0]);
            return true;
        }
    }
    return false;
}

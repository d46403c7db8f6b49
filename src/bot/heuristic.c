#include "snake/bot/heuristic.h"

enum { EMPTY, HALF, FULL, FILLS };
enum { SCALE = 1 << 16 };

/* Found by playing 30x30 with random changes to each, and following the trend. */
/* clang-format off */
static const int WEIGHT_AT[WEIGHTS][FILLS] = {
    [WEIGHT_STEP]         = {-455, -517, -456},
    [WEIGHT_TURN]         = { -30,  -99,  -33},
    [WEIGHT_NEW_BLOCK]    = { -89, -147,  -97},
    [WEIGHT_REJOIN]       = { 258,  361,  193},
    [WEIGHT_ROUTE_AHEAD]  = {  26,   69,  141},
    [WEIGHT_BODY_AHEAD]   = {  85,   57,   26},
    [WEIGHT_BODY_BEHIND]  = { -12,  -80,   82},
    [WEIGHT_BODY_RECENCY]   = {  74,  310,  103},
    [WEIGHT_WALL]         = { 116,  167,   42},
    [WEIGHT_OFF_CENTRE]    = {  65,  200,   20},
    [WEIGHT_JUST_CLEARED] = { -42,  -62, -117},
    [WEIGHT_DISTANCE]     = {-164, -127,  -55},
    [WEIGHT_LATE]         = {-350, -392, -300},
    [WEIGHT_SLACK]        = {   0,   26,    7},
};
/* clang-format on */

/* The square of twice the distance from the middle. */
static int remoteness(const struct lanes *lanes, struct point at)
{
    int down = 2 * (at.row - lanes->origin.row) - (lanes->rows - 1);
    int across = 2 * (at.column - lanes->origin.column) - (lanes->columns - 1);
    return down * down + across * across;
}

void heuristic_init(struct heuristic *heuristic, const struct lanes *lanes, int length)
{
    int past_half = 2 * length - lanes->squares;
    for (int i = 0; i < WEIGHTS; i++) {
        const int *at = WEIGHT_AT[i];
        int slope = past_half < 0 ? at[HALF] - at[EMPTY] : at[FULL] - at[HALF];
        heuristic->weight[i] = at[HALF] + slope * past_half / lanes->squares;
    }
    heuristic->recency = heuristic->weight[WEIGHT_BODY_RECENCY] * SCALE / length;
    heuristic->off_centre =
        heuristic->weight[WEIGHT_OFF_CENTRE] * SCALE / remoteness(lanes, lanes->origin);
}

/* For what lies on a square's two ways in, or its two ways on. */
static int company(const struct heuristic *heuristic, const struct forecast *forecast,
                   const uint16_t *neighbours, enum weight body)
{
    bool walled = neighbours[WAY_CELL] == neighbours[WAY_CORNER];
    int points = walled ? heuristic->weight[WEIGHT_WALL] : 0;
    for (int way = walled; way < WAYS; way++) {
        int stays = forecast->clear_at[neighbours[way]] - forecast->deadline;
        if (stays > 0)
            points += heuristic->weight[body] + heuristic->recency * stays / SCALE;
    }
    return points;
}

int heuristic_square(const struct heuristic *heuristic, const struct lanes *lanes,
                     const struct forecast *forecast, int square)
{
    const struct lane *lane = &lanes->lane[square];
    return heuristic->weight[WEIGHT_STEP] +
           company(heuristic, forecast, lane->next, WEIGHT_BODY_AHEAD) +
           company(heuristic, forecast, lane->previous, WEIGHT_BODY_BEHIND) +
           heuristic->off_centre * remoteness(lanes, lane->at) / SCALE +
           (forecast->clear_at[square] ? heuristic->weight[WEIGHT_JUST_CLEARED] : 0);
}

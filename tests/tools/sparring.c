/* Opponents for `make bot-duels`, in the usual styles of Battlesnake and Tron bots. They play on an
 * empty 11x11 board, and share no code with Champion. */
#include <stdlib.h>
#include <string.h>

#include "snake/os/json.h"

enum { SIDE = 11, ROW = SIDE + 2, CELLS = ROW * ROW /* with a wall all round */ };
enum { WAYS = 4, FAR = 25, WIN = 9000, DRAW = -1200, UNBOUNDED = 99999, WALL = 30000 };

static const int STEPS[WAYS] = {ROW, 1, -ROW, -1};
static const char *const MOVES[WAYS] = {"up", "right", "down", "left"};

/* Snake 0 is its own. */
struct position {
    int heads[2], lengths[2];
    int tails[2];          /* how often each has moved */
    int16_t leaves[CELLS]; /* the move of its owner's tail that frees a cell */
    uint8_t owners[CELLS];
    bool food[CELLS];
};

struct style {
    const char *name;
    int depth;
    int (*score)(const struct position *position);
};

static bool is_free(const struct position *position, int cell, int after)
{
    return position->leaves[cell] <= position->tails[position->owners[cell]] + after;
}

/* Steps from a head to each cell, or 0. Returns how many it reaches. */
static int flood(const struct position *position, int snake, bool tails_move, uint8_t *steps)
{
    int queue[CELLS] = {position->heads[snake]}, count = 1;
    memset(steps, 0, CELLS);
    for (int i = 0; i < count; i++) {
        int step = steps[queue[i]] + 1;
        for (int way = 0; way < WAYS; way++) {
            int cell = queue[i] + STEPS[way];
            if (!steps[cell] && cell != queue[0] &&
                is_free(position, cell, tails_move ? step : 0)) {
                steps[cell] = (uint8_t)step;
                queue[count++] = cell;
            }
        }
    }
    return count;
}

/* Room to live, length, and the nearest food. */
static int score_room(const struct position *position)
{
    uint8_t steps[CELLS];
    int other = flood(position, 1, false, steps), own = flood(position, 0, false, steps);
    int meal = FAR;
    for (int cell = 0; cell < CELLS; cell++)
        if (position->food[cell] && steps[cell])
            meal = min_int(meal, steps[cell]);
    return 1000 * (other < position->lengths[1]) - 2000 * (own < position->lengths[0]) +
           2 * (own - other) + 100 * (position->lengths[0] - position->lengths[1]) - 5 * meal;
}

/* The cells that it reaches first, less the other's. Tron knows nothing of tails, length or food.
 */
static int score_voronoi(const struct position *position, bool is_tron)
{
    uint8_t own[CELLS], other[CELLS];
    int lead = is_tron ? 0 : position->lengths[0] - position->lengths[1];
    int score = 80 * clamp_int(lead, -5, 5) + 20 * lead;
    flood(position, 0, !is_tron, own);
    flood(position, 1, !is_tron, other);
    for (int cell = 0; cell < CELLS; cell++) {
        int a = own[cell] ? own[cell] : CELLS, b = other[cell] ? other[cell] : CELLS;
        int sign = clamp_int(a == b && own[cell] ? lead : b - a, -1, 1);
        bool feeds = position->food[cell] && !is_tron;
        score += sign * (10 + (feeds ? max_int(48 - 3 * min_int(a, b), 0) : 0));
    }
    return score;
}

static int score_tron(const struct position *position)
{
    return score_voronoi(position, true);
}

static int score_deep(const struct position *position)
{
    return score_voronoi(position, false);
}

/* Returns a bit for each snake that dies. */
static int play(struct position *position, const int *to)
{
    int lead = position->lengths[0] - position->lengths[1];
    int dead = to[0] == to[1] ? (lead <= 0) | (lead >= 0) << 1 : 0;
    for (int i = 0; i < 2; i++) {
        position->lengths[i] += position->food[to[i]];
        position->tails[i] += !position->food[to[i]];
    }
    for (int i = 0; i < 2; i++)
        dead |= !is_free(position, to[i], 0) << i;
    for (int i = 0; i < 2; i++) {
        position->heads[i] = to[i];
        position->owners[to[i]] = (uint8_t)i;
        position->leaves[to[i]] = (int16_t)(position->tails[i] + position->lengths[i]);
        position->food[to[i]] = false;
    }
    return dead;
}

/* Alpha-beta, in which it moves first. `way` is the move to try first, and becomes the best. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the style says */
static int search(const struct style *style, const struct position *position, int depth, int alpha,
                  int beta, int *way)
{
    const int endings[] = {0, -WIN - depth, WIN + depth, DRAW};
    int best = -UNBOUNDED, first = *way;
    for (int i = 0; i < WAYS && best < beta; i++) {
        int to[2] = {position->heads[0] + STEPS[(first + i) % WAYS]}, worst = WIN + depth;
        if (!is_free(position, to[0], 1))
            continue;
        for (int answer = 0; answer < WAYS && worst > alpha; answer++) {
            to[1] = position->heads[1] + STEPS[answer];
            if (!is_free(position, to[1], 1))
                continue;
            struct position next = *position;
            int dead = play(&next, to), on = 0, score = endings[dead];
            if (!dead)
                score = depth == 1
                            ? style->score(&next)
                            : search(style, &next, depth - 1, alpha, min_int(worst, beta), &on);
            worst = min_int(worst, score);
        }
        *way = worst > best ? (first + i) % WAYS : *way;
        best = max_int(best, worst);
        alpha = max_int(alpha, best);
    }
    return max_int(best, -WIN - depth);
}

static json_object *field(json_object *object, const char *key)
{
    return json_object_object_get(object, key);
}

static int cell_in(json_object *list, size_t index)
{
    json_object *point = json_object_array_get_idx(list, index);
    return (json_object_get_int(field(point, "y")) + 1) * ROW +
           json_object_get_int(field(point, "x")) + 1;
}

static void read_position(struct position *position, json_object *request)
{
    json_object *board = field(request, "board"), *food = field(board, "food");
    *position = (struct position){0};
    for (int cell = 0; cell < CELLS; cell++)
        if (cell / ROW % (ROW - 1) == 0 || cell % ROW % (ROW - 1) == 0)
            position->leaves[cell] = WALL;
    for (size_t i = 0; i < json_object_array_length(food); i++)
        position->food[cell_in(food, i)] = true;
    for (size_t i = 0; i < 2; i++) {
        json_object *snake = json_object_array_get_idx(field(board, "snakes"), i);
        json_object *body = field(snake, "body");
        int owner = !json_object_equal(snake, field(request, "you"));
        size_t length = json_object_array_length(body);
        position->heads[owner] = cell_in(body, 0);
        position->lengths[owner] = (int)length;
        for (size_t part = 0; part < length; part++) {
            position->owners[cell_in(body, part)] = (uint8_t)owner;
            position->leaves[cell_in(body, part)] = (int16_t)(length - part);
        }
    }
}

static void answer_requests(const struct style *style)
{
    static char line[65536];
    uint32_t luck = 1;
    while (fgets(line, sizeof line, stdin)) {
        json_object *request = json_tokener_parse(line);
        struct position position;
        read_position(&position, request);
        json_object_put(request);
        luck = luck * 1664525 + 1013904223;
        int way = (int)(luck >> 30);
        search(style, &position, style->depth, -UNBOUNDED, UNBOUNDED, &way);
        printf("{\"move\":\"%s\"}\n", MOVES[way]);
        fflush(stdout);
    }
}

int main(int argc, char **argv)
{
    static const struct style STYLES[] = {{"greedy", 1, score_room},
                                          {"lookahead", 2, score_room},
                                          {"tron", 3, score_tron},
                                          {"deep", 4, score_deep}};
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        if (argc == 2 && strcmp(argv[1], STYLES[i].name) == 0) {
            answer_requests(&STYLES[i]);
            return EXIT_SUCCESS;
        }
    }
    fputs("Usage: sparring greedy|lookahead|tron|deep\n", stderr);
    return EXIT_FAILURE;
}

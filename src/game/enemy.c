#include "enemy.h"

#include "step.h"

static struct point neighbour(const struct game *game, struct point from, enum direction direction)
{
    return board_neighbour(&game->board, from, direction, game->rules.edges == EDGES_WRAP);
}

struct point entity_ahead(const struct game *game, const struct entity *entity, struct point from)
{
    struct point ahead = neighbour(game, from, entity->heading);
    return entity->kind == ENTITY_PENGUIN
               ? neighbour(game, ahead, direction_turn(entity->heading, 1))
               : ahead;
}

bool entity_fits(const struct game *game, const struct entity *entity, struct point at)
{
    for (int row = at.row - entity->boss; row <= at.row + entity->boss; row++)
        for (int column = at.column - entity->boss; column <= at.column + entity->boss; column++)
            if (square_is_solid(board_kind(&game->board, point_at(row, column))))
                return false;
    return true;
}

/* The dead stop no enemy, and so score no more. */
static bool has_living_snake(const struct game *game, struct point at)
{
    return board_kind(&game->board, at) == SQUARE_SNAKE &&
           game->snakes[board_square(&game->board, at).owner].fate == FATE_ALIVE;
}

int enemy_snake_at(const struct game *game, const struct entity *enemy, struct point at)
{
    for (int row = at.row - enemy->boss; row <= at.row + enemy->boss; row++)
        for (int column = at.column - enemy->boss; column <= at.column + enemy->boss; column++)
            if (has_living_snake(game, point_at(row, column)))
                return board_square(&game->board, point_at(row, column)).owner;
    return -1;
}

/* Takes this heading if no wall is in the way. A wary enemy looks out for snakes too, so it can be
 * cut off only at the last moment; a boss does not. */
static bool try_heading(const struct game *game, struct entity *enemy, enum direction heading)
{
    struct entity turned = *enemy;
    turned.heading = heading;
    struct point next = entity_ahead(game, &turned, enemy->at);
    bool wary = !enemy->boss && (enemy->kind == ENTITY_SALAMANDER || enemy->kind == ENTITY_DRONE);
    if (!entity_fits(game, enemy, next) || (wary && enemy_snake_at(game, enemy, next) >= 0))
        return false;
    enemy->run = heading == enemy->heading ? enemy->run + 1 : 0;
    enemy->heading = heading;
    enemy->next = next;
    return true;
}

static void try_turns(const struct game *game, struct entity *enemy, const int *quarters)
{
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (try_heading(game, enemy, direction_turn(enemy->heading, quarters[i])))
            return;
}

static struct point nearest_head(const struct game *game, struct point from)
{
    struct point nearest = from;
    int least = INT32_MAX;
    for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
         snake++) {
        if (snake->fate == FATE_ALIVE && point_distance(from, snake_head(snake)) < least) {
            nearest = snake_head(snake);
            least = point_distance(from, nearest);
        }
    }
    return nearest;
}

/* Along the axis on which the head is farther. It turns back only if it must. */
static void plan_hunt(const struct game *game, struct entity *enemy)
{
    struct point head = nearest_head(game, enemy->at);
    int quarters[DIRECTION_COUNT] = {0, 1, -1, 2}, gain[DIRECTION_COUNT - 1];
    for (int i = 0; i < COUNT_OF(gain); i++) {
        enum direction way = direction_turn(enemy->heading, quarters[i]);
        gain[i] = direction_dx(way) * (head.column - enemy->at.column) +
                  direction_dy(way) * (head.row - enemy->at.row);
        for (int j = i; j > 0 && gain[j] > gain[j - 1]; j--) {
            int kept_gain = gain[j], kept_quarters = quarters[j];
            gain[j] = gain[j - 1];
            quarters[j] = quarters[j - 1];
            gain[j - 1] = kept_gain;
            quarters[j - 1] = kept_quarters;
        }
    }
    try_turns(game, enemy, quarters);
}

static void plan_beetle(const struct game *game, struct entity *enemy)
{
    if (enemy->boss && enemy->run >= BOSS_RUN) {
        plan_hunt(game, enemy);
        enemy->run = 0;
    } else {
        try_turns(game, enemy, (const int[]){0, 2, 1, -1});
    }
}

static bool sees_head(const struct game *game, const struct entity *enemy, enum direction way)
{
    struct point at = enemy->at, head = nearest_head(game, at);
    for (int i = 0; i < SIGHT && !point_equal(head, enemy->at); i++) {
        at = point_step(at, way);
        if (!entity_fits(game, enemy, at))
            return false;
        if (entity_covers(enemy, at, head))
            return true;
    }
    return false;
}

static void plan_scorpion(const struct game *game, struct entity *enemy)
{
    if (enemy->state != ENTITY_ACTIVE) {
        bool goes_on = enemy->run < SIGHT && try_heading(game, enemy, enemy->heading);
        enemy->state = goes_on ? ENTITY_CHARGING : ENTITY_ACTIVE;
        enemy->wait = goes_on ? 1 : REST_STEPS;
        return;
    }
    for (enum direction way = UP; way < DIRECTION_COUNT; way++) {
        if (sees_head(game, enemy, way)) {
            enemy->state = ENTITY_AIMING;
            enemy->heading = way;
            enemy->run = 0;
            enemy->wait = AIM_STEPS;
        }
    }
}

/* It bounces like a ball: off a wall on one side, or straight back out of a corner. */
static void plan_penguin(const struct game *game, struct entity *enemy)
{
    bool left_wall = !entity_fits(game, enemy, neighbour(game, enemy->at, enemy->heading));
    bool right_wall =
        !entity_fits(game, enemy, neighbour(game, enemy->at, direction_turn(enemy->heading, 1)));
    int first = left_wall && right_wall ? 2 : left_wall - right_wall;
    try_turns(game, enemy, (const int[]){first, 2, 1, -1});
}

static void plan_salamander(const struct game *game, struct entity *enemy)
{
    if (enemy->boss)
        plan_beetle(game, enemy);
    else
        try_turns(game, enemy, (const int[]){0, 1, -1, 2});
}

static const struct behaviour {
    int period, boss_period;
    void (*plan)(const struct game *game, struct entity *enemy);
} BEHAVIOURS[ENEMY_KINDS] = {
    [ENTITY_BEETLE] = {2, 3, plan_beetle},   [ENTITY_SCORPION] = {1, 1, plan_scorpion},
    [ENTITY_PENGUIN] = {2, 3, plan_penguin}, [ENTITY_SALAMANDER] = {3, 3, plan_salamander},
    [ENTITY_DRONE] = {3, 3, plan_hunt},
};

int entity_period(const struct game *game, const struct entity *entity)
{
    if (!entity_is_enemy(entity))
        return 1;
    const struct behaviour *behaviour = &BEHAVIOURS[entity->kind];
    if (!entity->boss)
        return behaviour->period;
    return max_int(behaviour->boss_period - game_boss_is_angry(game), 1);
}

bool game_boss_is_angry(const struct game *game)
{
    int hits = game_tally(game).hits;
    return hits > 0 && 2 * hits >= game->rules.goal_hits;
}

void enemy_plan(const struct game *game, struct entity *enemy)
{
    enemy->next = enemy->at;
    enemy->wait = entity_period(game, enemy);
    BEHAVIOURS[enemy->kind].plan(game, enemy);
}

void enemy_face_open_way(const struct game *game, struct entity *enemy)
{
    int most = -1;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct entity turned = *enemy;
        turned.heading = direction_turn(RIGHT, i);
        int room = 0;
        for (struct point at = entity_ahead(game, &turned, enemy->at);
             room < BOARD_MAX && entity_fits(game, enemy, at); room++)
            at = entity_ahead(game, &turned, at);
        if (room > most) {
            most = room;
            enemy->heading = turned.heading;
        }
    }
}

static bool is_among(const struct point *points, int count, struct point at)
{
    for (int i = count - 1; i >= 0; i--)
        if (point_equal(points[i], at))
            return true;
    return false;
}

int enemy_encircled_by(const struct game *game, const struct entity *enemy)
{
    struct point inside[LARGEST_CIRCLE] = {enemy->at};
    int count = 1, owner = -1;
    if (game_distance_to_heads(game, enemy->at) > LARGEST_CIRCLE / 3)
        return -1; /* only a head closes a circle */
    for (int i = 0; i < count * DIRECTION_COUNT; i++) {
        struct point at = neighbour(game, inside[i / DIRECTION_COUNT], i % DIRECTION_COUNT);
        if (has_living_snake(game, at))
            owner = board_square(&game->board, at).owner;
        if (!square_is_open(board_kind(&game->board, at)) || is_among(inside, count, at))
            continue;
        if (count == LARGEST_CIRCLE)
            return -1;
        inside[count++] = at;
    }
    return owner;
}

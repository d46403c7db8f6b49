#include "entities.h"

#include "eat.h"
#include "enemy.h"
#include "spawn.h"
#include "step.h"

enum {
    ARRIVAL_STEPS = 10,
    STUN_STEPS = 32,
    FLAME_STEPS = 12,
    BOX_SPEED = 2, /* squares a step */
    BOX_RANGE = 9,
    ENEMY_WORTH = 4, /* apples */
    HIT_WORTH = 10,
    BURST_APPLES = 2,
    MOST_BERRIES = 70, /* beyond which a burst leaves no more */
    MOST_ENEMIES = 6,  /* that waves or a boss call up */
    ARRIVAL_ROOM = 7,  /* from any head */
    TRIES = 24,
};

/* NULL if there is no room for it. */
static struct entity *add(struct game *game, enum entity_kind kind, enum entity_state state,
                          struct point at, int wait)
{
    if (game->entity_count == MAX_ENTITIES)
        return NULL;
    struct entity *entity = &game->entities[game->entity_count++];
    *entity = (struct entity){
        .kind = kind, .state = state, .at = at, .home = at, .from = at, .next = at, .wait = wait};
    return entity;
}

static void arrive_at(const struct game *game, struct entity *enemy, struct point at)
{
    enemy->state = ENTITY_ARRIVING;
    enemy->at = enemy->from = enemy->next = at;
    enemy->wait = ARRIVAL_STEPS;
    enemy_face_open_way(game, enemy);
}

void entities_init(struct game *game, const struct level *level)
{
    for (const struct enemy_start *start = level->enemies;
         start < level->enemies + level->enemy_count; start++) {
        struct entity *enemy = add(game, start->kind, ENTITY_ACTIVE, start->at, ARRIVAL_STEPS / 2);
        enemy->boss = start->boss;
        enemy->respawns = game->rules.respawn > 0;
        enemy_face_open_way(game, enemy);
    }
}

int entities_count(const struct game *game, enum entity_kind kind)
{
    int count = 0;
    for (int i = 0; i < game->entity_count; i++)
        count += game->entities[i].kind == kind && game->entities[i].state != ENTITY_GONE;
    return count;
}

/* A random place with room for it, away from the heads. False if a few tries find none. */
static bool find_place(struct game *game, const struct entity *enemy, struct point *at)
{
    for (int tries = 0; tries < TRIES; tries++) {
        int squares = game->board.rows * game->board.columns;
        *at = board_point(&game->board, random_below(&game->entity_random, squares));
        bool free = entity_fits(game, enemy, *at) && enemy_snake_at(game, enemy, *at) < 0;
        for (int i = 0; i < game->snake_count; i++)
            free &= game->snakes[i].length == 0 ||
                    point_distance(*at, snake_head(&game->snakes[i])) >= ARRIVAL_ROOM;
        if (free)
            return true;
    }
    return false;
}

/* Of those that no map has placed. */
static int count_called(const struct game *game)
{
    int count = 0;
    for (const struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++)
        count += entity->called && entity->state != ENTITY_GONE;
    return count;
}

static void call_enemy(struct game *game, enum entity_kind kind)
{
    struct entity enemy = {.kind = kind, .called = true};
    struct point at;
    if (game->entity_count == MAX_ENTITIES || !find_place(game, &enemy, &at))
        return;
    arrive_at(game, &enemy, at);
    game->entities[game->entity_count++] = enemy;
}

/* Later waves have more, and one in three is from a world that has been passed. */
static void replenish(struct game *game)
{
    const struct rules *rules = &game->rules;
    int wanted = max_int(min_int(rules->enemies + game->wave / 2, MOST_ENEMIES), rules->enemies);
    int age = game->rules.waves ? game->wave_age : game->steps;
    bool due = age <= wanted || (rules->respawn && game->steps % rules->respawn == 0);
    if (!rules->enemies || !due || count_called(game) >= wanted)
        return;
    int passed = min_int(game->wave / WAVES_A_WORLD, WORLD_COUNT);
    bool earlier = passed > 0 && random_below(&game->entity_random, 3) == 0;
    call_enemy(game, (enum entity_kind)(earlier ? random_below(&game->entity_random, passed)
                                                : (int)game->world));
}

void entities_dismiss(struct game *game)
{
    for (struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++)
        if (entity->called || entity->kind == ENTITY_FLAME)
            entity->state = ENTITY_GONE;
}

static void drop_fruit(struct game *game, struct point at)
{
    int apples = BURST_APPLES;
    spawn_forget_eaten(game);
    for (int i = 0; i < 9; i++) {
        struct point to = point_at(at.row + (i / 3 + 1) % 3 - 1, at.column + (i + 1) % 3 - 1);
        if (!board_is_bare(&game->board, to))
            continue;
        if (game->rules.trails && game->board.count[SQUARE_BERRY] < MOST_BERRIES)
            board_put(&game->board, to, SQUARE_BERRY);
        else if (!game->rules.trails && apples-- > 0)
            spawn_item_at(game, to, SQUARE_APPLE, game->rules.item_life);
    }
}

static void remove_entity(const struct game *game, struct entity *entity)
{
    entity->state = entity->respawns ? ENTITY_AWAY : ENTITY_GONE;
    entity->wait = game->rules.respawn;
}

static void burst(struct game *game, struct entity *enemy, int player)
{
    struct snake *snake = &game->snakes[player];
    remove_entity(game, enemy);
    snake->enemies++;
    snake->streak_left = game->rules.chain ? game->rules.combo : snake->streak_left;
    int points = eat_earn(game, snake, ENEMY_WORTH * game->rules.points, game_tally(game).enemies,
                          game->rules.goal_enemies);
    game_add_event(game, (struct board_event){BOARD_BURST, enemy->at, player, points});
    drop_fruit(game, enemy->at);
}

static void stun(struct game *game, struct entity *boss, int player)
{
    if (boss->state != ENTITY_STUNNED)
        game_add_event(game, (struct board_event){BOARD_STUNNED, boss->at, player, 0});
    boss->state = ENTITY_STUNNED;
    boss->next = boss->at;
    boss->wait = STUN_STEPS;
}

/* It flees to another place, and calls for help. */
static void hit_boss(struct game *game, struct entity *boss, int player)
{
    struct snake *snake = &game->snakes[player];
    struct point at;
    snake->hits++;
    int hits = game_tally(game).hits, goal = game->rules.goal_hits;
    int points = eat_earn(game, snake, HIT_WORTH * game->rules.points, hits, goal);
    game_add_event(game, (struct board_event){BOARD_BOSS_HIT, boss->at, player, points});
    drop_fruit(game, boss->at);
    if (hits >= goal) {
        boss->state = ENTITY_GONE;
        return;
    }
    arrive_at(game, boss, find_place(game, boss, &at) ? at : boss->home);
    if (count_called(game) < MOST_ENEMIES)
        call_enemy(game, boss->kind);
}

static void cut_off(struct game *game, struct entity *enemy, int player)
{
    (enemy->boss ? stun : burst)(game, enemy, player);
}

static bool is_about_to_move(const struct game *game, const struct entity *entity)
{
    return entity->wait <= 1 && entity_is_enemy(entity) && !game_has_power(game, SQUARE_SNOWFLAKE);
}

static bool is_ramming(const struct game *game, const struct snake *snake)
{
    return snake->dash > 0 || snake->power == SQUARE_CHILLI ||
           game_has_power(game, SQUARE_SNOWFLAKE);
}

/* A head is spared by a small enemy that steps aside just as it comes. */
static bool meets(const struct game *game, const struct entity *entity, struct point from,
                  struct point to)
{
    bool there = entity_covers(entity, entity->at, to);
    if (!is_about_to_move(game, entity))
        return there;
    return entity_covers(entity, entity->next, to) ||
           (there && (entity->boss || point_equal(entity->next, from)));
}

enum fate entities_threat(const struct game *game, const struct snake *snake, struct point to)
{
    for (const struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++) {
        if (!entity_is_present(entity) || entity->kind == ENTITY_BOX ||
            entity->state == ENTITY_STUNNED || (!entity->boss && is_ramming(game, snake)))
            continue;
        if (meets(game, entity, snake_head(snake), to))
            return entity->kind == ENTITY_FLAME ? FATE_BURNT : FATE_ENEMY;
    }
    return FATE_ALIVE;
}

void entities_touch(struct game *game, int player)
{
    const struct snake *snake = &game->snakes[player];
    for (int i = 0; i < game->entity_count && snake->length > 0; i++) {
        struct entity *entity = &game->entities[i];
        if (!entity_is_present(entity) || !entity_covers(entity, entity->at, snake_head(snake)))
            continue;
        if (entity->state == ENTITY_STUNNED)
            hit_boss(game, entity, player);
        else if (entity->kind == ENTITY_FLAME)
            entity->state = ENTITY_GONE;
        else if (entity_is_enemy(entity) && !entity->boss && is_ramming(game, snake))
            burst(game, entity, player);
    }
}

bool entities_knock_out(struct game *game, int player, struct point to)
{
    bool clear = true;
    for (struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++) {
        if (!entity_is_present(entity) || entity->kind == ENTITY_BOX ||
            !meets(game, entity, snake_head(&game->snakes[player]), to))
            continue;
        if (entity->boss)
            stun(game, entity, player);
        else
            remove_entity(game, entity);
        clear &= !entity->boss;
    }
    return clear;
}

void entities_kick_box(struct game *game, int player)
{
    const struct snake *snake = &game->snakes[player];
    struct entity *box = add(game, ENTITY_BOX, ENTITY_ACTIVE, snake_head(snake), 0);
    if (box) {
        box->heading = snake->heading;
        box->owner = player;
    }
}

/* False if the box has hit a boss. */
static bool crush(struct game *game, const struct entity *box, struct point at)
{
    bool goes_on = true;
    for (struct entity *enemy = game->entities; enemy < game->entities + game->entity_count;
         enemy++) {
        if (entity_is_enemy(enemy) && entity_is_present(enemy) &&
            entity_covers(enemy, enemy->at, at)) {
            goes_on &= !enemy->boss;
            cut_off(game, enemy, box->owner);
        }
    }
    return goes_on;
}

static void slide(struct game *game, struct entity *box)
{
    for (int i = 0; i < BOX_SPEED; i++) {
        struct point next = entity_ahead(game, box, box->at);
        if (box->run++ < BOX_RANGE && board_kind(&game->board, next) == SQUARE_FLOOR &&
            crush(game, box, next)) {
            box->at = box->next = next;
            continue;
        }
        box->state = ENTITY_GONE;
        spawn_forget_eaten(game);
        if (board_is_bare(&game->board, box->at))
            spawn_item_at(game, box->at, SQUARE_APPLE, game->rules.item_life);
        game_add_event(game, (struct board_event){BOARD_OPENED, box->at, box->owner, 0});
        return;
    }
}

static void walk(struct game *game, struct entity *enemy)
{
    int owner = enemy_snake_at(game, enemy, enemy->next);
    if (owner >= 0) {
        cut_off(game, enemy, owner);
        return;
    }
    if (!point_equal(enemy->next, enemy->at) && entity_fits(game, enemy, enemy->next)) {
        if (enemy->kind == ENTITY_SALAMANDER)
            add(game, ENTITY_FLAME, ENTITY_ACTIVE, enemy->at, FLAME_STEPS * (enemy->boss ? 3 : 1));
        enemy->at = enemy->next;
    }
    enemy_plan(game, enemy);
}

/* Its wait is over. */
static void act(struct game *game, struct entity *entity)
{
    if (entity->kind == ENTITY_BOX) {
        slide(game, entity);
    } else if (entity->kind == ENTITY_FLAME || !entity_fits(game, entity, entity->at)) {
        entity->state = ENTITY_GONE;
    } else if (entity->state == ENTITY_AWAY) {
        arrive_at(game, entity, entity->home);
    } else if (entity->state != ENTITY_ARRIVING && entity->state != ENTITY_STUNNED) {
        walk(game, entity);
    } else if (enemy_snake_at(game, entity, entity->at) < 0) {
        entity->state = ENTITY_ACTIVE;
        enemy_plan(game, entity);
    }
}

void entities_step(struct game *game)
{
    bool frozen = game_has_power(game, SQUARE_SNOWFLAKE);
    for (int i = 0, count = game->entity_count; i < count; i++) {
        struct entity *entity = &game->entities[i];
        entity->from = entity->at;
        if (entity->state == ENTITY_GONE || (frozen && entity->kind != ENTITY_BOX))
            continue;
        entity->wait -= entity->wait > 0;
        if (entity->wait == 0)
            act(game, entity);
        if (!entity_is_enemy(entity) || entity->boss || !entity_is_present(entity))
            continue;
        int owner = enemy_snake_at(game, entity, entity->at);
        owner = owner < 0 ? enemy_encircled_by(game, entity) : owner;
        if (owner >= 0)
            burst(game, entity, owner);
    }
    int kept = 0;
    for (int i = 0; i < game->entity_count; i++)
        if (game->entities[i].state != ENTITY_GONE)
            game->entities[kept++] = game->entities[i];
    game->entity_count = kept;
    replenish(game);
}

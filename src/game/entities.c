#include "entities.h"

#include "box.h"
#include "contact.h"
#include "enemy.h"
#include "step.h"

enum { TRIES = 24 };

struct entity *entities_add(struct game *game, enum entity_kind kind, struct point at, int wait)
{
    if (game->entity_count == MAX_ENTITIES)
        return NULL;
    struct entity *entity = &game->entities[game->entity_count++];
    *entity = (struct entity){.kind = kind, .state = ENTITY_ACTIVE, .wait = wait};
    entity->at = entity->home = entity->from = entity->next = at;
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
        struct entity *enemy = entities_add(game, start->kind, start->at, ARRIVAL_STEPS / 2);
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

void entities_remove(const struct game *game, struct entity *entity)
{
    entity->state = entity->respawns ? ENTITY_AWAY : ENTITY_GONE;
    entity->wait = game->rules.respawn;
}

/* A random place with room for it, away from the heads. False if a few tries find none. */
static bool find_place(struct game *game, const struct entity *enemy, struct point *at)
{
    for (int tries = 0; tries < TRIES; tries++) {
        int squares = game->board.rows * game->board.columns;
        *at = board_point(&game->board, random_below(&game->entity_random, squares));
        if (entity_fits(game, enemy, *at) && enemy_snake_at(game, enemy, *at) < 0 &&
            game_distance_to_heads(game, *at) >= ARRIVAL_ROOM)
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
    int age = rules->waves ? game->wave_age : game->steps;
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

void entities_retreat(struct game *game, struct entity *boss)
{
    struct point at;
    arrive_at(game, boss, find_place(game, boss, &at) ? at : boss->home);
    if (count_called(game) < MOST_ENEMIES)
        call_enemy(game, boss->kind);
}

/* It is due to respawn, or a wall has risen on it. A mission may need it, so it keeps trying. */
static void come_back(struct game *game, struct entity *enemy)
{
    struct point at = enemy->home;
    if ((!enemy->called && entity_fits(game, enemy, at)) || find_place(game, enemy, &at))
        arrive_at(game, enemy, at);
    else
        enemy->state = ENTITY_AWAY;
}

static void walk(struct game *game, struct entity *enemy)
{
    int owner = enemy_snake_at(game, enemy, enemy->next);
    if (owner >= 0) {
        contact_cut_off(game, enemy, owner);
        return;
    }
    if (!point_equal(enemy->next, enemy->at) && entity_fits(game, enemy, enemy->next)) {
        if (enemy->kind == ENTITY_SALAMANDER)
            entities_add(game, ENTITY_FLAME, enemy->at, FLAME_STEPS * (enemy->boss ? 3 : 1));
        enemy->at = enemy->next;
    }
    enemy_plan(game, enemy);
}

/* Its wait is over. */
static void act(struct game *game, struct entity *entity)
{
    if (entity->kind == ENTITY_BOX) {
        box_slide(game, entity);
    } else if (entity->kind == ENTITY_FLAME) {
        entity->state = ENTITY_GONE;
    } else if (entity->state == ENTITY_AWAY || !entity_fits(game, entity, entity->at)) {
        come_back(game, entity);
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
            contact_cut_off(game, entity, owner);
    }
    int kept = 0;
    for (int i = 0; i < game->entity_count; i++)
        if (game->entities[i].state != ENTITY_GONE)
            game->entities[kept++] = game->entities[i];
    game->entity_count = kept;
    replenish(game);
}

#include "contact.h"

#include "eat.h"
#include "entities.h"
#include "spawn.h"
#include "step.h"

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

static void burst(struct game *game, struct entity *enemy, int player)
{
    struct snake *snake = &game->snakes[player];
    entities_remove(game, enemy);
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

static void hit_boss(struct game *game, struct entity *boss, int player)
{
    struct snake *snake = &game->snakes[player];
    snake->hits++;
    int hits = game_tally(game).hits, goal = game->rules.goal_hits;
    int points = eat_earn(game, snake, HIT_WORTH * game->rules.points, hits, goal);
    game_add_event(game, (struct board_event){BOARD_BOSS_HIT, boss->at, player, points});
    drop_fruit(game, boss->at);
    if (hits >= goal)
        boss->state = ENTITY_GONE;
    else
        entities_retreat(game, boss);
}

void contact_cut_off(struct game *game, struct entity *enemy, int player)
{
    if (enemy->boss)
        stun(game, enemy, player);
    else
        burst(game, enemy, player);
}

static bool is_about_to_move(const struct game *game, const struct entity *entity)
{
    return entity->wait <= 1 && entity_is_enemy(entity) && !game_has_power(game, SQUARE_SNOWFLAKE);
}

/* Whether it bursts small enemies and puts out flames, and comes to no harm from them. */
static bool is_ramming(const struct game *game, const struct snake *snake)
{
    return snake->dash > 0 || snake->power == SQUARE_CHILLI ||
           game_has_power(game, SQUARE_SNOWFLAKE);
}

/* Whether a head that goes from `from` to `to` in the coming step runs into this entity. */
static bool collides(const struct game *game, const struct entity *entity, struct point from,
                     struct point to)
{
    if (!entity_is_present(entity) || entity->kind == ENTITY_BOX)
        return false;
    bool is_there = entity_covers(entity, entity->at, to);
    if (!is_about_to_move(game, entity))
        return is_there;
    /* A small enemy that leaves just as the head comes spares it, unless it comes head-on. */
    bool steps_aside = !entity->boss && !point_equal(entity->next, from);
    return entity_covers(entity, entity->next, to) || (is_there && !steps_aside);
}

enum fate contact_threat(const struct game *game, const struct snake *snake, struct point to)
{
    for (const struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++) {
        bool harmless = entity->boss ? entity->state == ENTITY_STUNNED : is_ramming(game, snake);
        if (!harmless && collides(game, entity, snake_head(snake), to))
            return entity->kind == ENTITY_FLAME ? FATE_BURNT : FATE_ENEMY;
    }
    return FATE_ALIVE;
}

void contact_touch(struct game *game, int player)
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

bool contact_knock_out(struct game *game, int player, struct point to)
{
    bool clear = true;
    for (struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++) {
        if (!collides(game, entity, snake_head(&game->snakes[player]), to))
            continue;
        if (entity->boss)
            stun(game, entity, player);
        else
            entities_remove(game, entity);
        clear &= !entity->boss;
    }
    return clear;
}

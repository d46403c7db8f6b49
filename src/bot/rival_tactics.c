#include "rival_tactics.h"

enum { FINISH_SECONDS = 8, CHARGE_REACH = 3 /* squares, that it keeps clear of */ };

/* By how many squares it would win a head-on meeting. A chilli beats any length. */
static int lead_over(const struct map *map, const struct game *game, int opponent)
{
    const struct snake *own = &game->snakes[map->player];
    const struct snake *other = &game->snakes[map->opponents[opponent].player];
    if (game->rules.head_on != HEAD_ON_LONGER)
        return -BOARD_MAX_SQUARES;
    return snake_lead(own, other, 2);
}

static bool may_take(const struct game *game, const struct opponent *opponent, struct point at,
                     bool wary)
{
    for (int quarters = -wary; quarters <= wary; quarters++) {
        enum direction way = direction_turn(opponent->heading, quarters);
        if (point_equal(game_move_from(game, opponent->head, way).to, at))
            return true;
    }
    return false;
}

bool tactics_may_lose_head_on(const struct map *map, const struct game *game, struct point at,
                              bool wary, int pride)
{
    for (int i = 0; i < map->opponent_count; i++)
        if (lead_over(map, game, i) + pride <= 0 && may_take(game, &map->opponents[i], at, wary))
            return true;
    return false;
}

bool tactics_beats_all(const struct map *map, const struct game *game)
{
    for (int i = 0; i < map->opponent_count; i++)
        if (lead_over(map, game, i) <= 0)
            return false;
    return true;
}

static bool is_in_charge(const struct entity *enemy, struct point at)
{
    struct point ahead = enemy->at;
    for (int i = 0; i < CHARGE_REACH; i++) {
        ahead = point_step(ahead, enemy->heading);
        if (entity_covers(enemy, ahead, at))
            return true;
    }
    return false;
}

bool tactics_is_attacked(const struct game *game, struct point at)
{
    for (const struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++) {
        bool charges = entity->state == ENTITY_AIMING || entity->state == ENTITY_CHARGING;
        if (entity_is_present(entity) && entity->kind != ENTITY_BOX &&
            entity->state != ENTITY_STUNNED &&
            (entity_covers(entity, entity->at, at) || entity_covers(entity, entity->next, at) ||
             (charges && is_in_charge(entity, at))))
            return true;
    }
    return false;
}

int tactics_steps_to_prey(const struct map *map, const struct game *game, struct point at, int lead)
{
    int nearest = -1;
    for (int i = 0; i < map->opponent_count; i++) {
        const struct opponent *opponent = &map->opponents[i];
        int steps = point_distance(at, point_step(opponent->head, opponent->heading));
        if (lead_over(map, game, i) >= lead && (nearest < 0 || steps < nearest))
            nearest = steps;
    }
    return nearest;
}

bool tactics_is_finish_near(const struct game *game)
{
    return game->rules.time_limit && game->rules.time_up == TIME_UP_LONGEST &&
           game_ticks_left(game) < SECONDS(FINISH_SECONDS);
}

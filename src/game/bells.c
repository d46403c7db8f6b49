#include "bells.h"

#include "contact.h"
#include "spawn.h"
#include "step.h"
#include "wave.h"

enum { BOTH = 1U << 0 | 1U << 1 };

/* Shields for both, time, and the end of every small enemy. A boss is stunned. */
static void reward(struct game *game, int player)
{
    /* Once waves give no time, nor do bells, so that the best of runs ends. */
    int seconds = min_int(BELL_SECONDS, wave_seconds(game));
    game->bells = (struct bells){0};
    game_add_event(game, (struct board_event){BOARD_BELLS, snake_head(&game->snakes[player]),
                                              player, game_add_seconds(game, seconds)});
    game->snakes[0].shield = game->snakes[1].shield = true;
    for (struct entity *enemy = game->entities; enemy < game->entities + game->entity_count;
         enemy++)
        if (entity_is_enemy(enemy) && entity_is_present(enemy))
            contact_cut_off(game, enemy, player);
}

void bells_ring(struct game *game, int player)
{
    struct bells *bells = &game->bells;
    struct snake *snake = &game->snakes[player];
    unsigned own = 1U << player & BOTH & ~bells->rung;
    if (bells->left == 0 || !own || snake->length == 0 ||
        !point_equal(snake_head(snake), bells->at[player]))
        return;
    bells->rung |= own;
    snake->events |= EVENT_RANG;
    if (bells->rung == BOTH)
        reward(game, player);
}

static bool is_due(const struct game *game)
{
    return game->rules.bells && game->steps % game->rules.bells == 0 && game->snake_count > 1 &&
           game->snakes[0].fate == FATE_ALIVE && game->snakes[1].fate == FATE_ALIVE;
}

void bells_after_step(struct game *game)
{
    struct bells next = {.left = BELL_STEPS};
    if (game->bells.left > 0)
        game->bells.left--;
    else if (is_due(game) && spawn_find_open_space(game, &next.at[0]) &&
             spawn_find_open_space(game, &next.at[1]) && !point_equal(next.at[0], next.at[1]))
        game->bells = next;
}

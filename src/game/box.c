#include "box.h"

#include "contact.h"
#include "entities.h"
#include "spawn.h"
#include "step.h"

void box_kick(struct game *game, int player)
{
    const struct snake *snake = &game->snakes[player];
    struct entity *box = entities_add(game, ENTITY_BOX, snake_head(snake), 0);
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
            contact_cut_off(game, enemy, box->owner);
        }
    }
    return goes_on;
}

/* False if the board has none. */
static bool find_nearest_bare(const struct board *board, struct point from, struct point *nearest)
{
    int least = INT32_MAX;
    for (int i = 0; i < board->rows * board->columns; i++) {
        struct point at = board_point(board, i);
        if (board_is_bare(board, at) && point_distance(from, at) < least) {
            least = point_distance(from, at);
            *nearest = at;
        }
    }
    return least < INT32_MAX;
}

/* A mission may need its apple, so that rolls aside if the square is taken. */
static void open_box(struct game *game, struct entity *box)
{
    struct point at = box->at;
    box->state = ENTITY_GONE;
    spawn_forget_eaten(game);
    if ((board_is_bare(&game->board, at) || find_nearest_bare(&game->board, box->at, &at)) &&
        !spawn_item_at(game, at, SQUARE_APPLE, game->rules.item_life))
        board_put(&game->board, at, SQUARE_APPLE);
    game_add_event(game, (struct board_event){BOARD_OPENED, at, box->owner, 0});
}

void box_slide(struct game *game, struct entity *box)
{
    for (int i = 0; i < BOX_SPEED; i++) {
        struct point next = entity_ahead(game, box, box->at);
        if (box->run++ == BOX_RANGE || board_kind(&game->board, next) != SQUARE_FLOOR ||
            !crush(game, box, next)) {
            open_box(game, box);
            return;
        }
        box->at = box->next = next;
    }
}

void boxes_slide_kicked(struct game *game)
{
    for (struct entity *box = game->entities; box < game->entities + game->entity_count; box++)
        if (box->kind == ENTITY_BOX && box->run == 0)
            box_slide(game, box);
}

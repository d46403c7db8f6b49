#include "snakes.h"

#include "widgets.h"

struct cell snake_cell(struct square square, int girth)
{
    return cell_of_body(square.owner, player_hue(square.owner), square.in, square.out, girth);
}

/* The pixels, 1 to 8, that the ends have come since the last step. */
static int glide_of(const struct game *game, const struct snake *snake)
{
    if (game->steps == 0 || snake->fate != FATE_ALIVE || game->outcome != OUTCOME_PLAYING)
        return TILE_SIZE;
    return min_int(1 + game->progress * TILE_SIZE / game_period(game), TILE_SIZE);
}

static void draw_tail(struct screen *screen, const struct game *game, const struct snake *snake,
                      struct area area, int glide)
{
    struct point tail = snake_tail(snake), left = snake->left_at;
    if (snake->left.kind != SQUARE_SNAKE)
        glide = TILE_SIZE;
    else if (board_kind(&game->board, left) == SQUARE_FLOOR)
        screen_put(screen, area.x + left.column, area.y + left.row,
                   snake_cell(snake->left, GIRTH_TAIL - glide));
    screen_put(screen, area.x + tail.column, area.y + tail.row,
               snake_cell(board_square(&game->board, tail), GIRTH_FULL - glide));
}

static void draw_head(struct screen *screen, const struct game *game, int player, struct area area,
                      int glide)
{
    const struct snake *snake = &game->snakes[player];
    enum direction heading = snake->heading;
    enum hue ink = player_hue(player);
    struct point head = snake_head(snake);
    int column = area.x + head.column, row = area.y + head.row;
    int dx = direction_dx(heading), dy = direction_dy(heading);
    int x = column * TILE_SIZE - dx * (TILE_SIZE - glide);
    int y = row * TILE_SIZE - dy * (TILE_SIZE - glide);
    if (snake->fate != FATE_ALIVE) {
        screen_put(screen, column, row, cell_facing(TILE_HEAD_DEAD, ink, heading));
        return;
    }
    bool biting = board_kind(&game->board, point_step(head, heading)) == SQUARE_APPLE ||
                  (board_square(&game->board, head).fed && glide < 6);
    screen_put(screen, column, row, cell_facing(TILE_HEAD_MARKER, ink, heading));
    screen_sprite(screen, x, y, cell_facing(biting ? TILE_HEAD_BITING : TILE_HEAD, ink, heading));
    /* The eyes follow the last queued turn at once, so a press shows before the step comes. */
    screen_sprite(screen, x, y,
                  cell_facing(TILE_EYES + (int)direction_turn(snake_intent(snake), -(int)heading),
                              ink, heading));
    if (!biting && (game->ticks + 37 * player) % SECONDS(3) > SECONDS(3) - 16)
        screen_sprite(screen, x + dx * TILE_SIZE, y + dy * TILE_SIZE,
                      cell_facing(TILE_TONGUE, ink, heading));
}

void draw_snake_ends(struct screen *screen, const struct game *game, int player, struct area area)
{
    const struct snake *snake = &game->snakes[player];
    if (snake->length == 0)
        return;
    int glide = glide_of(game, snake);
    draw_tail(screen, game, snake, area, glide);
    draw_head(screen, game, player, area, glide);
}

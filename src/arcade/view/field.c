#include "field.h"

#include "particles.h"
#include "snakes.h"
#include "widgets.h"

enum { FADING_STEPS = 10, CLOSING_STEPS = 8 };

static const struct {
    enum tile wall;
    enum hue wall_hue, fixed_wall_hue;
} WORLDS[] = {
    [WORLD_GARDEN] = {TILE_WALL, HUE_BROWN, HUE_SLATE},
    [WORLD_DESERT] = {TILE_WALL_CARVED, HUE_SAND, HUE_BROWN},
    [WORLD_GLACIER] = {TILE_WALL_ICE, HUE_BLUE, HUE_SLATE},
    [WORLD_VOLCANO] = {TILE_WALL_ROCK, HUE_SLATE, HUE_GREY},
    [WORLD_NEON] = {TILE_WALL_TUBE, HUE_PINK, HUE_SLATE},
};

struct area field_area(const struct game *game)
{
    const struct board *board = &game->board;
    return (struct area){(SAFE_COLUMNS - board->columns) / 2, (SAFE_ROWS - board->rows) / 2,
                         board->columns, board->rows};
}

/* Each kind's looks, but for a snake's, which vary. */
static void choose_looks(const struct game *game, int age, struct cell looks[SQUARE_KINDS])
{
    int world = game->rules.world;
    looks[SQUARE_FLOOR] = looks[SQUARE_SNAKE] = looks[SQUARE_OUTSIDE] =
        cell_of(TILE_BLANK, HUE_NIGHT);
    looks[SQUARE_APPLE] = cell_of(TILE_APPLE, HUE_RED);
    looks[SQUARE_POISON] = cell_of(TILE_POISON, HUE_PURPLE);
    looks[SQUARE_BONUS] = cell_of(TILE_BANANA, HUE_YELLOW);
    looks[SQUARE_KEY] = cell_of(TILE_KEY, HUE_YELLOW);
    looks[SQUARE_WALL] = cell_of(WORLDS[world].wall, WORLDS[world].wall_hue);
    looks[SQUARE_FIXED_WALL] = cell_of(TILE_FIXED_WALL, WORLDS[world].fixed_wall_hue);
    looks[SQUARE_GATE] = cell_of(age / 20 % 2 ? TILE_GATE_TURNED : TILE_GATE, HUE_CYAN);
    looks[SQUARE_LOCK] = cell_of(TILE_LOCK, HUE_ORANGE);
    looks[SQUARE_SKIN] = cell_of(TILE_SKIN, HUE_SAND);
}

static void draw_squares(struct screen *screen, const struct game *game, struct area area,
                         const struct cell *looks)
{
    int ground = HUE_GROUND_GARDEN + game->rules.world;
    struct area bounds = screen_bounds(screen);
    int first = max_int(bounds.x - area.x, 0);
    int last = min_int(bounds.x + bounds.width - area.x, area.width);
    for (int row = max_int(bounds.y - area.y, 0);
         row < min_int(bounds.y + bounds.height - area.y, area.height); row++) {
        struct cell *line = screen_cell(screen, area.x + first, area.y + row);
        for (int column = first; column < last; column++, line++) {
            struct square square = game->board.squares[row][column];
            *line = square.kind == SQUARE_SNAKE
                        ? snake_cell(square, square.fed ? GIRTH_FED : GIRTH_FULL)
                        : looks[square.kind];
            line->paper = COLOUR(ground, (row + column) & 1);
        }
    }
}

/* An item that is about to go pales, so that nobody races for it in vain. */
static void draw_fading_items(struct screen *screen, const struct game *game, struct area area,
                              const struct cell *looks)
{
    for (const struct item *item = game->items; item < game->items + game->item_count; item++) {
        struct cell cell = looks[item->kind];
        cell.ink = HUE_GREY;
        if (item->life > 0 && item->life <= FADING_STEPS &&
            board_kind(&game->board, item->at) == item->kind)
            screen_put(screen, area.x + item->at.column, area.y + item->at.row, cell);
    }
}

static void draw_closing_ring(struct screen *screen, const struct game *game, struct area area)
{
    struct closing closing = game_closing(game);
    if (closing.steps_until == 0 || closing.steps_until > CLOSING_STEPS)
        return;
    for (int row = 0; row < area.height; row++)
        for (int column = 0; column < area.width; column++)
            if (game_ring_of(game, point_at(row, column)) <= closing.rings &&
                board_kind(&game->board, point_at(row, column)) == SQUARE_FLOOR)
                screen_put(screen, area.x + column, area.y + row, cell_of(TILE_HAZARD, HUE_RED));
}

static bool is_lit(const struct game *game, int row, int column)
{
    for (int i = 0; i < game->snake_count; i++) {
        struct point head = snake_head(&game->snakes[i]);
        int dy = row - head.row, dx = column - head.column;
        if (dx * dx + dy * dy <= game->rules.sight * (game->rules.sight + 1))
            return true;
    }
    return false;
}

/* Out of the light, fruit glimmers and the board's edge shows, so that there is a way to find. */
static void draw_darkness(struct screen *screen, const struct game *game, struct area area)
{
    for (int row = 0; row < area.height; row++) {
        for (int column = 0; column < area.width; column++) {
            struct point at = point_at(row, column);
            enum square_kind kind = board_kind(&game->board, at);
            bool fruit = kind == SQUARE_APPLE || kind == SQUARE_KEY || kind == SQUARE_BONUS;
            if (is_lit(game, row, column) || (square_is_solid(kind) && game_ring_of(game, at) == 0))
                continue;
            struct cell cell = cell_of(fruit ? TILE_GLIMMER : TILE_BLANK, HUE_RED);
            cell.paper = COLOUR_BLACK;
            screen_put(screen, area.x + column, area.y + row, cell);
        }
    }
}

/* A board without walls gets a dotted outline, where there is room, to show where it ends. */
static void draw_open_edges(struct screen *screen, struct area area)
{
    for (int x = area.x; x < area.x + area.width && area.y > 1; x++) {
        screen_put(screen, x, area.y - 1, cell_facing(TILE_OPEN_EDGE, HUE_CYAN, DOWN));
        screen_put(screen, x, area.y + area.height, cell_facing(TILE_OPEN_EDGE, HUE_CYAN, UP));
    }
    for (int y = area.y; y < area.y + area.height && area.x > 1; y++) {
        screen_put(screen, area.x - 1, y, cell_facing(TILE_OPEN_EDGE, HUE_CYAN, RIGHT));
        screen_put(screen, area.x + area.width, y, cell_facing(TILE_OPEN_EDGE, HUE_CYAN, LEFT));
    }
}

void draw_field(struct screen *screen, const struct game *game, const struct effects *effects,
                int age)
{
    struct area area = field_area(game);
    struct cell looks[SQUARE_KINDS];
    choose_looks(game, age, looks);
    draw_backdrop(screen, (enum hue)(HUE_GROUND_GARDEN + game->rules.world));
    if (!square_is_solid(board_kind(&game->board, point_at(0, 0))))
        draw_open_edges(screen, area);
    draw_squares(screen, game, area, looks);
    if (age / 15 % 2 == 0)
        draw_fading_items(screen, game, area, looks);
    draw_closing_ring(screen, game, area);
    if (effects) /* beneath the heads, whose eyes must show each press */
        draw_effects(screen, effects, area);
    for (int i = 0; i < game->snake_count; i++)
        draw_snake_ends(screen, game, i, area);
    if (game->rules.sight && game->outcome == OUTCOME_PLAYING)
        draw_darkness(screen, game, area);
}

void draw_crashes(struct screen *screen, const struct game *game, int age)
{
    struct area area = field_area(game);
    for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
         snake++) {
        if (!(snake->events & EVENT_DIED))
            continue;
        int x = area.x + snake->hit.column, y = area.y + snake->hit.row;
        if (age / 20 % 2 == 0)
            screen_put(screen, x, y, cell_of(TILE_BURST, HUE_YELLOW));
        screen_sprite(screen, x * TILE_SIZE, y * TILE_SIZE, cell_of(TILE_TARGET, HUE_WHITE));
        if (age < 24)
            draw_ring(screen, x, y, age, HUE_YELLOW);
    }
}

void draw_ghost(struct screen *screen, const struct game *game, const struct game *ghost)
{
    const struct snake *snake = &ghost->snakes[0];
    struct area area = field_area(game);
    for (int i = 0; i < snake->length; i++) {
        struct point at = snake_part(snake, i);
        if (board_kind(&game->board, at) == SQUARE_FLOOR)
            screen_put(screen, area.x + at.column, area.y + at.row,
                       cell_of(i == 0 ? TILE_GHOST_HEAD : TILE_GHOST, HUE_GREY));
    }
}

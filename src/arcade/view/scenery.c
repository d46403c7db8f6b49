#include "scenery.h"

#include "particles.h"
#include "widgets.h"

enum { CRITTERS = 4, OPEN_RUN = 4 /* squares at most, so that one wall repaints no more */ };

static bool is_within(const struct game *game, struct point at, int sight)
{
    for (int i = 0; i < game->snake_count; i++) {
        struct point head = snake_head(&game->snakes[i]);
        int dy = at.row - head.row, dx = at.column - head.column;
        if (dx * dx + dy * dy <= sight * (sight + 1))
            return true;
    }
    return false;
}

bool is_lit(const struct field *field, struct point at)
{
    return !field->dark || is_within(field->game, at, field->game->rules.sight);
}

static enum hue ground_of(const struct field *field)
{
    return (enum hue)(HUE_GROUND_GARDEN + field->world);
}

static void draw_floor(const struct field *field, struct rect area)
{
    struct rect repeat = {field->squares.x, field->squares.y,
                          FLOOR_COLUMNS * field->first_cell.width,
                          FLOOR_ROWS * field->first_cell.height};
    screen_pattern(field->screen, area, repeat, SPRITE_FLOOR, scenery_variant((int)field->world, 0),
                   ground_of(field));
}

/* A square at a time, so that a step repaints only the rim of the light. */
static void draw_floor_in_the_dark(const struct field *field)
{
    const struct game *game = field->game;
    screen_rectangle(field->screen, field->squares, 0, COLOUR_OUTLINE);
    for (int row = field->hidden_rings; row < game->board.rows - field->hidden_rings; row++) {
        for (int column = field->hidden_rings; column < game->board.columns - field->hidden_rings;
             column++) {
            struct point at = point_at(row, column);
            if (!is_lit(field, at))
                continue;
            struct rect cell = field_cell(field, at);
            if (is_terminal(field->screen) || is_within(game, at, game->rules.sight - 1))
                draw_floor(field, cell);
            else
                draw_floor(field, rect_inset(cell, cell.width / 6, cell.height / 6));
        }
    }
}

/* The border beside one square of the board's edge, or beside all of them. */
static struct rect side_of(const struct field *field, enum direction side, struct rect along)
{
    struct rect frame =
        is_terminal(field->screen) ? rect_inset(field->squares, -2, -1) : field->frame;
    struct rect squares = field->squares;
    int across = squares.x - frame.x, down = squares.y - frame.y;
    if (direction_dy(side))
        return (struct rect){along.x, side == UP ? frame.y : rect_bottom(squares), along.width,
                             down};
    return (struct rect){side == LEFT ? frame.x : rect_right(squares), along.y, across,
                         along.height};
}

static void draw_border(const struct field *field, bool alarm)
{
    struct screen *screen = field->screen;
    struct rect cell = field->first_cell;
    int radius = field->squares.y - field->frame.y, edge = max_int(cell.height / 16, 1);
    screen_rectangle(screen, rect_inset(field->frame, -screen_across(screen, edge), -edge),
                     radius + edge, COLOUR_OUTLINE);
    screen_rectangle(screen, field->frame, radius,
                     alarm ? COLOUR(HUE_RED, SHADE_MID) : COLOUR(ground_of(field), SHADE_LIGHT));
    for (enum direction side = UP; side < DIRECTION_COUNT && !alarm; side++)
        screen_pattern(screen, side_of(field, side, field->squares), side_of(field, side, cell),
                       SPRITE_BORDER, scenery_variant((int)field->world, (int)side % 2),
                       ground_of(field));
    screen_rectangle(screen, rect_inset(field->squares, -screen_across(screen, edge), -edge), edge,
                     COLOUR_OUTLINE);
}

static bool wraps_at(const struct game *game, struct point at, enum direction side)
{
    return board_contains(&game->board, at) && !square_is_solid(board_kind(&game->board, at)) &&
           !square_is_solid(
               board_kind(&game->board, board_neighbour(&game->board, at, side, true)));
}

/* Where a snake can leave, the border is open, and has arrows that point out. */
static void draw_open_side(const struct field *field, enum direction side)
{
    const struct board *board = &field->game->board;
    enum direction along = direction_dy(side) ? RIGHT : DOWN;
    struct point at =
        point_at(side == DOWN ? board->rows - 1 : 0, side == RIGHT ? board->columns - 1 : 0);
    while (board_contains(board, at)) {
        struct rect first = field_cell(field, at), run = {0};
        int room = OPEN_RUN - (along == RIGHT ? at.column : at.row) % OPEN_RUN;
        for (; room > 0 && wraps_at(field->game, at, side); room--, at = point_step(at, along))
            run = side_of(field, side, rect_union(first, field_cell(field, at)));
        if (rect_is_empty(run)) {
            at = point_step(at, along);
            continue;
        }
        if (!is_terminal(field->screen))
            screen_rectangle(field->screen, run, 0, COLOUR_OUTLINE);
        screen_pattern(field->screen, run, side_of(field, side, first), SPRITE_OPEN_EDGE, (int)side,
                       HUE_CYAN);
    }
}

/* Butterflies wander, tumbleweed rolls, snow falls, embers rise, and sparks run. */
static void draw_critter(const struct field *field, int number, int age)
{
    static const struct {
        int dx, dy, sway; /* in sixteenths of a cell for 16 moves, and in sixteenths */
    } DRIFTS[WORLD_COUNT] = {{5, 2, 26}, {20, 0, 5}, {3, 11, 10}, {2, -13, 8}, {34, 0, 0}};
    struct rect cell = field->first_cell, room = field->squares;
    int world = (int)field->world;
    /* They take turns to move, so that each frame paints only one. */
    int time = (age % SECONDS(3600) + number) / CRITTERS + 977 * number;
    int x = time * DRIFTS[world].dx + sine(time + 16) * DRIFTS[world].sway / 16;
    int y = time * DRIFTS[world].dy + sine(time * 2) * DRIFTS[world].sway / 32 + 1280 * number;
    struct rect box = field_box(field, point_at(0, 0), 0, 0, CRITTER_SIZE);
    box.x = room.x - box.width + wrap_int(x * cell.width / 256, room.width + box.width);
    box.y = room.y - box.height + wrap_int(y * cell.height / 256, room.height + box.height);
    struct draw_command *command =
        screen_sprite(field->screen, box, SPRITE_CRITTER,
                      scenery_variant(world, time / 2 % CRITTER_FRAMES), HUE_WHITE);
    command->clip = rect_intersection(command->clip, room);
}

void draw_scenery(const struct field *field, int age, bool alarm)
{
    struct screen *screen = field->screen;
    draw_backdrop(screen, field->world);
    if (!is_terminal(screen))
        draw_border(field, alarm);
    for (enum direction side = UP; side < DIRECTION_COUNT; side++)
        if (field->game->rules.edges == EDGES_WRAP && !field->hidden_rings)
            draw_open_side(field, side);
    if (field->dark) {
        draw_floor_in_the_dark(field);
        return;
    }
    draw_floor(field, field->squares);
    for (int i = 0; i < CRITTERS && !screen->plain && !screen->lighting.high_contrast; i++)
        draw_critter(field, i, age);
}

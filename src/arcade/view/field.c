#include "field.h"

#include "entities.h"
#include "ground.h"
#include "particles.h"
#include "partners.h"
#include "scenery.h"
#include "snakes.h"
#include "spirits.h"
#include "widgets.h"

enum {
    FADING_STEPS = 10,
    CLOSING_STEPS = 8,
    BREATH_TICKS = 9,
    FADED = 90,
};

/* clang-format off */
const struct item_look ITEM_LOOKS[SQUARE_KINDS] = {
    [SQUARE_APPLE]     = {SPRITE_APPLE, HUE_RED, true, NULL},
    [SQUARE_POISON]    = {SPRITE_POISON, HUE_PURPLE, true, NULL},
    [SQUARE_BONUS]     = {SPRITE_BANANA, HUE_YELLOW, true, NULL},
    [SQUARE_KEY]       = {SPRITE_KEY, HUE_YELLOW, true, NULL},
    [SQUARE_BERRY]     = {SPRITE_BERRY, HUE_PINK, false, NULL},
    [SQUARE_STAR]      = {SPRITE_GOLD_STAR, HUE_YELLOW, true, NULL},
    [SQUARE_BOX]       = {SPRITE_BOX, HUE_BROWN, false, NULL},
    [SQUARE_SHIELD]    = {SPRITE_SHIELD, HUE_BLUE, true, N_("Shield")},
    [SQUARE_MAGNET]    = {SPRITE_MAGNET, HUE_PINK, true, N_("Magnet")},
    [SQUARE_DRILL]     = {SPRITE_DRILL, HUE_YELLOW, true, N_("Drill")},
    [SQUARE_CHILLI]    = {SPRITE_CHILLI, HUE_RED, true, N_("Chilli")},
    [SQUARE_SNOWFLAKE] = {SPRITE_SNOWFLAKE, HUE_CYAN, true, N_("Freeze")},
    [SQUARE_SCISSORS]  = {SPRITE_SCISSORS, HUE_RED, true, N_("Scissors")},
    [SQUARE_GATE]      = {SPRITE_GATE, HUE_CYAN, true, NULL},
    [SQUARE_LOCK]      = {SPRITE_LOCK, HUE_ORANGE, false, NULL},
    [SQUARE_SKIN]      = {SPRITE_SKIN, HUE_SAND, false, NULL},
    [SQUARE_BRIDGE]    = {SPRITE_BRIDGE, HUE_BROWN, false, NULL},
    [SQUARE_STATUE]    = {SPRITE_STATUE, HUE_GREY, false, NULL},
};
/* clang-format on */

static bool is_hidden(const struct field *field, struct point at)
{
    return field->hidden_rings && game_ring_of(field->game, at) == 0;
}

static bool is_wall(const struct field *field, struct point at)
{
    enum square_kind kind = board_kind(&field->game->board, at);
    return kind == SQUARE_WALL || kind == SQUARE_FIXED_WALL ||
           (kind == SQUARE_GATE && !field->game->rules.portals && !field->game->gates_drawn);
}

static bool is_closing_wall(const struct game *game, struct point at)
{
    return game->rules.close_after && board_kind(&game->board, at) == SQUARE_FIXED_WALL;
}

/* Walls that appear in play stand alone, so that they need no art that is not ready. */
static int neighbours_of(const struct field *field, struct point at)
{
    static const int AROUND[8][2] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                     {1, 0},  {1, -1}, {0, -1}, {-1, -1}};
    const struct game *game = field->game;
    int mask = 0;
    for (int i = 0; i < 8 && !game->rules.bricks && !is_closing_wall(game, at); i++) {
        struct point other = point_at(at.row + AROUND[i][0], at.column + AROUND[i][1]);
        mask |= (is_wall(field, other) && !is_closing_wall(game, other)) << i;
    }
    /* A corner counts only between two sides that do. */
    return mask & (0x55 | (mask << 1 & (mask >> 1 | mask << 7)));
}

static void draw_wall(const struct field *field, struct point at, bool fixed, int neighbours)
{
    static const enum hue HUES[WORLD_COUNT] = {HUE_BROWN, HUE_SAND, HUE_BLUE, HUE_ORANGE, HUE_PINK};
    int world = (int)field->world;
    screen_sprite(field->screen, field_cell(field, at), fixed ? SPRITE_FIXED_WALL : SPRITE_WALL,
                  scenery_variant(world, neighbours), fixed ? HUE_SLATE : HUES[world]);
}

/* An item that is about to go pales, so that nobody races for it in vain. */
static bool is_fading(const struct game *game, struct point at)
{
    for (const struct item *item = game->items; item < game->items + game->item_count; item++)
        if (point_equal(item->at, at))
            return item->life > 0 && item->life <= FADING_STEPS;
    return false;
}

static int variant_of(const struct field *field, enum square_kind kind, int frame)
{
    if (kind == SQUARE_BRIDGE)
        return scenery_variant((int)field->world, 0);
    return ITEM_LOOKS[kind].breathes && !field->screen->plain ? frame : 0;
}

static void draw_item(const struct field *field, struct point at, enum square_kind kind, int age)
{
    struct rect box = field_cell(field, at);
    bool fading = kind != SQUARE_BERRY && age / 15 % 2 == 0 && is_fading(field->game, at);
    /* They breathe out of step, so that few are painted in any frame. */
    int frame = (age % SECONDS(3600) + 5 * at.row + 7 * at.column) / BREATH_TICKS % ITEM_FRAMES;
    if (is_hidden(field, at)) { /* a gate in the border */
        struct rect inside = rect_inset(field->frame, box.width / 16, box.height / 16);
        box.x = clamp_int(box.x, inside.x, rect_right(inside) - box.width);
        box.y = clamp_int(box.y, inside.y, rect_bottom(inside) - box.height);
    }
    screen_sprite(field->screen, box, ITEM_LOOKS[kind].sprite, variant_of(field, kind, frame),
                  fading ? HUE_GREY : ITEM_LOOKS[kind].hue)
        ->opacity = fading ? FADED : OPAQUE;
}

static bool has_swept(struct point at, int ticks)
{
    return (at.row + at.column) % SWEEP_TICKS <= ticks;
}

static void draw_hazard(const struct field *field, struct point at)
{
    screen_sprite(field->screen, field_cell(field, at), SPRITE_HAZARD, 0, HUE_RED);
}

/* A wall that has just closed in, and is shown as a hazard until the sweep reaches it. */
static bool is_still_rising(const struct game *game, struct point at,
                            const struct field_moment *moment)
{
    return moment->effects && !has_swept(at, moment->effects->ring_age) &&
           is_closing_wall(game, at) && game->steps >= game->rules.close_after &&
           game_ring_of(game, at) + 1 == game_closing(game).rings;
}

static void draw_square(const struct field *field, struct point at,
                        const struct field_moment *moment)
{
    const struct game *game = field->game;
    enum square_kind kind = board_kind(&game->board, at);
    if (!is_lit(field, at)) {
        /* Fruit glimmers in the dark, so that there is a way to find. */
        if (square_is_open(kind) && kind != SQUARE_POISON)
            screen_sprite(field->screen, field_cell(field, at), SPRITE_GLIMMER, 0, HUE_RED);
        if (!square_is_solid(kind) || game_ring_of(game, at) > 0)
            return;
    }
    if (is_wall(field, at) && !is_hidden(field, at) && !is_still_rising(game, at, moment))
        draw_wall(field, at, kind == SQUARE_FIXED_WALL, neighbours_of(field, at));
    if (kind == SQUARE_EGG)
        draw_egg(field, at);
    if (ITEM_LOOKS[kind].sprite)
        draw_item(field, at, kind, moment->age);
}

static void draw_squares(const struct field *field, const struct field_moment *moment)
{
    const struct board *board = &field->game->board;
    for (int row = 0; row < board->rows; row++) {
        const struct square *squares = board->squares[row];
        bool hidden_row = field->hidden_rings && (row == 0 || row == board->rows - 1);
        int floor = board->columns - 2 * field->hidden_rings;
        if (board->count[SQUARE_GATE] == 0 && (hidden_row || board->floor_in_row[row] == floor))
            continue;
        for (int column = 0; column < board->columns; column++) {
            int kind = squares[column].kind;
            if (kind == SQUARE_FLOOR || kind == SQUARE_SNAKE)
                continue;
            bool hidden = hidden_row ||
                          (field->hidden_rings && (column == 0 || column == board->columns - 1));
            if (!hidden || kind == SQUARE_GATE)
                draw_square(field, point_at(row, column), moment);
        }
    }
}

static void draw_closing_ring(const struct field *field, const struct field_moment *moment)
{
    const struct game *game = field->game;
    struct closing closing = game_closing(game);
    bool warns = closing.steps_until > 0 && closing.steps_until <= CLOSING_STEPS;
    if (!warns && !(moment->effects && moment->effects->ring_age < SWEEP_TICKS && closing.rings))
        return;
    int ticks =
        closing.steps_until < CLOSING_STEPS ? SWEEP_TICKS : game->progress / PROGRESS_PER_TICK;
    for (int row = 0; row < game->board.rows; row++) {
        for (int column = 0; column < game->board.columns; column++) {
            struct point at = point_at(row, column);
            if (warns ? board_kind(&game->board, at) == SQUARE_FLOOR && has_swept(at, ticks) &&
                            game_ring_of(game, at) <= closing.rings
                      : is_still_rising(game, at, moment))
                draw_hazard(field, at);
        }
    }
}

static void draw_ghost_part(const struct field *field, struct point at, bool head)
{
    bool pale_floor = field_has_pale_floor(field);
    screen_sprite(field->screen, field_cell(field, at), head ? SPRITE_GHOST_HEAD : SPRITE_GHOST, 0,
                  pale_floor || is_terminal(field->screen) ? HUE_GREY : HUE_WHITE)
        ->opacity = field->screen->lighting.high_contrast ? 140
                    : pale_floor                          ? 130
                                                          : 70;
}

static void draw_ghost(const struct field *field, const struct snake *ghost)
{
    for (int i = ghost->length - 1; i >= 0; i--)
        if (board_kind(&field->game->board, snake_part(ghost, i)) == SQUARE_FLOOR)
            draw_ghost_part(field, snake_part(ghost, i), i == 0);
}

/* Ticks since it died, which for an old death is long. */
static int dead_for(const struct game *game, int player, const struct field_moment *moment)
{
    if (moment->ended_for != NOT_ENDED && game->snakes[player].events & EVENT_DIED)
        return moment->ended_for;
    for (int i = 0; moment->effects && i < MAX_EFFECTS; i++)
        if (moment->effects->list[i].kind == EFFECT_CRASH &&
            moment->effects->list[i].player == player)
            return moment->effects->list[i].age;
    return CRASH_LIFE;
}

static bool ended_in_a_crash(const struct game *game, const struct field_moment *moment)
{
    for (int i = 0; i < game->snake_count && moment->ended_for != NOT_ENDED; i++)
        if (game->snakes[i].events & EVENT_DIED)
            return true;
    return false;
}

static void crown_winner(const struct field *field, int player, int age)
{
    const struct snake *snake = &field->game->snakes[player];
    if (snake->fate == FATE_ALIVE)
        draw_crown(field, snake_head(snake), age);
    else if (game_is_spirit(field->game, player))
        draw_crown(field, snake->spirit.at, age);
}

static struct field draw_layers(struct screen *screen, const struct game *game,
                                struct field_moment moment)
{
    struct field field = field_of(screen, game);
    field.dark = game->rules.sight && game->outcome == OUTCOME_PLAYING && !moment.sped_up;
    bool crashed = ended_in_a_crash(game, &moment);
    if (crashed)
        shake_field(&field, moment.ended_for);
    draw_scenery(&field, moment.age,
                 (crashed && moment.ended_for < SECONDS(1)) ||
                     (moment.effects && moment.effects->alarm > 0));
    if (crashed)
        draw_crash_flash(&field, moment.ended_for);
    draw_ground(&field);
    draw_entity_marks(&field);
    if (moment.ghost && !game->rules.sight)
        draw_ghost(&field, &moment.ghost->snakes[0]);
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].fate != FATE_ALIVE)
            draw_impact(&field, &game->snakes[i], dead_for(game, i, &moment));
    draw_closing_ring(&field, &moment);
    draw_passes(&field);
    draw_bells(&field);
    draw_spirits_below(&field);
    for (int i = 0; i < game->snake_count; i++)
        draw_snake_halo(&field, i);
    draw_squares(&field, &moment);
    draw_entities(&field);
    for (int i = 0; i < game->snake_count; i++)
        draw_snake(&field, i, dead_for(game, i, &moment));
    draw_spirits_above(&field);
    if (moment.effects)
        draw_effects(&field, moment.effects);
    for (int i = 0; i < game->snake_count; i++) {
        if (game->snakes[i].fate != FATE_ALIVE)
            draw_crash(&field, i, dead_for(game, i, &moment));
        if (game->winners & 1U << i && moment.ended_for != NOT_ENDED)
            crown_winner(&field, i, moment.ended_for);
    }
    return field;
}

/* Puts back what the game has changed, and the picture has yet to. */
static void restore_maze(struct board *board, const struct board *maze)
{
    for (int i = 0; i < board->rows * board->columns; i++) {
        struct point at = board_point(board, i);
        if (board_kind(board, at) != board_kind(maze, at))
            board_put(board, at, board_kind(maze, at));
        if (board_ground(board, at) != board_ground(maze, at))
            board_put_ground(board, at, board_ground(maze, at));
    }
}

struct field draw_field(struct screen *screen, const struct game *game, struct field_moment moment)
{
    if (!moment.effects || !moment.effects->maze_lags)
        return draw_layers(screen, game, moment);
    struct game shown = *game;
    restore_maze(&shown.board, &moment.effects->maze);
    struct field field = draw_layers(screen, &shown, moment);
    field.game = game;
    return field;
}

static bool may_appear(const struct game *game, enum square_kind kind)
{
    const struct rules *rules = &game->rules;
    if (square_has(kind, TRAIT_POWER_UP))
        return rules_offer(rules, POWER_UPS_SHIELD + (int)kind - SQUARE_SHIELD) ||
               game->board.count[kind] > 0;
    return ITEM_LOOKS[kind].sprite && (kind != SQUARE_STAR || game->board.count[kind] > 0);
}

/* A maze's walls are one square thick, so they have no neighbours at their corners. */
static void draw_wall_pictures(const struct field *field, int part, int of)
{
    for (int sides = part; sides < (field->game->rules.mazes ? 16 : 1); sides += of)
        draw_wall(field, point_at(1, 1), false,
                  (sides & 1) | (sides & 2) << 1 | (sides & 4) << 2 | (sides & 8) << 3);
}

/* The countdown shows only those that are lit. */
static void draw_dark_walls(const struct field *field, int part, int of)
{
    const struct board *board = &field->game->board;
    for (int i = part; field->game->rules.sight && i < board->rows * board->columns; i += of) {
        struct point at = board_point(board, i);
        if (is_wall(field, at) && !is_hidden(field, at))
            draw_wall(field, at, board_kind(board, at) == SQUARE_FIXED_WALL,
                      neighbours_of(field, at));
    }
}

void draw_board_pictures(const struct field *field, int part, int of)
{
    struct point at = point_at(1, 1);
    for (int i = of - 1 - part; i < SQUARE_KINDS * ITEM_FRAMES; i += of) {
        enum square_kind kind = (enum square_kind)(i / ITEM_FRAMES);
        if (may_appear(field->game, kind))
            screen_sprite(field->screen, field->first_cell, ITEM_LOOKS[kind].sprite,
                          variant_of(field, kind, i % ITEM_FRAMES), HUE_RED);
    }
    draw_wall_pictures(field, part, of);
    draw_dark_walls(field, part, of);
    draw_ground_pictures(field, part, of);
    draw_entity_pictures(field, part, of);
    /* The first parts have enough to draw already. */
    draw_spirit_pictures(field, (part + of * 2 / 3) % of, of);
    draw_partner_pictures(field, (part + of / 3) % of, of);
    if (part != of / 2)
        return;
    draw_wall(field, at, true, 0);
    draw_ghost_part(field, at, false);
    draw_ghost_part(field, at, true);
    draw_hazard(field, at);
    for (int frame = 0; frame < CRITTER_FRAMES; frame++)
        screen_sprite(field->screen, field_box(field, at, 0, 0, CRITTER_SIZE), SPRITE_CRITTER,
                      scenery_variant((int)field->world, frame), HUE_WHITE);
    screen_sprite(field->screen, field->first_cell, SPRITE_GLIMMER, 0, HUE_RED);
}

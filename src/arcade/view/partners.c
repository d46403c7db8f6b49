#include "partners.h"

#include "scenery.h"
#include "widgets.h"

enum {
    BELL_SIZE = 24,
    DIAL_SIZE = 32,
    POINTER_SIZE = 12,
    POINTER_GAP = 24
}; /* sixteenths of a cell */
enum { SWING_TICKS = 12, FAINT = 90, DIAL_OPACITY = 200 };

static struct point next_square(const struct game *game, struct point at, enum direction way)
{
    return board_neighbour(&game->board, at, way, game->rules.edges == EDGES_WRAP);
}

/* The squares between two parts of a snake, or 0 if a gate parts them. */
static int count_between(const struct game *game, struct point at, struct point to,
                         enum direction way)
{
    for (int count = 0; count < BOARD_MAX; count++) {
        at = next_square(game, at, way);
        if (point_equal(at, to))
            return count;
        if (!board_contains(&game->board, at) || board_kind(&game->board, at) == SQUARE_GATE)
            break;
    }
    return 0;
}

/* The game has no part of a snake there, so once the partner has moved on it is only a trace. */
static void draw_pass(const struct field *field, int player, struct point at, struct point to)
{
    const struct game *game = field->game;
    enum direction way = board_square(&game->board, at).out;
    for (int left = count_between(game, at, to, way); left > 0; left--) {
        at = next_square(game, at, way);
        if (is_lit(field, at))
            screen_sprite(field->screen, field_cell(field, at), SPRITE_BODY,
                          body_variant(player, way, way, SHAPE_FULL), player_hue(player))
                ->opacity = board_kind(&game->board, at) == SQUARE_SNAKE ? OPAQUE : FAINT;
    }
}

void draw_passes(const struct field *field)
{
    const struct game *game = field->game;
    if (game->rules.teams == TEAMS_NONE || is_terminal(field->screen))
        return;
    for (int player = 0; player < game->snake_count; player++) {
        const struct snake *snake = &game->snakes[player];
        for (int i = 1; i < snake->length && snake->fate == FATE_ALIVE; i++)
            if (point_distance(snake_part(snake, i), snake_part(snake, i - 1)) > 1)
                draw_pass(field, player, snake_part(snake, i), snake_part(snake, i - 1));
    }
}

/* Clockwise from up. */
static int eighths_towards(int dx, int dy)
{
    static const int EIGHTHS[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
    int across = max_int(dx, -dx), down = max_int(dy, -dy);
    int column = 5 * across < 2 * down ? 0 : clamp_int(dx, -1, 1);
    int row = 5 * down < 2 * across ? 0 : clamp_int(dy, -1, 1);
    return EIGHTHS[row + 1][column + 1];
}

static struct rect pointer_box(const struct field *field, struct point at, int dx, int dy)
{
    return field_box(field, at, dx, dy, is_terminal(field->screen) ? 16 : POINTER_SIZE);
}

void draw_way(const struct field *field, struct point from, struct point to, int player)
{
    int dx = from.column - to.column, dy = from.row - to.row;
    int length = 16 * max_int(max_int(dx, -dx), max_int(dy, -dy));
    int grain = is_terminal(field->screen) ? 16 : 1;
    for (int along = POINTER_GAP; along < length; along += POINTER_GAP) {
        struct rect box = pointer_box(field, to, 16 * dx * along / length / grain * grain,
                                      16 * dy * along / length / grain * grain);
        if (field_is_clear(field, box))
            screen_sprite(field->screen, box, SPRITE_POINTER,
                          8 * player + eighths_towards(-dx, -dy), player_hue(player));
    }
}

void draw_dial(const struct field *field, struct rect around, int left, int whole)
{
    struct rect size = field_box(field, point_at(0, 0), 0, 0, DIAL_SIZE);
    struct rect box = rect_centred(around, size.width, size.height);
    screen_sprite(field->screen, box, SPRITE_DISC, 0, HUE_NIGHT)->opacity = DIAL_OPACITY;
    screen_sprite(field->screen, box, SPRITE_DIAL, (left * DIAL_STEPS + whole - 1) / whole,
                  4 * left <= whole ? HUE_ORANGE : HUE_WHITE);
}

static struct rect bell_box(const struct field *field, struct point at)
{
    return field_box(field, at, 0, 0, is_terminal(field->screen) ? 16 : BELL_SIZE);
}

/* A terminal has no dial, so it counts the seconds beside the bell. */
static void draw_seconds(const struct field *field, struct point at, enum hue hue)
{
    const struct game *game = field->game;
    int seconds = 1 + game->bells.left * game_period(game) / SECONDS(PROGRESS_PER_TICK);
    if (board_is_bare(&game->board, point_step(at, RIGHT)))
        draw_label(field->screen, field_cell(field, point_step(at, RIGHT)), ALIGN_LEFT, hue,
                   FORMAT("%d", seconds));
}

/* Once one has rung, arrowheads hurry the other player to the second. */
void draw_bells(const struct field *field)
{
    static const int SWINGS[] = {0, 1, 0, 2};
    const struct game *game = field->game;
    const struct bells *bells = &game->bells;
    int frame = field->screen->plain ? 0 : SWINGS[game->ticks / SWING_TICKS % COUNT_OF(SWINGS)];
    if (bells->left == 0 || game->outcome != OUTCOME_PLAYING)
        return;
    for (int i = 0; i < COUNT_OF(bells->at); i++) {
        struct point at = bells->at[i];
        if (bells->rung & 1U << i)
            continue;
        if (bells->rung && game->snakes[i].fate == FATE_ALIVE)
            draw_way(field, snake_head(&game->snakes[i]), at, i);
        if (is_terminal(field->screen))
            draw_seconds(field, at, player_hue(i));
        draw_dial(field, field_cell(field, at), bells->left, BELL_STEPS);
        screen_sprite(field->screen, bell_box(field, at), SPRITE_BELL, owned_variant(i, frame),
                      player_hue(i));
    }
}

void draw_partner_pictures(const struct field *field, int part, int of)
{
    const struct game *game = field->game;
    if (game->rules.teams == TEAMS_NONE && !game->rules.bells)
        return;
    for (int i = part; i < 8 * game->snake_count; i += of)
        screen_sprite(field->screen, pointer_box(field, point_at(1, 1), 0, 0), SPRITE_POINTER, i,
                      HUE_WHITE);
    for (int i = 0; i < DIAL_STEPS; i++)
        if (i * of / DIAL_STEPS == part)
            draw_dial(field, field->first_cell, i + 1, DIAL_STEPS);
    for (int i = part; i < 2 * BELL_FRAMES && game->rules.bells; i += of)
        screen_sprite(field->screen, bell_box(field, point_at(1, 1)), SPRITE_BELL,
                      owned_variant(i % 2, i / 2), HUE_WHITE);
}

#include "snakes.h"

#include "badges.h"
#include "field.h"
#include "scenery.h"
#include "widgets.h"

enum { WHOLE = 256 /* of a step */, ASHEN_AFTER = 8, ASHEN_TICKS = 24 };

enum { STREAKS = 2, STREAK_SIZE = 22 /* sixteenths of a cell */ };

enum {
    COARSE_SHAPES = 12, /* beyond this one a step changes a tail by less than a pixel */
    UNDER_HEAD =
        WHOLE * 5 / 16, /* from its middle backwards, a head hides the whole width of a body */
};

/* A head on its way from one square to the next, which need not be beside it. */
struct head {
    struct rect from, to;
    enum direction was, leaving, heading, look;
    int glide, skin;
    enum face face;
};

static struct rect ahead_of(struct rect cell, enum direction direction, int share)
{
    return rect_moved(cell, direction_dx(direction) * cell.width * share / WHOLE,
                      direction_dy(direction) * cell.height * share / WHOLE);
}

/* Leaves out what is more than `share` of a cell past the cell's middle. */
static void clip_past(struct draw_command *command, struct rect cell, enum direction direction,
                      int share)
{
    struct rect line = rect_centred(cell, 0, 0);
    struct rect kept = rect_inset(line, -2 * cell.width, -2 * cell.height);
    kept = rect_moved(kept, direction_dx(direction) * (cell.width * share / WHOLE - 2 * cell.width),
                      direction_dy(direction) * (cell.height * share / WHOLE - 2 * cell.height));
    command->clip = rect_intersection(command->clip, kept);
}

static struct draw_command *draw_piece(struct screen *screen, struct rect cell, int skin,
                                       enum direction in, enum direction out, int shape)
{
    in = in == direction_opposite(out) ? out : in;
    return screen_sprite(screen, cell, SPRITE_BODY, body_variant(skin, in, out, shape),
                         player_hue(skin));
}

/* The steps between two shapes that are drawn. */
static int shape_stride(int shape, int stride)
{
    return shape > COARSE_SHAPES ? 2 * stride : stride;
}

/* The shape of the piece that is so many from the tail, whose tip lags by so many steps. */
static int shape_of(int from_tail, int lag, int stride, bool fed)
{
    int shape = (from_tail + 1) * TAIL_STEPS + lag;
    shape += wrap_int(-shape, shape_stride(shape, stride));
    return shape < SHAPE_FULL ? shape : fed && from_tail > 1 ? SHAPE_FED : SHAPE_FULL;
}

static int angle_of(const struct head *head)
{
    int turn = wrap_int((int)head->leaving - (int)head->was + 1, DIRECTION_COUNT) - 1;
    int steps_left = max_int(STEPS_A_TURN - 1 - head->glide * 2 * STEPS_A_TURN / WHOLE, 0);
    return wrap_int((int)head->heading * STEPS_A_TURN - turn % 2 * steps_left, HEAD_ANGLES);
}

/* Where the squares are apart, the head leaves the one and enters the other at once. */
static void draw_head(struct screen *screen, const struct head *head)
{
    struct rect next = ahead_of(head->from, head->leaving, WHOLE);
    bool apart = (next.x != head->to.x || next.y != head->to.y) && head->glide < WHOLE;
    for (int leaves = apart; leaves >= 0; leaves--) {
        struct rect box = leaves ? ahead_of(head->from, head->leaving, head->glide)
                                 : ahead_of(head->to, head->heading, head->glide - WHOLE);
        int angle = leaves ? (int)head->leaving * STEPS_A_TURN : angle_of(head);
        struct draw_command *parts[2];
        parts[0] = screen_sprite(
            screen, box, SPRITE_HEAD,
            head_variant(head->skin, angle, (int)(angle % STEPS_A_TURN ? FACE_CALM : head->face)),
            player_hue(head->skin));
        parts[1] = screen_sprite(screen, box, SPRITE_PUPILS,
                                 head_variant(0, angle, (int)head->look), HUE_NIGHT);
        for (int i = 0; i < COUNT_OF(parts) && apart; i++)
            clip_past(parts[i], leaves ? head->from : head->to,
                      leaves ? head->leaving : direction_opposite(head->heading), WHOLE / 2);
    }
}

/* The neck, and the body in the head's own square, end beneath the head. */
static void draw_front(struct screen *screen, const struct head *head, int neck, int throat)
{
    bool straight = head->was == head->leaving;
    int end = head->glide + (straight ? -UNDER_HEAD : WHOLE / 8);
    if (neck >= 0) {
        struct draw_command *piece =
            draw_piece(screen, head->from, head->skin, head->was, head->leaving, neck);
        if (end < WHOLE / 2 && !is_terminal(screen))
            clip_past(piece, head->from, head->leaving, end);
    }
    if (end > WHOLE / 2)
        clip_past(draw_piece(screen, head->to, head->skin, head->heading, head->heading, throat),
                  head->to, head->heading, min_int(end - WHOLE, 0));
}

static int glide_of(const struct field *field, const struct snake *snake)
{
    const struct game *game = field->game;
    if (game->steps == 0 || snake->fate != FATE_ALIVE || game->outcome != OUTCOME_PLAYING ||
        snake->stalled || is_terminal(field->screen))
        return WHOLE;
    if (game->rules.spirits && snake->length == 1 && snake->safe > 0) /* it has just come back */
        return WHOLE;
    int period = game_period(game), progress = game->progress + PROGRESS_PER_TICK;
    /* In a dash it moves in the middle of a step too. */
    if (snake->half_stepped)
        return clamp_int((2 * progress - period) * WHOLE / period, 0, WHOLE);
    return min_int(progress * (snake->dash > 0 ? 2 : 1) * WHOLE / period, WHOLE);
}

/* In company, tails move in coarser steps, which halves the pictures to keep. */
static int tail_stride(const struct game *game)
{
    return game->snake_count > 1 ? 2 : 1;
}

static bool is_fruit(enum square_kind kind)
{
    return square_has(kind, TRAIT_FRUIT);
}

static struct head head_of(const struct field *field, int player, int skin)
{
    const struct board *board = &field->game->board;
    const struct snake *snake = &field->game->snakes[player];
    struct point at = snake_head(snake), neck = snake_part(snake, snake->length > 1);
    struct square behind = board_square(board, neck);
    /* The eyes follow the last queued turn at once, so a press shows before the step comes. */
    struct head head = {
        field_cell(field, neck), field_cell(field, at),  behind.in, behind.out, snake->heading,
        snake_intent(snake),     glide_of(field, snake), skin,      FACE_CALM};
    if (snake->fate != FATE_ALIVE && !point_equal(at, snake->died_at)) /* it is turning to fruit */
        head.heading = board_square(board, at).in;
    if (snake->length == 1) {
        head.was = head.leaving = head.heading;
        head.from = ahead_of(head.to, head.heading, -WHOLE);
    }
    if (board_square(board, at).fed)
        head.face = head.glide < WHOLE * 5 / 8 ? FACE_BITING : FACE_GULPING;
    else if (is_fruit(board_kind(board, point_step(at, snake->heading))))
        head.face = FACE_BITING;
    else if (behind.fed && head.glide < WHOLE / 2)
        head.face = FACE_GULPING;
    return head;
}

int ashen_length(const struct snake *snake, int dead_for)
{
    if (snake->fate == FATE_ALIVE)
        return 0;
    return clamp_int(dead_for - ASHEN_AFTER, 0, ASHEN_TICKS) * snake->length / ASHEN_TICKS;
}

/* The game has no part of a snake beneath a bridge, but the eye expects one. */
static void draw_under_bridges(const struct field *field, int skin, struct point at,
                               enum direction way)
{
    const struct board *board = &field->game->board;
    for (at = point_step(at, way); board_kind(board, at) == SQUARE_BRIDGE && is_lit(field, at);
         at = point_step(at, way)) {
        draw_piece(field->screen, field_cell(field, at), skin, way, way, SHAPE_FULL);
        screen_sprite(field->screen, field_cell(field, at), SPRITE_BRIDGE,
                      scenery_variant((int)field->world, 0), HUE_BROWN);
    }
}

static void draw_body(const struct field *field, int player, int lag, int ashen)
{
    const struct game *game = field->game;
    const struct snake *snake = &game->snakes[player];
    int stride = tail_stride(game);
    if (lag > 0 && is_lit(field, snake->left_at))
        draw_piece(field->screen, field_cell(field, snake->left_at), player, snake->left.in,
                   snake->left.out, lag);
    for (int i = snake->length - 1; i >= 2; i--) {
        struct point at = snake_part(snake, i);
        struct square square = board_square(&game->board, at);
        if (field->dark && !is_lit(field, at))
            continue;
        draw_piece(field->screen, field_cell(field, at), i < ashen ? SKIN_ASHEN : player, square.in,
                   square.out, shape_of(snake->length - 1 - i, lag, stride, square.fed));
        if (square.gap)
            screen_sprite(field->screen, field_cell(field, at), SPRITE_HOOP, square.in % 2,
                          HUE_WHITE);
        if (game->board.count[SQUARE_BRIDGE] > 0)
            draw_under_bridges(field, i < ashen ? SKIN_ASHEN : player, at, square.out);
    }
}

static void draw_tongue(const struct field *field, int player, const struct head *head)
{
    const struct game *game = field->game;
    struct point next = point_step(snake_head(&game->snakes[player]), head->heading);
    if (head->face == FACE_CALM && head->was == head->heading && !field->screen->plain &&
        (game->ticks + 37 * player) % SECONDS(3) > SECONDS(3) - 16 &&
        board_kind(&game->board, next) == SQUARE_FLOOR)
        screen_sprite(field->screen, ahead_of(head->to, head->heading, head->glide), SPRITE_TONGUE,
                      head_variant(0, (int)head->heading * STEPS_A_TURN, 0), HUE_RED);
}

/* Speed lines beside the neck. */
static void draw_streaks(const struct field *field, const struct snake *snake)
{
    for (int i = 1; i <= STREAKS && i < snake->length && snake->dash > 0; i++)
        screen_sprite(field->screen, field_box(field, snake_part(snake, i), 0, 0, STREAK_SIZE),
                      SPRITE_STREAK, board_square(&field->game->board, snake_part(snake, i)).out,
                      field_has_pale_floor(field) ? HUE_BLUE : HUE_WHITE);
}

void draw_snake_halo(const struct field *field, int player)
{
    const struct snake *snake = &field->game->snakes[player];
    if (!field->game->rules.spirits || snake->fate != FATE_ALIVE || snake->safe == 0)
        return;
    struct head head = head_of(field, player, player);
    draw_halo(field, ahead_of(head.to, head.heading, head.glide - WHOLE), snake->safe);
}

void draw_snake(const struct field *field, int player, int dead_for)
{
    const struct game *game = field->game;
    const struct snake *snake = &game->snakes[player];
    if (snake->length == 0)
        return;
    bool ripens = game->rules.dead_fruit && game->outcome == OUTCOME_PLAYING;
    int ashen = ripens ? 0 : ashen_length(snake, dead_for), stride = tail_stride(game);
    struct head head = head_of(field, player, ashen > 1 ? SKIN_ASHEN : player);
    bool tail_moves = snake->left.kind == SQUARE_SNAKE;
    int lag = tail_moves ? (WHOLE - head.glide) * TAIL_STEPS / WHOLE / stride * stride : 0;
    bool fed = board_square(&game->board, snake_part(snake, snake->length > 1)).fed;
    draw_streaks(field, snake);
    draw_body(field, player, lag, ashen);
    if (snake->length > 1 && head.glide > WHOLE / 4)
        draw_under_bridges(field, head.skin, snake_part(snake, 1), head.leaving);
    draw_front(field->screen, &head,
               snake->length > 1 ? shape_of(snake->length - 2, lag, stride, fed) : -1,
               shape_of(snake->length - 1, lag, stride, false));
    if (snake->fate != FATE_ALIVE) {
        screen_sprite(field->screen, head.to, SPRITE_DEAD_HEAD,
                      head_variant(player, (int)head.heading * STEPS_A_TURN, 0),
                      player_hue(player));
        return;
    }
    /* The game has eaten the apple, but the mouth has yet to reach it. */
    if (board_square(&game->board, snake_head(snake)).fed && head.face == FACE_BITING)
        screen_sprite(field->screen, head.to, SPRITE_APPLE, 0, HUE_RED);
    draw_powers(field, snake, ahead_of(head.to, head.heading, head.glide - WHOLE));
    draw_badges(field, player, ahead_of(head.from, head.was, head.glide - WHOLE));
    draw_tongue(field, player, &head);
    draw_head(field->screen, &head);
}

struct picker {
    const struct field *field;
    int number, part, of;
};

static void offer(struct picker *picker, enum sprite sprite, int variant)
{
    if (picker->number++ % picker->of == picker->part)
        screen_sprite(picker->field->screen, picker->field->first_cell, sprite, variant, HUE_GREEN);
}

static void offer_pieces(struct picker *picker, int skin, int stride)
{
    for (int shape = stride; shape < SHAPE_COUNT; shape++)
        for (enum direction in = UP; in < DIRECTION_COUNT; in++)
            for (int turn = -1;
                 turn <= 1 && (shape % shape_stride(shape, stride) == 0 || shape >= SHAPE_FULL);
                 turn++)
                offer(picker, SPRITE_BODY, body_variant(skin, in, direction_turn(in, turn), shape));
}

void draw_snake_pictures(const struct field *field, int part, int of)
{
    const struct game *game = field->game;
    struct picker picker = {field, 0, part, of};
    for (int skin = 0; skin < game->snake_count; skin++) {
        offer_pieces(&picker, skin, tail_stride(game));
        for (int i = 0; i < HEAD_ANGLES * FACE_COUNT; i++)
            if (i % FACE_COUNT == FACE_CALM || i / FACE_COUNT % STEPS_A_TURN == 0)
                offer(&picker, SPRITE_HEAD, head_variant(skin, i / FACE_COUNT, i % FACE_COUNT));
        for (int angle = 0; angle < HEAD_ANGLES; angle += STEPS_A_TURN)
            offer(&picker, SPRITE_DEAD_HEAD, head_variant(skin, angle, 0));
    }
    /* A lone snake's death ends play. */
    if (game->snake_count > 1 && !game->rules.dead_fruit)
        offer_pieces(&picker, SKIN_ASHEN, TAIL_STEPS);
    if (part < DIRECTION_COUNT && game->rules.dash)
        screen_sprite(field->screen, field_box(field, point_at(1, 1), 0, 0, STREAK_SIZE),
                      SPRITE_STREAK, part, HUE_WHITE);
    for (int i = 0; i < 2 && game->rules.gaps; i++)
        offer(&picker, SPRITE_HOOP, i);
    draw_badge_pictures(field, part, of);
    for (int i = 0; i < HEAD_ANGLES * DIRECTION_COUNT; i++)
        offer(&picker, SPRITE_PUPILS, head_variant(0, i / DIRECTION_COUNT, i % DIRECTION_COUNT));
    for (int angle = 0; angle < HEAD_ANGLES; angle += STEPS_A_TURN)
        offer(&picker, SPRITE_TONGUE, head_variant(0, angle, 0));
}

static enum direction move_of(const struct snake_path *path, int index)
{
    int count = (int)span_of(path->moves).length;
    return (enum direction)direction_of_letter(path->moves[max_int(index, 0) % count]);
}

void draw_snake_path(struct screen *screen, const struct snake_path *path)
{
    int last = max_int((path->travelled + 15) / 16, 1), tail = max_int(last + 1 - path->length, 0);
    int glide = is_terminal(screen) ? WHOLE : WHOLE - (16 * last - path->travelled) * WHOLE / 16;
    int lag = tail > 0 ? (WHOLE - glide) * TAIL_STEPS / WHOLE : 0;
    struct rect cell = path->start;
    for (int i = 0; i < last - 1; cell = ahead_of(cell, move_of(path, i++), WHOLE))
        if (i >= tail - (lag > 0))
            draw_piece(screen, cell, path->skin, move_of(path, i - 1), move_of(path, i),
                       shape_of(i - tail, lag, 1, false));
    enum direction heading = move_of(path, last - 1);
    struct head head = {cell,
                        ahead_of(cell, heading, WHOLE),
                        move_of(path, last - 2),
                        heading,
                        heading,
                        heading,
                        glide,
                        path->skin,
                        path->face};
    draw_front(screen, &head, shape_of(last - 1 - tail, lag, 1, false),
               shape_of(last - tail, lag, 1, false));
    draw_head(screen, &head);
}

#include "spirits.h"

#include "particles.h"
#include "partners.h"
#include "snake/screen/wrap.h"
#include "widgets.h"

enum { SPIRIT_SIZE = 24, SIGN_SIZE = 12, FALL = 28 }; /* sixteenths of a cell */
enum { HINT_FROM = 6, HINT_UNTIL = 40 }; /* steps; before that, the crash has its own words */
enum { CRACKED_STEPS = 7, FAINT = 200 };

/* Of the present step, in sixteenths. */
static int share_left(const struct field *field)
{
    const struct game *game = field->game;
    if (game->outcome != OUTCOME_PLAYING || is_terminal(field->screen))
        return 0;
    return max_int(16 - (game->progress + PROGRESS_PER_TICK) * 16 / game_period(game), 0);
}

/* It glides and bobs. Over an edge it jumps, and it stays within the border. */
static struct rect box_of(const struct field *field, const struct spirit *spirit)
{
    if (is_terminal(field->screen))
        return field_cell(field, spirit->at);
    int left = point_distance(spirit->from, spirit->at) == 1 ? share_left(field) : 0;
    int bob = field->screen->plain ? 0 : sine(field->game->ticks % 64) / 128;
    struct rect box = field_box(field, spirit->at, (spirit->from.column - spirit->at.column) * left,
                                (spirit->from.row - spirit->at.row) * left + bob, SPIRIT_SIZE);
    box.x = clamp_int(box.x, field->frame.x, rect_right(field->frame) - box.width);
    box.y = clamp_int(box.y, field->frame.y, rect_bottom(field->frame) - box.height);
    return box;
}

/* The living partner that could revive it, or -1. */
static int helper_of(const struct game *game, int player)
{
    for (int i = 0; i < game->snake_count && game->outcome == OUTCOME_PLAYING; i++)
        if (rules_are_partners(&game->rules, player, i) && game->snakes[i].fate == FATE_ALIVE)
            return i;
    return -1;
}

/* Whatever it flies over, so that the sign does not flicker. */
static bool has_egg_ready(const struct game *game, int player)
{
    return game_can_lay(game, player) ||
           (game->outcome == OUTCOME_PLAYING && game->rules.teams != TEAMS_TOGETHER &&
            game->snakes[player].spirit.egg == EGG_NONE);
}

static struct rect sign_box(const struct field *field, struct rect spirit, int dx, int dy)
{
    struct rect size = field_box(field, point_at(0, 0), 0, 0, SIGN_SIZE);
    return rect_centred(rect_moved(spirit, dx * spirit.width / 16, dy * spirit.height / 16),
                        size.width, size.height);
}

static void draw_spirit(const struct field *field, int player, struct rect box, bool faint)
{
    const struct game *game = field->game;
    const struct spirit *spirit = &game->snakes[player].spirit;
    struct screen *screen = field->screen;
    bool helped = helper_of(game, player) >= 0;
    if (helped && spirit->age < SPIRIT_WAIT)
        draw_dial(field, box, SPIRIT_WAIT - spirit->age, SPIRIT_WAIT);
    screen_sprite(screen, box, SPRITE_SPIRIT, owned_variant(player, (int)spirit->heading),
                  player_hue(player))
        ->opacity = faint ? FAINT : OPAQUE;
    if (is_terminal(screen))
        return;
    if (has_egg_ready(game, player))
        screen_sprite(screen, sign_box(field, box, 7, 4), SPRITE_EGG, owned_variant(player, 0),
                      player_hue(player));
    if (helped && spirit->age >= SPIRIT_WAIT)
        screen_sprite(screen, sign_box(field, box, -7, -6), SPRITE_HEART, 0, HUE_PINK);
}

/* It comes out once the crash has been seen. */
static bool is_out(const struct game *game, int player)
{
    return game_is_spirit(game, player) && game->snakes[player].spirit.age > 0;
}

/* With its signs and its dial. */
static bool is_clear(const struct field *field, struct rect box)
{
    int margin = is_terminal(field->screen) ? 0 : box.width / 4;
    return field_is_clear(field, rect_inset(box, -margin, -margin));
}

static void draw_falling_egg(const struct field *field, int player)
{
    const struct spirit *spirit = &field->game->snakes[player].spirit;
    int whole = 16 * EGG_FALL_STEPS,
        fallen = whole - 16 * (spirit->egg_left - 1) - share_left(field);
    struct rect box = field_box(field, spirit->egg_at, 0,
                                FALL * fallen * fallen / (whole * whole) - FALL, SIGN_SIZE);
    if (!is_terminal(field->screen) && field_is_clear(field, box))
        screen_sprite(field->screen, box, SPRITE_EGG, owned_variant(player, 0), player_hue(player));
}

void draw_spirits_below(const struct field *field)
{
    const struct game *game = field->game;
    for (int i = 0; i < game->snake_count; i++) {
        if (!is_out(game, i))
            continue;
        const struct spirit *spirit = &game->snakes[i].spirit;
        struct rect box = box_of(field, spirit);
        int helper = helper_of(game, i);
        if (spirit->egg == EGG_FALLING)
            screen_sprite(field->screen, field_cell(field, spirit->egg_at), SPRITE_LANDING,
                          owned_variant(i, 0), player_hue(i));
        if (helper >= 0 && spirit->age >= SPIRIT_WAIT)
            draw_way(field, snake_head(&game->snakes[helper]), spirit->at, i);
        if (!is_clear(field, box))
            draw_spirit(field, i, box, true);
    }
}

void draw_spirits_above(const struct field *field)
{
    for (int i = 0; i < field->game->snake_count; i++) {
        if (!is_out(field->game, i))
            continue;
        const struct spirit *spirit = &field->game->snakes[i].spirit;
        struct rect box = box_of(field, spirit);
        if (spirit->egg == EGG_FALLING)
            draw_falling_egg(field, i);
        if (is_clear(field, box))
            draw_spirit(field, i, box, false);
    }
}

void draw_egg(const struct field *field, struct point at)
{
    int owner = board_square(&field->game->board, at).owner;
    bool cracked = field->game->snakes[owner].spirit.egg_left <= CRACKED_STEPS;
    screen_sprite(field->screen, field_cell(field, at), SPRITE_EGG, owned_variant(owner, cracked),
                  player_hue(owner));
}

/* Words that followed the spirit would flash, and be hard to read. */
bool draw_spirit_hint(const struct field *field, int player, const char *text)
{
    struct screen *screen = field->screen;
    const struct spirit *spirit = &field->game->snakes[player].spirit;
    bool is_new = spirit->age >= HINT_FROM && spirit->age < HINT_UNTIL && spirit->egg == EGG_NONE;
    if (is_terminal(screen) || !(is_new || screen->preloading))
        return false;
    int size = max_int(field->first_cell.height * 14 / 16, 9);
    int width = screen_across(screen, size * (2 * text_columns(text) + 1) / 3);
    struct rect room = field->frame, box = rect_cut_bottom(&room, size * 4 / 3);
    box = rect_centred(box, min_int(width, box.width), box.height);
    if (screen->preloading || field_is_clear(field, box))
        screen_text(screen, box, size, ALIGN_CENTRE, player_hue(player), text)->outlined = true;
    return true;
}

void draw_spirit_pictures(const struct field *field, int part, int of)
{
    struct screen *screen = field->screen;
    struct rect cell = field->first_cell, box = box_of(field, &(struct spirit){0});
    for (int i = part; field->game->rules.spirits && i < field->game->snake_count * DIRECTION_COUNT;
         i += of) {
        int player = i / DIRECTION_COUNT;
        screen_sprite(screen, box, SPRITE_SPIRIT, owned_variant(player, i % DIRECTION_COUNT),
                      HUE_WHITE);
        screen_sprite(screen, sign_box(field, box, 0, 0), SPRITE_HEART, 0, HUE_PINK);
        if (field->game->rules.teams == TEAMS_TOGETHER)
            continue;
        screen_sprite(screen, sign_box(field, box, 0, 0), SPRITE_EGG, player, HUE_WHITE);
        screen_sprite(screen, cell, SPRITE_EGG, owned_variant(player, i % 2), HUE_WHITE);
        screen_sprite(screen, cell, SPRITE_LANDING, player, HUE_WHITE);
    }
}

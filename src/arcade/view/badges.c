#include "badges.h"

#include "field.h"
#include "widgets.h"

enum { SHIELD_SIZE = 22, POWER_SIZE = 26, HALO_SIZE = 34 }; /* sixteenths of a cell */
enum { FADING_STEPS = 5 };

static void draw_aura(const struct field *field, struct rect head, int size, enum hue hue)
{
    screen_sprite(field->screen,
                  rect_centred(head, head.width * size / 16, head.height * size / 16), SPRITE_RING,
                  0, hue);
}

void draw_halo(const struct field *field, struct rect head, int steps_left)
{
    struct rect box = rect_centred(head, head.width * HALO_SIZE / 16, head.height * HALO_SIZE / 16);
    screen_sprite(field->screen, box, SPRITE_HALO, 0, HUE_WHITE)->opacity =
        (uint8_t)(min_int(steps_left, FADING_STEPS) * OPAQUE / FADING_STEPS);
}

/* It would win a head-on with any rival. */
static bool is_longest(const struct game *game, int player)
{
    int rivals = 0;
    if (game->rules.head_on != HEAD_ON_LONGER || game->outcome != OUTCOME_PLAYING)
        return false;
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].fate == FATE_ALIVE && !(game_side_of(game, player) & 1U << i))
            rivals = max_int(rivals, game->snakes[i].length);
    return rivals > 0 && game->snakes[player].length > rivals;
}

/* The crown is worn on the back of the head, so that it covers neither the face nor the way. */
void draw_badges(const struct field *field, int player, struct rect neck)
{
    const struct snake *snake = &field->game->snakes[player];
    struct screen *screen = field->screen;
    if (field->game->rules.teams == TEAMS_PAIRS && snake->length > 2)
        screen_sprite(screen, field_cell(field, snake_part(snake, 2 + (snake->length > 4))),
                      SPRITE_TEAM, player / 2, player_hue(player));
    if (is_longest(field->game, player))
        screen_sprite(screen, neck, SPRITE_LEADER, 0, HUE_YELLOW);
}

/* A power-up that is running out blinks, slowly. */
void draw_powers(const struct field *field, const struct snake *snake, struct rect box)
{
    if (snake->shield)
        draw_aura(field, box, SHIELD_SIZE, HUE_BLUE);
    if (snake->power != SQUARE_FLOOR &&
        (snake->power_left > POWER_STEPS / 4 || blink(2 * field->game->ticks % SECONDS(1))))
        draw_aura(field, box, POWER_SIZE, ITEM_LOOKS[snake->power].hue);
}

void draw_badge_pictures(const struct field *field, int part, int of)
{
    const struct rules *rules = &field->game->rules;
    if (part < 2 && rules->teams == TEAMS_PAIRS)
        screen_sprite(field->screen, field->first_cell, SPRITE_TEAM, part, HUE_WHITE);
    if (part == of / 4 && rules->head_on == HEAD_ON_LONGER)
        screen_sprite(field->screen, field->first_cell, SPRITE_LEADER, 0, HUE_YELLOW);
    if (part == of * 2 / 3 && rules->spirits)
        draw_halo(field, field->first_cell, 1);
    if (part == of - 1 && (rules->power_ups || rules->bells)) {
        draw_aura(field, field->first_cell, SHIELD_SIZE, HUE_BLUE);
        draw_aura(field, field->first_cell, POWER_SIZE, HUE_BLUE);
    }
}

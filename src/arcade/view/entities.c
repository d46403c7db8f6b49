#include "entities.h"

#include "particles.h"
#include "scenery.h"
#include "widgets.h"

enum {
    LANE = 12,        /* squares of a scorpion's charge */
    WAKING_STEPS = 8, /* the last of a boss's stun, in which it stirs */
    GLIDE_STRIDE = 2, /* ticks; a boss is too large to paint in every frame */
    FAINT = 110,
};

static const enum hue HUES[ENEMY_KINDS] = {HUE_RED, HUE_ORANGE, HUE_WHITE, HUE_ORANGE, HUE_PINK};

enum sprite enemy_sprite(enum entity_kind kind)
{
    return (enum sprite)(SPRITE_BEETLE + kind);
}

static int eighths_of(const struct entity *enemy)
{
    return 2 * (int)enemy->heading + (enemy->kind == ENTITY_PENGUIN);
}

static void draw_chevron(const struct field *field, struct point at, int eighths)
{
    if (board_contains(&field->game->board, at) && is_lit(field, at))
        screen_sprite(field->screen, field_cell(field, at), SPRITE_CHEVRON, eighths,
                      field_has_pale_floor(field) || is_terminal(field->screen) ? HUE_RED
                                                                                : HUE_WHITE);
}

static struct rect box_of(const struct field *field, const struct entity *entity)
{
    return field_box(field, entity->at, 0, 0, entity->boss ? 48 : 16);
}

static void draw_marks(const struct field *field, const struct entity *enemy)
{
    const struct game *game = field->game;
    struct point at = enemy->at;
    bool charges = enemy->state == ENTITY_AIMING || enemy->state == ENTITY_CHARGING;
    int length = charges ? LANE - enemy->run : !point_equal(enemy->next, enemy->at);
    for (int i = 0; i < length && entity_fits(game, enemy, entity_ahead(game, enemy, at)); i++) {
        at = entity_ahead(game, enemy, at);
        draw_chevron(field, enemy->boss ? entity_ahead(game, enemy, at) : at, eighths_of(enemy));
    }
}

void draw_entity_marks(const struct field *field)
{
    const struct game *game = field->game;
    for (const struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++)
        if (entity_is_enemy(entity) && entity_is_present(entity) &&
            game->outcome == OUTCOME_PLAYING)
            draw_marks(field, entity);
}

/* It glides in the step after its move, and then rests. Over an edge it jumps. */
static struct rect glided(const struct field *field, const struct entity *entity)
{
    const struct game *game = field->game;
    struct rect box = box_of(field, entity);
    int dx = entity->from.column - entity->at.column, dy = entity->from.row - entity->at.row;
    int period = game_period(game), stride = PROGRESS_PER_TICK * (entity->boss ? GLIDE_STRIDE : 1);
    int left = max_int(period - (game->progress / stride + 1) * stride, 0);
    if (game->outcome != OUTCOME_PLAYING || is_terminal(field->screen) ||
        point_distance(entity->from, entity->at) > 2)
        return box;
    return rect_moved(box, dx * field->first_cell.width * left / period,
                      dy * field->first_cell.height * left / period);
}

static enum mood mood_of(const struct game *game, const struct entity *enemy)
{
    if (enemy->state == ENTITY_STUNNED)
        return enemy->wait < WAKING_STEPS && enemy->wait / 2 % 2 ? MOOD_ANGRY : MOOD_STUNNED;
    if (!enemy->boss &&
        (game_has_power(game, SQUARE_SNOWFLAKE) || game_has_power(game, SQUARE_CHILLI)))
        return MOOD_STUNNED;
    return enemy->state >= ENTITY_AIMING || (enemy->boss && game_boss_is_angry(game)) ? MOOD_ANGRY
                                                                                      : MOOD_CALM;
}

/* A boss has one frame, since its pictures are nine times as much to keep. */
static int variant_of(const struct entity *enemy, enum mood mood)
{
    bool still = enemy->boss || mood == MOOD_STUNNED;
    return enemy_variant(mood == MOOD_STUNNED ? DOWN : enemy->heading, still ? 0 : enemy->run & 1,
                         mood, enemy->boss);
}

static void draw_dizziness(const struct field *field, const struct entity *boss)
{
    for (int i = 0; i < 4 && !field->screen->plain; i++) {
        int angle = field->game->ticks / 2 * 2 % 64 + i * 16;
        screen_sprite(
            field->screen,
            field_box(field, boss->at, sine(angle) * 22 / 256, sine(angle + 16) * 7 / 256 - 22, 12),
            SPRITE_STAR, 0, HUE_YELLOW);
    }
}

static bool has_just_hit_boss(const struct game *game)
{
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].kind == BOARD_BOSS_HIT)
            return true;
    return false;
}

/* A boss is small inside an empty ring, which waits for a tick after a hit. A faint one of full
 * size, or one in the same frame as the hit's burst, is too much to paint. */
static void draw_arrival(const struct field *field, const struct entity *enemy, enum mood mood)
{
    struct entity small = *enemy;
    small.boss = false;
    if (enemy->boss && has_just_hit_boss(field->game))
        return;
    screen_sprite(field->screen, box_of(field, enemy), SPRITE_RING, enemy->boss, HUE_RED);
    screen_sprite(field->screen, box_of(field, &small), enemy_sprite(enemy->kind),
                  variant_of(&small, enemy->boss ? MOOD_CALM : mood), HUE_GREY)
        ->opacity = FAINT;
}

static void draw_enemy(const struct field *field, const struct entity *enemy)
{
    struct screen *screen = field->screen;
    enum mood mood = mood_of(field->game, enemy);
    enum hue hue = mood == MOOD_STUNNED ? HUE_CYAN : HUES[enemy->kind];
    struct rect box = glided(field, enemy);
    bool arrives = enemy->state == ENTITY_ARRIVING;
    if (is_terminal(screen))
        screen_pattern(screen, box, field->first_cell, enemy_sprite(enemy->kind),
                       variant_of(enemy, mood), arrives ? HUE_GREY : hue);
    else if (arrives)
        draw_arrival(field, enemy, mood);
    else
        screen_sprite(screen, box, enemy_sprite(enemy->kind), variant_of(enemy, mood), hue);
    if (enemy->state == ENTITY_STUNNED)
        draw_dizziness(field, enemy);
}

void draw_entities(const struct field *field)
{
    const struct game *game = field->game;
    /* From the last, so that flames lie beneath the enemy that left them. */
    for (int i = game->entity_count - 1; i >= 0; i--) {
        const struct entity *entity = &game->entities[i];
        if (entity->state < ENTITY_ARRIVING || !is_lit(field, entity->at))
            continue;
        if (entity->kind == ENTITY_FLAME)
            screen_sprite(field->screen, box_of(field, entity), SPRITE_FLAME, entity->wait / 3 % 2,
                          HUE_RED);
        else if (entity->kind == ENTITY_BOX)
            screen_sprite(field->screen, glided(field, entity), SPRITE_BOX, 0, HUE_BROWN);
        else
            draw_enemy(field, entity);
    }
}

static bool may_appear(const struct field *field, enum entity_kind kind, bool boss)
{
    const struct game *game = field->game;
    for (int i = 0; i < game->entity_count; i++)
        if (game->entities[i].kind == kind && (game->entities[i].boss || !boss))
            return true;
    return !boss && game->rules.enemies &&
           ((int)kind == (int)field->world || (int)kind < game->wave / WAVES_A_WORLD);
}

static void draw_picture(const struct field *field, struct entity enemy, enum mood mood)
{
    bool gets_angry = enemy.boss || enemy.kind == ENTITY_SCORPION;
    if (may_appear(field, enemy.kind, enemy.boss) && (mood != MOOD_ANGRY || gets_angry)) {
        screen_sprite(field->screen, box_of(field, &enemy), enemy_sprite(enemy.kind),
                      variant_of(&enemy, mood), HUE_WHITE);
        screen_sprite(field->screen, box_of(field, &enemy), SPRITE_RING, enemy.boss, HUE_RED);
        draw_chevron(field, snake_head(&field->game->snakes[0]), eighths_of(&enemy));
        if (enemy.kind == ENTITY_SALAMANDER)
            screen_sprite(field->screen, field->first_cell, SPRITE_FLAME, enemy.run, HUE_RED);
    }
}

void draw_entity_pictures(const struct field *field, int part, int of)
{
    enum { POSES = DIRECTION_COUNT * ENEMY_FRAMES, LOOKS = 2 * MOOD_COUNT };
    for (int i = part; i < POSES * LOOKS * ENEMY_KINDS; i += of) {
        int pose = i % POSES, look = i / POSES % LOOKS;
        draw_picture(field,
                     (struct entity){.kind = (enum entity_kind)(i / POSES / LOOKS),
                                     .boss = look % 2,
                                     .heading = (enum direction)(pose / ENEMY_FRAMES),
                                     .run = pose % ENEMY_FRAMES},
                     (enum mood)(look / 2));
    }
}

#include "particles.h"

void draw_ring(struct screen *screen, int x, int y, int radius, enum hue hue)
{
    static const int RAYS[][2] = {{10, 0},  {7, 7},   {0, 10},  {-7, 7},
                                  {-10, 0}, {-7, -7}, {0, -10}, {7, -7}};
    for (int i = 0; i < COUNT_OF(RAYS); i++)
        screen_sprite(screen, x * TILE_SIZE + RAYS[i][0] * radius / 10,
                      y * TILE_SIZE + RAYS[i][1] * radius / 10, cell_of(TILE_SPARK, hue));
}

/* It rises from a cell, or from further in where it would leave the board. */
static void draw_float(struct screen *screen, const struct effect *effect, struct area board,
                       enum hue hue, const char *text)
{
    int half = (int)span_of(text).length / 2 + 1;
    int x = clamp_int(board.x + effect->at.column, half, SAFE_COLUMNS - 1 - half);
    int y = max_int(board.y + effect->at.row - 1, 3);
    if (effect->kind == EFFECT_RECORD)
        y = y > 4 ? y - 2 : y + 3; /* clear of the points that made it */
    screen_sprite_text(screen, x * TILE_SIZE + TILE_SIZE / 2, y * TILE_SIZE - effect->age / 3, hue,
                       text);
}

static void draw_effect(struct screen *screen, const struct effect *effect, struct area board)
{
    int x = board.x + effect->at.column, y = board.y + effect->at.row, age = effect->age;
    char memory[12];
    struct buffer points = BUFFER_OF(memory);
    switch (effect->kind) {
    case EFFECT_POINTS:
        buffer_print(&points, "+%d", effect->points);
        if (effect->points > 0)
            draw_float(screen, effect, board, HUE_YELLOW, points.at);
        if (age < 8)
            draw_ring(screen, x, y, 3 + age, HUE_RED);
        break;
    case EFFECT_POISON:
        draw_float(screen, effect, board, HUE_PURPLE, "YUCK");
        break;
    case EFFECT_NEAR_MISS:
        draw_float(screen, effect, board, HUE_CYAN, "PHEW");
        break;
    case EFFECT_RECORD:
        draw_float(screen, effect, board, HUE_GREEN, "RECORD!");
        break;
    case EFFECT_GATE:
    case EFFECT_CRASH:
        if (age < 16)
            draw_ring(screen, x, y, 2 + age, effect->kind == EFFECT_GATE ? HUE_CYAN : HUE_YELLOW);
        break;
    case EFFECT_NONE:
        break;
    }
}

void draw_effects(struct screen *screen, const struct effects *effects, struct area board)
{
    for (int i = 0; i < MAX_EFFECTS; i++)
        draw_effect(screen, &effects->list[i], board);
}

void draw_fireworks(struct screen *screen, int age)
{
    enum { BURSTS = 3, LIFE = 48 };
    static const enum hue HUES[] = {HUE_YELLOW, HUE_PINK, HUE_CYAN, HUE_GREEN, HUE_ORANGE};
    for (int i = 0; i < BURSTS; i++) {
        int time = age % SECONDS(3600) + i * LIFE / BURSTS, phase = time % LIFE;
        struct random random = random_seeded((uint32_t)(time / LIFE * BURSTS + i));
        int x = 3 + random_below(&random, SAFE_COLUMNS - 6);
        int y = 3 + random_below(&random, SAFE_ROWS - 6);
        enum hue hue = HUES[random_below(&random, COUNT_OF(HUES))];
        int radius = phase * (2 * LIFE - phase) / 96;
        draw_ring(screen, x, y, radius, hue);
        draw_ring(screen, x, y, radius / 2, hue);
    }
}

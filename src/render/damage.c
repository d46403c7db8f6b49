#include "snake/render/damage.h"

#include <string.h>

#include "snake/render/grid.h"

/* `count` is from 1 to 64. */
static uint64_t run_of(int first, int count)
{
    return UINT64_MAX >> (64 - count) << first;
}

void damage_all(struct damage *damage, int columns, int rows)
{
    for (int y = 0; y < SCREEN_MAX; y++)
        damage->rows[y] = y < rows ? run_of(0, columns) : 0;
}

static bool mark_cells(struct damage *damage, const struct screen *before,
                       const struct screen *after)
{
    int columns = after->columns;
    bool any = false;
    for (int y = 0; y < after->rows; y++) {
        const struct cell *was = &before->cells[y * columns], *is = &after->cells[y * columns];
        if (memcmp(was, is, (size_t)columns * sizeof *is) == 0)
            continue;
        for (int x = 0; x < columns; x++) {
            if (memcmp(&was[x], &is[x], sizeof *is) != 0 && cell_look(was[x]) != cell_look(is[x])) {
                damage->rows[y] |= run_of(x, 1);
                any = true;
            }
        }
    }
    return any;
}

static bool mark_sprite(struct damage *damage, const struct screen *screen, struct sprite sprite)
{
    int left = max_int(sprite.x, 0), top = max_int(sprite.y, 0);
    int right = min_int(sprite.x + TILE_SIZE, screen->columns * TILE_SIZE) - 1;
    int bottom = min_int(sprite.y + TILE_SIZE, screen->rows * TILE_SIZE) - 1;
    if (left > right || top > bottom)
        return false;
    uint64_t cells = run_of(left / TILE_SIZE, 1) | run_of(right / TILE_SIZE, 1);
    damage->rows[top / TILE_SIZE] |= cells;
    damage->rows[bottom / TILE_SIZE] |= cells;
    return true;
}

static int find_sprite(const struct screen *screen, int from, struct sprite wanted)
{
    for (int i = from; i < screen->sprite_count; i++) {
        const struct sprite *sprite = &screen->sprites[i];
        if (sprite->x == wanted.x && sprite->y == wanted.y &&
            cell_look(sprite->cell) == cell_look(wanted.cell))
            return i;
    }
    return -1;
}

/* Sprites are paired in order, since order decides which covers which. One that comes or goes
 * does not disturb those after it. */
static bool mark_sprites(struct damage *damage, const struct screen *before,
                         const struct screen *after)
{
    bool any = false;
    int next = 0;
    for (int i = 0; i < after->sprite_count; i++) {
        int twin = find_sprite(before, next, after->sprites[i]);
        if (twin < 0) {
            any |= mark_sprite(damage, after, after->sprites[i]);
            continue;
        }
        while (next < twin)
            any |= mark_sprite(damage, after, before->sprites[next++]);
        next++;
    }
    while (next < before->sprite_count)
        any |= mark_sprite(damage, after, before->sprites[next++]);
    return any;
}

bool damage_find(struct damage *damage, const struct screen *before, const struct screen *after)
{
    if (!lighting_equal(before->lighting, after->lighting)) {
        damage_all(damage, after->columns, after->rows);
        return true;
    }
    *damage = (struct damage){0};
    bool cells = mark_cells(damage, before, after);
    return mark_sprites(damage, before, after) || cells;
}

void damage_turn(struct damage *damage, int columns, int rows, int turns)
{
    if (turns == 0)
        return;
    struct damage turned = {0};
    for (int y = 0; y < rows; y++) {
        for (uint64_t left = damage->rows[y]; left; left &= left - 1) {
            struct grid_point from = {__builtin_ctzll(left), y};
            struct grid_point to = grid_rotate(from, columns, rows, turns);
            turned.rows[to.y] |= run_of(to.x, 1);
        }
    }
    *damage = turned;
}

bool damage_take_run(struct damage *damage, int row, int *first, int *count)
{
    uint64_t cells = damage->rows[row];
    if (!cells)
        return false;
    *first = __builtin_ctzll(cells);
    uint64_t clean = ~(cells >> *first);
    *count = clean ? __builtin_ctzll(clean) : 64;
    damage->rows[row] &= ~run_of(*first, *count);
    return true;
}

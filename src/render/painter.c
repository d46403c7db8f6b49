#include "snake/render/painter.h"

#include <errno.h>
#include <stdlib.h>

#include "raster.h"
#include "snake/render/damage.h"
#include "snake/render/grid.h"

struct painter {
    struct raster raster;
    struct atlas atlas;
    struct strip strip;
    bool knows_surface; /* it shows `shown` */
    struct screen shown;
    struct screen fitted; /* stands in for a screen of the wrong size */
};

int painter_open(struct painter **painter, const struct surface *surface, const struct view *view)
{
    struct painter *opened = calloc(1, sizeof *opened);
    if (!opened)
        return -ENOMEM;
    int result = raster_open(&opened->raster, surface, view);
    if (result < 0) {
        free(opened);
        return result;
    }
    opened->atlas.turns = opened->raster.layout.turns;
    *painter = opened;
    return 0;
}

void painter_close(struct painter *painter)
{
    if (!painter)
        return;
    raster_close(&painter->raster);
    free(painter);
}

const struct layout *painter_layout(const struct painter *painter)
{
    return &painter->raster.layout;
}

void painter_forget(struct painter *painter)
{
    painter->knows_surface = false;
}

/* Lines the two safe areas up, so that what matters is kept. */
static void fit(struct screen *fitted, const struct screen *screen, const struct layout *layout)
{
    screen_init(fitted, layout->columns, layout->rows);
    fitted->lighting = screen->lighting;
    for (int y = 0; y < screen->rows; y++)
        for (int x = 0; x < screen->columns; x++)
            screen_put(fitted, x - screen->safe_x, y - screen->safe_y,
                       screen->cells[y * screen->columns + x]);
    for (int i = 0; i < screen->sprite_count; i++) {
        struct sprite sprite = screen->sprites[i];
        screen_sprite(fitted, sprite.x - screen->safe_x * TILE_SIZE,
                      sprite.y - screen->safe_y * TILE_SIZE, sprite.cell);
    }
}

static size_t repair(struct painter *painter, const struct screen *screen, struct damage *damage)
{
    const struct layout *layout = painter_layout(painter);
    struct strip *strip = &painter->strip;
    size_t written = 0;
    damage_turn(damage, layout->columns, layout->rows, layout->turns);
    for (strip->row = 0; strip->row < layout->down; strip->row++) {
        while (damage_take_run(damage, strip->row, &strip->first, &strip->count)) {
            strip_compose(strip, screen, layout, &painter->atlas);
            written += raster_write_strip(&painter->raster, strip);
        }
    }
    return written;
}

size_t painter_show(struct painter *painter, const struct screen *screen)
{
    const struct layout *layout = painter_layout(painter);
    if (screen->columns != layout->columns || screen->rows != layout->rows) {
        fit(&painter->fitted, screen, layout);
        screen = &painter->fitted;
    }

    struct damage damage;
    size_t written = 0;
    if (!painter->knows_surface) {
        damage_all(&damage, layout->columns, layout->rows);
        written = raster_write_border(&painter->raster);
    } else if (!damage_find(&damage, &painter->shown, screen)) {
        return 0;
    }
    if (!painter->knows_surface || !lighting_equal(painter->shown.lighting, screen->lighting))
        raster_light(&painter->raster, screen->lighting);
    written += repair(painter, screen, &damage);
    screen_copy(&painter->shown, screen);
    painter->knows_surface = true;
    return written;
}

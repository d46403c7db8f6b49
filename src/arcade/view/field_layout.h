/* Where a game's board and its gauges go on a screen. The board is as large as can be, and the
 * gauges take what is left: columns beside it, rows above and below it, or else one thin strip. */
#ifndef SNAKE_ARCADE_VIEW_FIELD_LAYOUT_H
#define SNAKE_ARCADE_VIEW_FIELD_LAYOUT_H

#include "snake/game/game.h"
#include "snake/screen/screen.h"

/* The old world stays for so many ticks of an interlude, while the art of the new is got ready. */
enum { INTERLUDE_PRELOAD = 72 };

enum hud_shape { HUD_COLUMNS, HUD_ONE_COLUMN, HUD_ROWS, HUD_STRIP };

struct field {
    struct screen *screen;
    const struct game *game;
    enum world world;       /* that is shown */
    struct rect first_cell; /* that of row 0 and column 0, shown or not */
    int hidden_rings;       /* 1 where a thin border stands for an unbroken outer wall */
    struct rect squares;    /* those that are shown */
    struct rect frame;      /* the same, with the border */
    bool dark;              /* only what is near a head is lit */
    enum hud_shape hud_shape;
    struct rect hud[2];
    struct rect caption, hint; /* empty where there is no room */
};

struct field field_of(struct screen *screen, const struct game *game);

static inline struct rect field_cell(const struct field *field, struct point at)
{
    return rect_moved(field->first_cell, at.column * field->first_cell.width,
                      at.row * field->first_cell.height);
}

/* White does not show on these. */
static inline bool field_has_pale_floor(const struct field *field)
{
    return field->world == WORLD_DESERT || field->world == WORLD_GLACIER;
}

/* A box about a cell's middle, moved and sized in sixteenths of a cell. */
static inline struct rect field_box(const struct field *field, struct point at, int dx, int dy,
                                    int size)
{
    struct rect cell = field_cell(field, at);
    return rect_centred(rect_moved(cell, dx * cell.width / 16, dy * cell.height / 16),
                        max_int(size * cell.width / 16, 1), max_int(size * cell.height / 16, 1));
}

/* Whether decoration there would be clear of every living head, and of the cells ahead of it. */
bool field_is_clear(const struct field *field, struct rect box);

#endif

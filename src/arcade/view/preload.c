#include "preload.h"

#include "field.h"
#include "page.h"
#include "particles.h"
#include "result.h"
#include "scenery.h"
#include "snakes.h"

void preload_play(const struct field *field, int age, int ticks)
{
    /* A busy countdown may be drawn plainly, and the play after it not. */
    bool plain = field->screen->plain;
    field->screen->plain = false;
    field->screen->preloading = true;
    for (int part = max_int(age - PRELOAD_OVERLAP, 0); part < min_int(age, ticks); part++) {
        draw_snake_pictures(field, part, ticks);
        draw_effect_pictures(field, part, ticks);
        draw_board_pictures(field, part, ticks);
    }
    field->screen->preloading = false;
    field->screen->plain = plain;
}

static void preload_world(struct field next, int age)
{
    next.world = next.game->world;
    preload_backdrop(next.screen, next.world, age / PRELOAD_OVERLAP);
    next.screen->preloading = true;
    for (int part = max_int(age - PRELOAD_OVERLAP, 0); part < age; part++)
        draw_board_pictures(&next, part, INTERLUDE_PRELOAD);
    if (age / PRELOAD_OVERLAP == BACKDROP_BANDS + 1)
        draw_scenery(&next, 0, false);
    next.screen->preloading = false;
}

void draw_interlude(const struct field *field)
{
    const struct game *game = field->game;
    int age = INTERLUDE - game->interlude;
    if (game->interlude == 0)
        return;
    /* Two worlds' art is more than the cache holds, so it may have dropped some that play needs. */
    if (age >= INTERLUDE_PRELOAD) {
        preload_play(field, age - INTERLUDE_PRELOAD,
                     INTERLUDE - INTERLUDE_PRELOAD - PRELOAD_OVERLAP);
        return;
    }
    struct page page = dialog_open(field->screen, field->squares, focus_of(field), 2, SECONDS(1));
    page_headline(&page, HUE_YELLOW, tr(field->screen, world_label(game->world)));
    preload_world(*field, age);
}

/* Sprites and glyphs as pixman images, rasterised when first wanted. Past a budget that follows the
 * display's size, those that have gone unused for longest are dropped. */
#ifndef SNAKE_RENDER_SPRITE_CACHE_H
#define SNAKE_RENDER_SPRITE_CACHE_H

#include "rasterise.h"
#include "snake/render/painter.h"

struct sprite_cache;

/* A logo that cannot be read is logged, and left out. */
int sprite_cache_open(struct sprite_cache **cache, const struct layout *layout, const char *logo,
                      struct buffer *why);
void sprite_cache_close(struct sprite_cache *cache);
void sprite_cache_begin_frame(struct sprite_cache *cache, bool high_contrast);

/* The image lasts until the next call. It is empty if memory has run out. */
const struct image *sprite_cache_get(struct sprite_cache *cache, struct sprite_key key);
/* NULL unless it is there already. */
const struct image *sprite_cache_peek(const struct sprite_cache *cache, struct sprite_key key);

struct fonts *sprite_cache_fonts(const struct sprite_cache *cache);
bool sprite_cache_has_logo(const struct sprite_cache *cache);
struct painter_counts sprite_cache_counts(const struct sprite_cache *cache);

#endif

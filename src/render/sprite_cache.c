#include "sprite_cache.h"

#include <errno.h>
#include <stdlib.h>

#include "logo.h"

enum {
    BUCKETS = 2048,
    BYTES_A_PIXEL = 5, /* of the display, for the budget */
    LEAST_BUDGET = 3 << 20,
    ENTRY_COST = 400, /* what pixman and malloc keep for each, in bytes */
};

struct entry {
    struct sprite_key key;
    struct image image;
    uint64_t used; /* the frame */
    struct entry *next;
};

struct sprite_cache {
    struct rasteriser rasteriser;
    struct painter_counts counts;
    size_t budget;
    uint64_t frame;
    struct entry *buckets[BUCKETS];
};

int sprite_cache_open(struct sprite_cache **cache, const struct layout *layout, const char *logo,
                      struct buffer *why)
{
    struct sprite_cache *opened = calloc(1, sizeof *opened);
    if (!opened) {
        buffer_print(why, "%s", strerror(ENOMEM));
        return -ENOMEM;
    }
    int result = fonts_open(&opened->rasteriser.fonts, why);
    if (result < 0) {
        free(opened);
        return result;
    }
    size_t budget = (size_t)layout->whole.width * (size_t)layout->whole.height * BYTES_A_PIXEL;
    opened->budget = budget > LEAST_BUDGET ? budget : LEAST_BUDGET;
    opened->rasteriser.layout = *layout;
    if (*logo)
        opened->rasteriser.logo = logo_load(logo, layout->viewport.width / 2);
    *cache = opened;
    return 0;
}

static size_t cost_of(const struct image *image)
{
    return ENTRY_COST + (image->pixels ? (size_t)pixman_image_get_stride(image->pixels) *
                                             (size_t)pixman_image_get_height(image->pixels)
                                       : 0);
}

/* Drops those that were last used in this frame or before. Returns when the oldest other was. */
static uint64_t drop_until(struct sprite_cache *cache, uint64_t frame)
{
    uint64_t oldest = UINT64_MAX;
    for (int i = 0; i < BUCKETS; i++) {
        for (struct entry **link = &cache->buckets[i], *entry; (entry = *link);) {
            if (entry->used > frame) {
                oldest = entry->used < oldest ? entry->used : oldest;
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            cache->counts.cached_bytes -= cost_of(&entry->image);
            if (entry->image.pixels)
                pixman_image_unref(entry->image.pixels);
            free(entry);
        }
    }
    return oldest;
}

void sprite_cache_close(struct sprite_cache *cache)
{
    if (!cache)
        return;
    drop_until(cache, UINT64_MAX);
    cairo_surface_destroy(cache->rasteriser.logo);
    fonts_close(cache->rasteriser.fonts);
    free(cache);
}

void sprite_cache_begin_frame(struct sprite_cache *cache, bool high_contrast)
{
    if (high_contrast != cache->rasteriser.high_contrast)
        drop_until(cache, UINT64_MAX);
    cache->rasteriser.high_contrast = high_contrast;
    cache->frame++;
}

static size_t bucket_of(struct sprite_key key)
{
    uint32_t mixed = ((uint32_t)key.id * 31 + (uint32_t)key.width) * 31 + (uint32_t)key.height;
    return (mixed * 8191 + (uint32_t)key.variant) * 2654435761U / (UINT32_MAX / BUCKETS + 1);
}

static struct entry *find(const struct sprite_cache *cache, struct sprite_key key)
{
    struct entry *entry = cache->buckets[bucket_of(key)];
    while (entry && memcmp(&entry->key, &key, sizeof key) != 0)
        entry = entry->next;
    return entry;
}

static struct entry *add(struct sprite_cache *cache, struct sprite_key key)
{
    for (uint64_t oldest = 0; cache->counts.cached_bytes > cache->budget && oldest < cache->frame;)
        oldest = drop_until(cache, oldest);
    struct entry *entry = malloc(sizeof *entry), **bucket = &cache->buckets[bucket_of(key)];
    if (!entry || !rasterise(&cache->rasteriser, key, &entry->image)) {
        free(entry);
        return NULL;
    }
    entry->key = key;
    entry->next = *bucket;
    cache->counts.cached_bytes += cost_of(&entry->image);
    cache->counts.rasterised = add_capped(cache->counts.rasterised, 1);
    cache->counts.rasterised_pixels += (uint64_t)key.width * (uint64_t)key.height;
    return *bucket = entry;
}

const struct image *sprite_cache_get(struct sprite_cache *cache, struct sprite_key key)
{
    static const struct image EMPTY;
    struct entry *entry = find(cache, key);
    if (!entry && !(entry = add(cache, key)))
        return &EMPTY;
    entry->used = cache->frame;
    return &entry->image;
}

const struct image *sprite_cache_peek(const struct sprite_cache *cache, struct sprite_key key)
{
    const struct entry *entry = find(cache, key);
    return entry ? &entry->image : NULL;
}

struct fonts *sprite_cache_fonts(const struct sprite_cache *cache)
{
    return cache->rasteriser.fonts;
}

bool sprite_cache_has_logo(const struct sprite_cache *cache)
{
    return cache->rasteriser.logo != NULL;
}

struct painter_counts sprite_cache_counts(const struct sprite_cache *cache)
{
    return cache->counts;
}

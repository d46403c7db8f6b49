/* Two lists are matched in order, as diff matches lines. A pixel that no unmatched command touches
 * is made of the same commands in the same order, so it has not changed. */
#include "damage.h"

/* What it costs to begin a region, in pixels that could be painted instead. */
enum { REGION_COST = 400 };

static int area_of(struct rect rect)
{
    return rect.width * rect.height;
}

/* Joins regions where painting them as one is cheaper, or where there is no room for another. */
static void add(struct damage *damage, struct rect rect)
{
    while (!rect_is_empty(rect)) {
        int best = 0, least = INT32_MAX;
        for (int i = 0; i < damage->count; i++) {
            struct rect other = damage->regions[i];
            int waste = area_of(rect_union(rect, other)) - area_of(rect) - area_of(other);
            best = waste < least ? i : best;
            least = min_int(waste, least);
        }
        if (least > REGION_COST && damage->count < MAX_REGIONS) {
            damage->regions[damage->count++] = rect;
            return;
        }
        rect = rect_union(rect, damage->regions[best]);
        damage->regions[best] = damage->regions[--damage->count];
    }
}

/* A sprite matches whatever its clip, since a neck's changes in every frame. */
static bool matches(const struct screen *before, int old_index, const struct screen *after,
                    int new_index)
{
    enum { FROM = offsetof(struct draw_command, box), TO = offsetof(struct draw_command, text) };
    const struct draw_command *old = &before->commands[old_index],
                              *new = &after->commands[new_index];
    return memcmp(&old->box, &new->box, sizeof old->box) == 0 &&
           (new->kind == DRAW_SPRITE
                ? memcmp((const char *)old + FROM, (const char *)new + FROM, TO - FROM) == 0 &&
                      !rect_is_empty(old->clip)
                : screen_commands_equal(before, old_index, after, new_index));
}

/* The first command of `before`, from `first` on, that matches this one of `after`; or -1. */
static int find(const struct screen *before, int first, const struct screen *after, int index)
{
    for (int i = first; i < before->count; i++)
        if (matches(before, i, after, index))
            return i;
    return -1;
}

void damage_find(struct damage *damage, const struct screen *before, const struct screen *after,
                 const struct compositor *compositor)
{
    int next = 0; /* in `before` */
    damage->count = 0;
    for (int i = 0; i < after->count; i++) {
        const struct rect *clip = &after->commands[i].clip;
        int match = rect_is_empty(*clip) ? -1 : find(before, next, after, i);
        if (match < 0) {
            add(damage, compositor_extent(compositor, after, i));
            continue;
        }
        for (; next < match; next++)
            add(damage, compositor_extent(compositor, before, next));
        const struct rect *old_clip = &before->commands[next++].clip;
        if (memcmp(old_clip, clip, sizeof *clip) != 0) {
            add(damage, rect_without(compositor_extent(compositor, before, match), *clip));
            add(damage, rect_without(compositor_extent(compositor, after, i), *old_clip));
        }
    }
    for (; next < before->count; next++)
        add(damage, compositor_extent(compositor, before, next));
}

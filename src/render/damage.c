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

/* The first command of `before`, from `first` on, that equals this one of `after`; or -1. */
static int find(const struct screen *before, int first, const struct screen *after, int index)
{
    const struct draw_command *wanted = &after->commands[index];
    for (int i = first; i < before->count; i++)
        if (before->commands[i].box.x == wanted->box.x &&
            before->commands[i].box.y == wanted->box.y &&
            screen_commands_equal(before, i, after, index))
            return i;
    return -1;
}

void damage_find(struct damage *damage, const struct screen *before, const struct screen *after,
                 const struct compositor *compositor)
{
    int next = 0; /* in `before` */
    damage->count = 0;
    for (int i = 0; i < after->count; i++) {
        int match = rect_is_empty(after->commands[i].clip) ? -1 : find(before, next, after, i);
        if (match < 0)
            add(damage, compositor_extent(compositor, after, i));
        for (; next < match; next++)
            add(damage, compositor_extent(compositor, before, next));
        next += match >= 0;
    }
    for (; next < before->count; next++)
        add(damage, compositor_extent(compositor, before, next));
}

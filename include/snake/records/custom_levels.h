/* The levels that the owner has made. */
#ifndef SNAKE_RECORDS_CUSTOM_LEVELS_H
#define SNAKE_RECORDS_CUSTOM_LEVELS_H

#include "snake/records/table_id.h"

enum { MAX_CUSTOM_LEVELS = 64 };

/* The texts belong to whoever loaded them. */
struct custom_levels {
    int count;
    struct custom_level {
        char name[LEVEL_NAME_SIZE];
        struct span text;
        uint64_t id; /* its level_id() */
    } levels[MAX_CUSTOM_LEVELS];
};

/* The caller sees that there is room. */
static inline void custom_levels_add(struct custom_levels *all, struct span name, struct span text)
{
    struct custom_level *level = &all->levels[all->count++];
    span_copy(name, level->name, sizeof level->name);
    level->text = text;
    level->id = level_id(text);
}

/* The name of the level that has this id, or NULL if it is not among them. */
static inline const char *custom_levels_name(const struct custom_levels *all, uint64_t id)
{
    for (int i = 0; i < all->count; i++)
        if (all->levels[i].id == id)
            return all->levels[i].name;
    return NULL;
}

#endif

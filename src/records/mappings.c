#include "snake/records/mappings.h"

#include <string.h>

#include "snake/base/text.h"

void mappings_put(struct mappings *mappings, const struct mapping *mapping)
{
    int kept = 0;
    for (int i = 0; i < mappings->count; i++) {
        const struct mapping *old = &mappings->entries[i];
        if (!identity_equal(&old->identity, &mapping->identity) || old->key_set != mapping->key_set)
            mappings->entries[kept++] = *old;
    }
    if (kept == MAX_MAPPINGS) {
        kept--;
        for (int i = 0; i < kept; i++)
            mappings->entries[i] = mappings->entries[i + 1];
    }
    mappings->entries[kept] = *mapping;
    mappings->count = kept + 1;
}

const struct mapping *mappings_find(const struct mappings *mappings,
                                    const struct identity *identity, int key_set)
{
    for (const struct mapping *entry = mappings->entries;
         entry < mappings->entries + mappings->count; entry++)
        if (identity_equal(&entry->identity, identity) && entry->key_set == key_set)
            return entry;
    return NULL;
}

bool mappings_include(const struct mappings *mappings, const struct identity *identity)
{
    for (int i = 0; i < mappings->count; i++)
        if (identity_equal(&mappings->entries[i].identity, identity))
            return true;
    return false;
}

static enum action action_of(const struct mapping *mapping, uint16_t control)
{
    for (enum action action = 0; (int)action < MAPPED_ACTIONS && control != CONTROL_NONE; action++)
        if (mapping->controls[action] == control)
            return action;
    return ACTION_NONE;
}

struct press mappings_apply(const struct mappings *mappings, const struct identity *identity,
                            struct press press)
{
    if (press.action == ACTION_SERVICE) /* the owner's way in cannot be mapped away */
        return press;
    if (press.touch) /* nor can a gesture, on what may be the only controller */
        return press;
    for (int i = mappings->count - 1; i >= 0; i--) {
        const struct mapping *mapping = &mappings->entries[i];
        if (!identity_equal(&mapping->identity, identity))
            continue;
        enum action action = action_of(mapping, press.origin);
        if (action == ACTION_NONE)
            action = action_of(mapping, press.control);
        if (action != ACTION_NONE) {
            press.action = action;
            press.key_set = (uint8_t)mapping->key_set;
            press.borrowed = false;
            return press;
        }
        /* What steered before must stop, or a stuck or drifting axis would not be cured. */
        if (press.key_set == mapping->key_set && action_is_direction(press.action))
            press.action = ACTION_NONE;
    }
    return press;
}

struct identity identity_of(const struct controller *controller)
{
    struct identity identity = {0};
    span_copy(span_of(controller->model), identity.model, sizeof identity.model);
    span_copy(span_trim(span_of(controller->port)), identity.port, sizeof identity.port);
    return identity;
}

bool identity_equal(const struct identity *a, const struct identity *b)
{
    return strcmp(a->model, b->model) == 0 && strcmp(a->port, b->port) == 0;
}

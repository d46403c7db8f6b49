/* Short ways to build json-c objects. */
#ifndef SNAKE_OS_JSON_H
#define SNAKE_OS_JSON_H

#include <json.h>
#include <stdio.h>

#include "snake/base/common.h"

static inline void json_set_int(json_object *object, const char *key, int64_t value)
{
    json_object_object_add(object, key, json_object_new_int64(value));
}

static inline void json_set_bool(json_object *object, const char *key, bool value)
{
    json_object_object_add(object, key, json_object_new_boolean(value));
}

/* NULL becomes null. */
static inline void json_set_text(json_object *object, const char *key, const char *value)
{
    json_object_object_add(object, key, value ? json_object_new_string(value) : NULL);
}

/* These return the new child, which its parent owns. */
static inline json_object *json_set(json_object *object, const char *key, json_object *child)
{
    json_object_object_add(object, key, child);
    return child;
}

static inline json_object *json_append(json_object *array, json_object *child)
{
    json_object_array_add(array, child);
    return child;
}

/* On one line. It lasts as long as the object. */
static inline const char *json_text(json_object *object)
{
    return json_object_to_json_string_ext(object,
                                          JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE);
}

/* Prints it on a line, and frees it. */
static inline void json_print(json_object *object)
{
    puts(json_text(object));
    json_object_put(object);
}

#endif

/* Enemies, flames and sliding boxes, with the marks that show what each will do next. */
#ifndef SNAKE_ARCADE_VIEW_ENTITIES_H
#define SNAKE_ARCADE_VIEW_ENTITIES_H

#include "field_layout.h"

/* The marks go on the floor, beneath all else. */
void draw_entity_marks(const struct field *field);
void draw_entities(const struct field *field);
/* Draws every `of`th picture that this game's entities may need, starting at `part`. */
void draw_entity_pictures(const struct field *field, int part, int of);
enum sprite enemy_sprite(enum entity_kind kind);

#endif

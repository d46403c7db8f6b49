/* Draws a game's board and snakes in the middle of the safe area. */
#ifndef SNAKE_ARCADE_VIEW_FIELD_H
#define SNAKE_ARCADE_VIEW_FIELD_H

#include "../effects.h"
#include "snake/game/mode.h"
#include "snake/screen/screen.h"

/* The safe area's cells that the board covers. */
struct area field_area(const struct game *game);
/* Clears the screen first. `effects` may be NULL, and `age` drives what twinkles. */
void draw_field(struct screen *screen, const struct game *game, const struct effects *effects,
                int age);
/* Marks what each dead snake hit. */
void draw_crashes(struct screen *screen, const struct game *game, int age);

/* Another game's first snake, faint, and only over bare floor. */
void draw_ghost(struct screen *screen, const struct game *game, const struct game *ghost);

#endif

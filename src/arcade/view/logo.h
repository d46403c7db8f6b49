/* The title's pictures: the game's name, and a snake that chases apples beneath it. */
#ifndef SNAKE_ARCADE_VIEW_LOGO_H
#define SNAKE_ARCADE_VIEW_LOGO_H

#include "snake/screen/screen.h"

/* As large as the room allows, in its middle. */
void draw_logo(struct screen *screen, struct rect room, int age);
/* Across a strip that is two cells high. */
void draw_chase(struct screen *screen, struct rect strip, int age);

#endif

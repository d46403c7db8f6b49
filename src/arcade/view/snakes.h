/* A snake's looks. Its body lies still on the grid, and only its two ends glide, from the last
 * step to this one, so a long snake costs no more to paint than a short one. */
#ifndef SNAKE_ARCADE_VIEW_SNAKES_H
#define SNAKE_ARCADE_VIEW_SNAKES_H

#include "field_layout.h"

/* A dead one turns ashen from its head down, in the ticks after its death. */
void draw_snake(const struct field *field, int player, int dead_for);
/* Round the head of one that no crash can kill yet. It goes beneath all that is on the board. */
void draw_snake_halo(const struct field *field, int player);
/* How many of its squares have turned by then. */
int ashen_length(const struct snake *snake, int dead_for);
/* Draws every `of`th picture that this game's snakes may need, starting with the one at `part`. */
void draw_snake_pictures(const struct field *field, int part, int of);

/* A snake that belongs to no game. */
struct snake_path {
    struct rect start; /* the cell where the path begins */
    const char *moves; /* in "URDL"; they repeat */
    int length, skin;
    int travelled; /* by its head, in sixteenths of a cell */
    enum face face;
};

void draw_snake_path(struct screen *screen, const struct snake_path *path);

#endif

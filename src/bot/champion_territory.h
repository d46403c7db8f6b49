/* Territory: the cells that each snake reaches first, and whether it can live there. */
#ifndef SNAKE_BOT_CHAMPION_TERRITORY_H
#define SNAKE_BOT_CHAMPION_TERRITORY_H

#include "champion_model.h"

/* The largest region whose chambers are worked out. */
enum { CHAMBERS_MAX_CELLS = 96 };

struct territory {
    struct claim {
        int cells;   /* that are free now */
        int trail;   /* that a tail will have left when it gets there */
        int food;    /* in thirds of an apple */
        int urgency; /* the same, each weighted by food_nearness() */
        int meal;    /* steps to the nearest of it, or 0 */
        bool trapped;
        int room;  /* the moves that it has while it is shut in, or -1 if it is not */
        int spare; /* of those, when a tail lets it out */
    } claims[CHAMPION_SIDES];
    bool apart; /* the two do not touch */
};

/* From 256 for food that is eaten now, towards 0. */
static inline int food_nearness(int plies)
{
    return 256 * 8 / (8 + plies);
}

/* Fills in `food_distances`, and returns the work that this took. */
int territory_map_food(struct model *model, const struct position *root);

/* These add the work that they do to `work`. */
void territory_divide(struct territory *territory, const struct model *model,
                      const struct position *position, int *work);
/* An upper bound on the moves that a head can make in a region that touches it. */
int chambers_longest_path(const struct model *model, const struct bitboard *region, int head,
                          int *work);

#endif

/* What moves over the board beside the snakes: enemies, the flames that one leaves, and boxes that
 * slide. They take no square, so fruit may lie beneath them. */
#ifndef SNAKE_GAME_ENTITY_H
#define SNAKE_GAME_ENTITY_H

#include "snake/game/board.h"

enum { MAX_ENTITIES = 64 };

/* The enemies are in the order of their worlds. */
enum entity_kind {
    ENTITY_BEETLE,     /* walks straight, and turns back at a wall */
    ENTITY_SCORPION,   /* waits until a head is in line, aims, and charges */
    ENTITY_PENGUIN,    /* slides diagonally, half a quarter turn clockwise from its heading */
    ENTITY_SALAMANDER, /* turns right at anything, and leaves flames */
    ENTITY_DRONE,      /* hunts the nearest head */
    ENTITY_FLAME,
    ENTITY_BOX,
    ENEMY_KINDS = ENTITY_FLAME,
};

enum entity_state {
    ENTITY_GONE,     /* it leaves the array after this step */
    ENTITY_AWAY,     /* burst, and waiting to come back */
    ENTITY_ARRIVING, /* it shows where it will be, and is harmless */
    ENTITY_ACTIVE,
    ENTITY_AIMING,
    ENTITY_CHARGING,
    ENTITY_STUNNED, /* a boss that was cut off: a touch now hits it */
};

struct entity {
    enum entity_kind kind;
    enum entity_state state;
    bool boss;     /* it covers three squares by three, about `at` */
    bool respawns; /* at home */
    bool called;   /* by the rules or a boss, and not drawn in the map */
    int owner;     /* who kicked a box */
    enum direction heading;
    struct point at, home;
    struct point from; /* where it was before the last step */
    struct point next; /* where its next move takes it, which may be where it is */
    int wait;          /* steps until that move, or until its state ends */
    int run;           /* squares that it has gone since it last turned */
};

struct game;

static inline bool entity_is_enemy(const struct entity *entity)
{
    return entity->kind < ENEMY_KINDS;
}

/* On the board, and able to touch a snake. */
static inline bool entity_is_present(const struct entity *entity)
{
    return entity->state >= ENTITY_ACTIVE;
}

/* Whether it would cover `square`, if it were at `at`. */
static inline bool entity_covers(const struct entity *entity, struct point at, struct point square)
{
    return max_int(at.row - square.row, square.row - at.row) <= entity->boss &&
           max_int(at.column - square.column, square.column - at.column) <= entity->boss;
}

/* Steps from one of its moves to the next. */
int entity_period(const struct game *game, const struct entity *entity);
/* The square after `from` on its present course, whatever is there. */
struct point entity_ahead(const struct game *game, const struct entity *entity, struct point from);
/* Whether no wall keeps it from standing at `at`. */
bool entity_fits(const struct game *game, const struct entity *entity, struct point at);
/* Sets its heading, `next` and `wait`, and for a scorpion its state. */
void enemy_plan(const struct game *game, struct entity *enemy);

#endif

/* One snake: a ring buffer of its squares, and the turns that wait for it. */
#ifndef SNAKE_GAME_SNAKE_H
#define SNAKE_GAME_SNAKE_H

#include "snake/game/board.h"

enum { TURN_QUEUE = 3 };

enum fate {
    FATE_ALIVE,
    FATE_WALL,
    FATE_SELF,
    FATE_OTHER,
    FATE_REVERSED,
    FATE_POISONED,
    FATE_ENEMY,
    FATE_BURNT,
    FATE_MINE,
};

/* What happened to a snake in the last tick or step. */
enum {
    EVENT_MOVED = 1 << 0,
    EVENT_TURNED = 1 << 1,
    EVENT_GREW = 1 << 2,
    EVENT_POISONED = 1 << 3,
    EVENT_GATE = 1 << 4,
    EVENT_DIED = 1 << 5,
    EVENT_BONUS = 1 << 6,
    EVENT_KEY = 1 << 7,
    EVENT_NEAR_MISS = 1 << 8, /* it turned from certain death at the last moment */
    EVENT_BERRY = 1 << 9,
    EVENT_MULTIPLIER = 1 << 10, /* a chain raised it */
    EVENT_DASH = 1 << 11,
    EVENT_BUMPED = 1 << 12, /* a crash that it survived */
    EVENT_STALLED = 1 << 13,
    EVENT_KICK = 1 << 14,
    EVENT_POWER_UP = 1 << 15,
    EVENT_STAR = 1 << 16,
    EVENT_SPENT = 1 << 17,   /* its last dash, and with it its multiplier */
    EVENT_CUT = 1 << 18,     /* by a rival's scissors */
    EVENT_SNIPPED = 1 << 19, /* it took the scissors */
    EVENT_LAID = 1 << 20,    /* its spirit began an egg */
    EVENT_REVIVED = 1 << 21,
    EVENT_RANG = 1 << 22, /* its bell */
    EVENT_WON_HEAD_ON = 1 << 23,
};

enum egg_state { EGG_NONE, EGG_FALLING, EGG_LAID };

/* What a dead snake's player steers, where the rules have spirits. It passes through everything. */
struct spirit {
    struct point at;
    struct point from; /* where it was before the last step */
    enum direction heading;
    int age; /* in steps */
    enum egg_state egg;
    struct point egg_at;
    int egg_left; /* steps until it lands, or crumbles */
};

struct snake {
    int length;
    int head_slot;
    enum direction heading;
    int queued;
    enum direction queue[TURN_QUEUE];
    enum fate fate;
    struct point hit; /* the square that killed it, which may be off the board */
    /* The square that the tail left in the last step, for gliding. Floor if it did not move. */
    struct point left_at;
    struct square left;

    int behind_gate; /* squares of it that have yet to pass through */
    int score, apples, poisons, gates;
    int last_points;  /* what the last item gave */
    int streak;       /* apples eaten in quick succession, beyond the first */
    int streak_left;  /* steps in which the next one must follow */
    int pressed_tick; /* when the turn at the queue's front was made */

    int berries, enemies, hits, stars, bumps;
    int chain;        /* fruit eaten since the multiplier last changed */
    int growing;      /* moves for which the tail will stay */
    int stalled;      /* steps for which it has stood before something */
    int safe;         /* steps in which another bump costs nothing */
    int held;         /* steps for which a turn has waited for an opening in a wall */
    int lost_seconds; /* by its last bump */
    bool wants_dash;
    int dash;          /* moves that are left of one */
    bool half_stepped; /* it has moved since the last step, in a dash */
    bool shield;
    enum square_kind power; /* the power-up that it has, or floor */
    int power_left;         /* in steps */

    struct point died_at; /* where its head was */
    struct spirit spirit;
    int kills;    /* rivals that died on it or on its egg */
    int revivals; /* partners that it brought back */

    unsigned events;
    struct point ring[BOARD_MAX_SQUARES];
};

/* The n-th square from the head, which is 0. */
static inline struct point snake_part(const struct snake *snake, int n)
{
    int slot = snake->head_slot - n;
    return snake->ring[slot < 0 ? slot + BOARD_MAX_SQUARES : slot];
}

static inline struct point snake_head(const struct snake *snake)
{
    return snake->ring[snake->head_slot];
}

/* By how much `own` is the longer in a head-on meeting, where a chilli beats any length. Its own
 * counts only if it lasts for `steps` more. */
static inline int snake_lead(const struct snake *own, const struct snake *other, int steps)
{
    int chillies =
        (own->power == SQUARE_CHILLI && own->power_left >= steps) - (other->power == SQUARE_CHILLI);
    return own->length - other->length + chillies * BOARD_MAX_SQUARES;
}

static inline struct point snake_tail(const struct snake *snake)
{
    return snake_part(snake, snake->length - 1);
}

/* The heading that it will have once every queued turn is made. */
static inline enum direction snake_intent(const struct snake *snake)
{
    return snake->queued ? snake->queue[snake->queued - 1] : snake->heading;
}

/* Puts the head on `to`, arriving with the snake's heading. */
void snake_push_head(struct snake *snake, struct board *board, int owner, struct point to);
void snake_pop_tail(struct snake *snake, struct board *board);

/* For a dead snake, which goes from the front. */
void snake_pop_head(struct snake *snake, struct board *board);

/* Drops the turn at the queue's front, if there is one. */
void snake_pop_turn(struct snake *snake);

/* Head and tail change places. */
void snake_reverse(struct snake *snake, struct board *board);

#endif

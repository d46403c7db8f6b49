/* The sprites that scenes can ask for, and what their variants mean. */
#ifndef SNAKE_SCREEN_SPRITE_H
#define SNAKE_SCREEN_SPRITE_H

#include "snake/base/direction.h"

enum sprite {
#define SPRITE(id, ...) SPRITE_##id,
#include "snake/screen/sprite_table.def"
#undef SPRITE
    SPRITE_COUNT,
};

enum sprite_kind { SPRITE_PICTURE, SPRITE_OPAQUE, SPRITE_MASK };

struct sprite_info {
    enum sprite_kind kind;
    int overhang;
    const char *ascii, *unicode;
};

extern const struct sprite_info SPRITES[SPRITE_COUNT];

enum {
    THEME_COUNT = 5, /* one for each world */
    BACKDROP_BANDS = 12,
    FLOOR_COLUMNS = 6,
    FLOOR_ROWS = 6,
    CRITTER_FRAMES = 4,
    ITEM_FRAMES = 4,
    BALLOON_COLOURS = 4,
    BELL_FRAMES = 3,
    DIAL_STEPS = 12,
};

static inline int scenery_variant(int theme, int detail)
{
    return theme | detail << 3;
}

/* The four players' skins, and that of the dead. */
enum { SKIN_ASHEN = MAX_PLAYERS, SKIN_COUNT };

/* A piece of body has a shape. Below SHAPE_FULL it is part of the tail, whose tip is then
 * `shape - TAIL_STEPS` steps before the piece begins: at 0 the tip has just left it. */
enum { TAIL_STEPS = 8, SHAPE_FULL = 5 * TAIL_STEPS / 2, SHAPE_FED, SHAPE_COUNT };

/* The piece was entered with heading `in`, and left with heading `out`. */
static inline int body_variant(int skin, enum direction in, enum direction out, int shape)
{
    return (int)in | (int)out << 2 | skin << 4 | shape << 7;
}

enum face { FACE_CALM, FACE_BITING, FACE_GULPING, FACE_COUNT };

/* A head turns in three steps from one direction to the next. */
enum { STEPS_A_TURN = 3, HEAD_ANGLES = STEPS_A_TURN * DIRECTION_COUNT };

/* `angle` is clockwise from up. For pupils, `detail` is the direction in which they look. */
static inline int head_variant(int skin, int angle, int detail)
{
    return angle / STEPS_A_TURN | angle % STEPS_A_TURN << 2 | skin << 4 | detail << 7;
}

/* For a thing in a player's colour and pattern. */
static inline int owned_variant(int player, int state)
{
    return player + MAX_PLAYERS * state;
}

enum mood { MOOD_CALM, MOOD_ANGRY, MOOD_STUNNED, MOOD_COUNT };
enum { ENEMY_FRAMES = 2 };

/* A penguin faces 45 degrees clockwise of `heading`. */
static inline int enemy_variant(enum direction heading, int frame, enum mood mood, bool boss)
{
    return (int)heading | frame % ENEMY_FRAMES << 2 | (int)mood << 3 | (boss ? 1 << 5 : 0);
}

#endif

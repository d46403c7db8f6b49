/* Tiles: the 8x8 pictures that screens are made of, and the two characters that stand for each
 * in a terminal. Things with a front are drawn facing right. */
#ifndef SNAKE_SCREEN_TILE_H
#define SNAKE_SCREEN_TILE_H

#include "snake/base/direction.h"
#include "snake/screen/palette.h"

enum { TILE_SIZE = 8, TILE_PIXELS = TILE_SIZE * TILE_SIZE };

enum {
    FONT_FIRST = ' ',
    FONT_GLYPHS = 64,
    SKIN_COUNT = 4,
    /* A body tile's girth: 0 to 15 move the tail's tip through it, and then come these. */
    GIRTH_TAIL = 8, /* the tip at the edge where the snake came in */
    GIRTH_FULL = 16,
    GIRTH_FED,
    GIRTH_COUNT,
};

enum tile {
    TILE_BLANK,
    TILE_BACKDROP,
    TILE_WALL,
    TILE_FIXED_WALL,
    TILE_GATE,
    TILE_GATE_TURNED,
    TILE_APPLE,
    TILE_POISON,
    TILE_HEAD,
    TILE_HEAD_BITING,
    TILE_HEAD_DEAD,
    TILE_HEAD_MARKER, /* no pixels: shows the head in a terminal while a sprite glides there */
    TILE_BODY_MARKER, /* likewise */
    TILE_EYES,        /* four: looking ahead, right, back and left */
    TILE_TONGUE = TILE_EYES + DIRECTION_COUNT,
    TILE_BURST,
    TILE_TARGET,
    TILE_SPARK,
    TILE_ARROW,
    TILE_FRAME_EDGE,
    TILE_FRAME_CORNER,
    TILE_RULE,
    TILE_PIP,
    TILE_CROWN,
    TILE_GHOST,
    TILE_GHOST_HEAD,
    TILE_WALL_CARVED,
    TILE_WALL_ICE,
    TILE_WALL_ROCK,
    TILE_WALL_TUBE,
    TILE_BANANA,
    TILE_KEY,
    TILE_LOCK,
    TILE_SKIN,
    TILE_HAZARD,
    TILE_GLIMMER,
    TILE_OPEN_EDGE,
    TILE_HEART,
    TILE_CLOCK,
    TILE_RULER,
    TILE_CHECK,
    TILE_BOX,
    TILE_DRAWN_COUNT,
    /* The rest are computed. */
    TILE_LETTER = TILE_DRAWN_COUNT,
    TILE_BIG_LETTER = TILE_LETTER + FONT_GLYPHS, /* four quarters each, in reading order */
    TILE_BODY = TILE_BIG_LETTER + 4 * FONT_GLYPHS,
    TILE_COUNT = TILE_BODY + SKIN_COUNT * 2 * GIRTH_COUNT,
};

/* How a run of text is placed. The first cell of a run carries it, for the terminal. */
enum align { ALIGN_NONE, ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct cell {
    uint16_t tile : 11;
    uint16_t flip : 1; /* top for bottom, before turning */
    uint16_t turn : 2; /* quarters clockwise */
    uint16_t align : 2;
    uint8_t ink;   /* a hue */
    uint8_t paper; /* a colour */
};

enum { CLEAR = 255 }; /* as paper: what lies beneath shows through */

static inline struct cell cell_of(int tile, enum hue ink)
{
    return (struct cell){.tile = (unsigned)tile & 0x7ffU, .ink = (uint8_t)ink, .paper = CLEAR};
}

static inline struct cell cell_facing(int tile, enum hue ink, enum direction direction)
{
    struct cell cell = cell_of(tile, ink);
    cell.turn = direction_turn(direction, -RIGHT) & 3;
    return cell;
}

/* A piece of snake that was entered with heading `in` and left with heading `out`. */
struct cell cell_of_body(int skin, enum hue ink, enum direction in, enum direction out, int girth);

/* The cell's colours, row by row, after `turns` more quarter turns clockwise. */
void tile_render(struct cell cell, int turns, uint8_t pixels[TILE_PIXELS]);
/* Two characters. Letters have none: see transcript.h. */
const char *tile_text(struct cell cell, bool unicode);

#endif

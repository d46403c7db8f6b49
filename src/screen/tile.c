#include "snake/screen/tile.h"

#include "art.h"

enum { LAST = TILE_SIZE - 1 };

struct body {
    int skin, girth;
    bool bent; /* clockwise: in from the left, out at the bottom */
};

static struct body body_of(int tile)
{
    int index = tile - TILE_BODY;
    return (struct body){index / GIRTH_COUNT / 2, index % GIRTH_COUNT, index / GIRTH_COUNT % 2};
}

struct cell cell_of_body(int skin, enum hue ink, enum direction in, enum direction out, int girth)
{
    bool bent = (in ^ out) & 1;
    struct cell cell = cell_facing(TILE_BODY + (skin * 2 + bent) * GIRTH_COUNT + girth, ink, in);
    cell.flip = out == direction_turn(in, -1);
    return cell;
}

/* A bend is the straight skin wrapped round the tile's bottom-left corner. These give, for each
 * of its pixels, the skin's column and row; '-' is outside. */
/* clang-format off */
static const char BEND_ALONG[TILE_SIZE][TILE_SIZE + 1] = {
    "01223---", "012334--", "0123444-", "01234445", "12344555", "13455566", "24566666", "46777777"};
static const char BEND_ACROSS[TILE_SIZE][TILE_SIZE + 1] = {
    "00000---", "111110--", "2222110-", "33322110", "44432210", "55443210", "66543210", "76543210"};
/* clang-format on */

static char body_pixel(struct body body, int x, int y)
{
    if (body.bent && BEND_ALONG[y][x] == '-')
        return '.';
    int along = body.bent ? BEND_ALONG[y][x] - '0' : x;
    int across = body.bent ? BEND_ACROSS[y][x] - '0' : y;
    int from_tip = along + body.girth - GIRTH_TAIL;
    int half_width = from_tip < 0 ? 0 : min_int(1 + from_tip / 3, 3);
    if (body.girth == GIRTH_FED && along > 0 && along < LAST)
        half_width = 4;
    int from_spine = across < 4 ? 4 - across : across - 3;
    if (from_spine > half_width)
        return '.';
    if (from_spine == half_width)
        return half_width == 1 ? '2' : '1';
    return SKINS[body.skin].rows[across][along];
}

/* Small letters are six pixels high, so that rows of text have air between them. */
static bool small_ink(int glyph, int x, int y)
{
    return y > 0 && font_pixel(glyph, x, y - (y <= font_spare_row(glyph)));
}

static char letter_pixel(int glyph, int x, int y)
{
    if (small_ink(glyph, x, y))
        return y < 4 ? '3' : '2';
    return small_ink(glyph, x - 1, y - 1) ? 'k' : '.';
}

/* The glyph at twice its size, with the steps of its slopes filled in. */
static bool big_ink(int glyph, int x, int y)
{
    if (x < 0 || y < 0)
        return false;
    int column = x / 2, row = y / 2, dx = x % 2 ? 1 : -1, dy = y % 2 ? 1 : -1;
    return font_pixel(glyph, column, row) ||
           (font_pixel(glyph, column + dx, row) && font_pixel(glyph, column, row + dy) &&
            !font_pixel(glyph, column + dx, row + dy));
}

static char big_letter_pixel(int index, int x, int y)
{
    int glyph = index / 4;
    x += index % 2 * TILE_SIZE;
    y += index / 2 % 2 * TILE_SIZE - 1;
    if (big_ink(glyph, x, y))
        return y < 7 ? '3' : '2';
    return big_ink(glyph, x - 1, y - 1) || big_ink(glyph, x, y - 1) ? '1' : '.';
}

static char tile_pixel(int tile, int x, int y)
{
    if (tile < TILE_DRAWN_COUNT)
        return ART[tile].rows[y][x];
    if (tile < TILE_BIG_LETTER)
        return letter_pixel(tile - TILE_LETTER, x, y);
    if (tile < TILE_BODY)
        return big_letter_pixel(tile - TILE_BIG_LETTER, x, y);
    return tile < TILE_COUNT ? body_pixel(body_of(tile), x, y) : '.';
}

static uint8_t colour_of(char symbol, struct cell cell)
{
    if (symbol >= '0' && symbol <= '3')
        return COLOUR(cell.ink, symbol - '0');
    switch (symbol) {
    case 'k':
        return COLOUR_BLACK;
    case 'w':
        return COLOUR(HUE_WHITE, SHADE_LIGHT);
    case 'r':
        return COLOUR(HUE_RED, SHADE_MID);
    case 'g':
        return COLOUR(HUE_GREEN, SHADE_MID);
    case 'y':
        return COLOUR(HUE_YELLOW, SHADE_MID);
    case 'b':
        return COLOUR(HUE_BROWN, SHADE_MID);
    default:
        return cell.paper;
    }
}

void tile_render(struct cell cell, int turns, uint8_t pixels[TILE_PIXELS])
{
    /* For each quarter turn: where the top-left pixel lands, and how far a step in x and y goes. */
    static const struct {
        int origin, per_x, per_y;
    } TURNS[] = {{0, 1, TILE_SIZE},
                 {LAST, TILE_SIZE, -1},
                 {TILE_PIXELS - 1, -1, -TILE_SIZE},
                 {LAST * TILE_SIZE, -TILE_SIZE, 1}};
    int turn = (cell.turn + turns) & 3;
    for (int y = 0; y < TILE_SIZE; y++) {
        uint8_t *line = &pixels[TURNS[turn].origin + y * TURNS[turn].per_y];
        for (int x = 0; x < TILE_SIZE; x++)
            line[x * TURNS[turn].per_x] =
                colour_of(tile_pixel(cell.tile, x, cell.flip ? LAST - y : y), cell);
    }
}

static const char *turned_text(struct cell cell, bool unicode)
{
    static const char *const ARROWS[][4] = {{"> ", "v ", " <", "^ "}, {"► ", "▼ ", " ◄", "▲ "}};
    static const char *const EDGES[][4] = {{"--", " |", "--", "| "}, {"──", " │", "──", "│ "}};
    static const char *const CORNERS[][4] = {{"+-", "-+", "-+", "+-"}, {"╭─", "─╮", "─╯", "╰─"}};
    static const char *const HEADS[][4] = {{":>", "\\/", "<:", "/\\"}, {"█►", "▜▛", "◄█", "▟▙"}};
    switch (cell.tile) {
    case TILE_ARROW:
        return ARROWS[unicode][cell.turn];
    case TILE_FRAME_EDGE:
        return EDGES[unicode][cell.turn];
    case TILE_FRAME_CORNER:
        return CORNERS[unicode][cell.turn];
    case TILE_HEAD:
    case TILE_HEAD_MARKER:
        return HEADS[unicode][cell.turn];
    default:
        return NULL;
    }
}

const char *tile_text(struct cell cell, bool unicode)
{
    const struct drawing *drawing = &ART[TILE_BLANK];
    const char *turned = turned_text(cell, unicode);
    if (turned)
        return turned;
    if (cell.tile < TILE_DRAWN_COUNT)
        drawing = &ART[cell.tile];
    else if (cell.tile >= TILE_BODY && cell.tile < TILE_COUNT &&
             body_of(cell.tile).girth >= GIRTH_TAIL)
        drawing = &SKINS[body_of(cell.tile).skin];
    return unicode ? drawing->unicode : drawing->ascii;
}

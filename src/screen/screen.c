#include "snake/screen/screen.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "snake/base/text.h"

static void set_size(struct screen *screen, int columns, int rows)
{
    screen->columns = clamp_int(columns, SAFE_COLUMNS, SCREEN_MAX);
    screen->rows = clamp_int(rows, HINT_ROW, SCREEN_MAX);
    screen->safe_x = (screen->columns - SAFE_COLUMNS) / 2;
    screen->safe_y = max_int(screen->rows - SAFE_ROWS, 0) / 2;
}

void screen_init(struct screen *screen, int columns, int rows)
{
    set_size(screen, columns, rows);
    screen->lighting = (struct lighting){0};
    screen_clear(screen, (struct cell){.paper = COLOUR_BLACK});
}

void screen_copy(struct screen *to, const struct screen *from)
{
    set_size(to, from->columns, from->rows);
    to->lighting = from->lighting;
    to->sprite_count = from->sprite_count;
    memcpy(to->sprites, from->sprites, (size_t)from->sprite_count * sizeof *to->sprites);
    memcpy(to->cells, from->cells, (size_t)(from->columns * from->rows) * sizeof *to->cells);
}

void screen_clear(struct screen *screen, struct cell cell)
{
    for (int x = 0; x < screen->columns; x++)
        screen->cells[x] = cell;
    for (int y = 1; y < screen->rows; y++)
        memcpy(&screen->cells[y * screen->columns], screen->cells,
               (size_t)screen->columns * sizeof cell);
    screen->sprite_count = 0;
}

struct area screen_bounds(const struct screen *screen)
{
    return (struct area){-screen->safe_x, -screen->safe_y, screen->columns, screen->rows};
}

void screen_put(struct screen *screen, int x, int y, struct cell cell)
{
    x += screen->safe_x;
    y += screen->safe_y;
    if (x < 0 || x >= screen->columns || y < 0 || y >= screen->rows)
        return;
    struct cell *target = &screen->cells[y * screen->columns + x];
    if (cell.paper == CLEAR)
        cell.paper = target->paper;
    *target = cell;
}

void screen_fill(struct screen *screen, struct area area, uint8_t paper)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            screen_put(screen, x, y, (struct cell){.paper = paper});
    int left = (area.x + screen->safe_x) * TILE_SIZE, top = (area.y + screen->safe_y) * TILE_SIZE;
    int kept = 0;
    for (int i = 0; i < screen->sprite_count; i++) {
        struct sprite sprite = screen->sprites[i];
        if (sprite.x <= left - TILE_SIZE || sprite.x >= left + area.width * TILE_SIZE ||
            sprite.y <= top - TILE_SIZE || sprite.y >= top + area.height * TILE_SIZE)
            screen->sprites[kept++] = sprite;
    }
    screen->sprite_count = kept;
}

void screen_panel(struct screen *screen, struct area area, enum hue frame)
{
    screen_fill(screen, area, COLOUR_PANEL);
    int x = area.x, y = area.y;
    for (enum direction side = RIGHT, done = 0; done < DIRECTION_COUNT; done++) {
        int length = direction_dx(side) ? area.width : area.height;
        for (int i = 0; i < length - 1; i++) {
            screen_put(screen, x, y,
                       cell_facing(i ? TILE_FRAME_EDGE : TILE_FRAME_CORNER, frame, side));
            x += direction_dx(side);
            y += direction_dy(side);
        }
        side = direction_turn(side, 1);
    }
}

void screen_sprite(struct screen *screen, int x, int y, struct cell cell)
{
    if (screen->sprite_count == MAX_SPRITES)
        return;
    screen->sprites[screen->sprite_count++] = (struct sprite){
        (int16_t)(x + screen->safe_x * TILE_SIZE), (int16_t)(y + screen->safe_y * TILE_SIZE), cell};
}

/* Adds the capitals that stand for a code point. False if the font has none. */
static bool spell(int code, struct buffer *out)
{
    /* U+00C0 to U+017F without their accents. */
    static const char LATIN[] = "AAAAAA?CEEEEIIIIDNOOOOOXOUUUUY??AAAAAA?CEEEEIIIIDNOOOOO/OUUUUY?Y"
                                "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIII??JJKKKLLLLLLL"
                                "LLLNNNNNNNNNOOOOOO??RRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS";
    static const struct {
        int code;
        const char *text;
    } OTHERS[] = {{0xa0, " "},    {0xc6, "AE"},   {0xe6, "AE"},   {0xde, "TH"},   {0xfe, "TH"},
                  {0xdf, "SS"},   {0x1e9e, "SS"}, {0x132, "IJ"},  {0x133, "IJ"},  {0x152, "OE"},
                  {0x153, "OE"},  {0x2013, "-"},  {0x2014, "-"},  {0x2018, "'"},  {0x2019, "'"},
                  {0x201c, "\""}, {0x201d, "\""}, {0x201e, "\""}, {0x2026, "..."}};
    /* A width in bytes, as in "%.28s", may have cut a character in two. U+0300 to U+033F are
     * accents that follow their letter, as macOS writes file names. */
    if (code == UTF8_INVALID || (code >= 0x300 && code <= 0x33f))
        return true;
    for (int i = 0; code >= 0x80 && i < COUNT_OF(OTHERS); i++) {
        if (OTHERS[i].code == code) {
            buffer_add(out, span_of(OTHERS[i].text));
            return true;
        }
    }
    int letter = code < 0x80                    ? letter_capital((char)code)
                 : code >= 0xc0 && code < 0x180 ? LATIN[code - 0xc0]
                                                : 0;
    bool known = letter >= FONT_FIRST && letter < FONT_FIRST + FONT_GLYPHS;
    buffer_add(out, (struct span){&(char){(char)(known ? letter : '?')}, 1});
    return known;
}

bool screen_can_show(const char *text)
{
    char unused[1];
    for (struct span rest = span_of(text); rest.length > 0;)
        if (!spell(utf8_next(&rest), &(struct buffer){unused, sizeof unused, 0, false}))
            return false;
    return true;
}

/* Turns UTF-8 into glyphs. What the font lacks becomes '?'. */
static int glyphs_of(const char *text, uint8_t glyphs[SCREEN_MAX])
{
    char memory[SCREEN_MAX + 1];
    struct buffer letters = BUFFER_OF(memory);
    for (struct span rest = span_of(text); rest.length > 0 && !letters.overflowed;)
        spell(utf8_next(&rest), &letters);
    for (size_t i = 0; i < letters.length; i++)
        glyphs[i] = (uint8_t)(memory[i] - FONT_FIRST);
    return (int)letters.length;
}

static int left_end(int x, enum align align, int width)
{
    return align == ALIGN_CENTRE ? x - (width + 1) / 2 : align == ALIGN_RIGHT ? x - width : x;
}

void screen_text(struct screen *screen, int x, int y, enum align align, enum hue ink,
                 const char *text)
{
    uint8_t glyphs[SCREEN_MAX];
    int count = glyphs_of(text, glyphs);
    x = left_end(x, align, count);
    for (int i = 0; i < count; i++) {
        struct cell cell = cell_of(TILE_LETTER + glyphs[i], ink);
        cell.align = (i == 0 ? align : ALIGN_NONE) & 3;
        screen_put(screen, x + i, y, cell);
    }
}

void screen_number(struct screen *screen, int x, int y, enum align align, enum hue ink, int number)
{
    char digits[12] = "", *first = &digits[sizeof digits - 1];
    unsigned rest = (unsigned)max_int(number, 0);
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    screen_text(screen, x, y, align, ink, first);
}

void screen_print(struct screen *screen, int x, int y, enum align align, enum hue ink,
                  const char *format, ...)
{
    char text[2 * SCREEN_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    screen_text(screen, x, y, align, ink, text);
}

void screen_big_text(struct screen *screen, int x, int y, enum align align, enum hue ink,
                     const char *text)
{
    uint8_t glyphs[SCREEN_MAX];
    int count = glyphs_of(text, glyphs);
    x = left_end(x, align, 2 * count);
    for (int i = 0; i < count; i++) {
        for (int quarter = 0; quarter < 4; quarter++) {
            struct cell cell = cell_of(TILE_BIG_LETTER + 4 * glyphs[i] + quarter, ink);
            cell.align = (i == 0 && quarter == 0 ? align : ALIGN_NONE) & 3;
            screen_put(screen, x + 2 * i + quarter % 2, y + quarter / 2, cell);
        }
    }
}

void screen_sprite_text(struct screen *screen, int x, int y, enum hue ink, const char *text)
{
    uint8_t glyphs[SCREEN_MAX];
    int count = glyphs_of(text, glyphs);
    for (int i = 0; i < count; i++)
        screen_sprite(screen, x + i * TILE_SIZE - count * TILE_SIZE / 2, y,
                      cell_of(TILE_LETTER + glyphs[i], ink));
}

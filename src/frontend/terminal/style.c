#include "style.h"

#include "snake/base/text.h"

enum { CUBE_FIRST = 16, CUBE_SIDE = 6, GREY_FIRST = 232, GREYS = 24 }; /* xterm's 256 colours */
enum { DARK_BELOW = 0x60 };

struct rgb {
    int red, green, blue;
};

static struct rgb rgb_of(uint8_t colour, struct lighting lighting)
{
    int rgb = (int)palette_lit(colour, lighting);
    return (struct rgb){rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff};
}

static int rgb_brightest(struct rgb rgb)
{
    return max_int(rgb.red, max_int(rgb.green, rgb.blue));
}

static int rgb_distance(struct rgb a, struct rgb b)
{
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

/* The cube's levels are 0, 95, 135, 175, 215 and 255. */
static int cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

static int cube_step(int level)
{
    return level < 48 ? 0 : max_int((level - 35) / 40, 1);
}

static int nearest_of_256(struct rgb rgb)
{
    int red = cube_step(rgb.red), green = cube_step(rgb.green), blue = cube_step(rgb.blue);
    int grey = clamp_int(((rgb.red + rgb.green + rgb.blue) / 3 - 3) / 10, 0, GREYS - 1);
    int level = 8 + 10 * grey;
    struct rgb in_cube = {cube_level(red), cube_level(green), cube_level(blue)};
    if (rgb_distance(rgb, (struct rgb){level, level, level}) < rgb_distance(rgb, in_cube))
        return GREY_FIRST + grey;
    return CUBE_FIRST + (red * CUBE_SIDE + green) * CUBE_SIDE + blue;
}

/* The bits of the eight colours are red, green and blue. A hue's dark shade is its purest. */
static int nearest_of_8(uint8_t colour)
{
    struct rgb rgb = rgb_of(COLOUR(colour / SHADE_COUNT, SHADE_DARK), (struct lighting){0});
    int half = rgb_brightest(rgb) / 2;
    return (rgb.red >= half) | (rgb.green >= half) << 1 | (rgb.blue >= half) << 2;
}

struct style style_of(uint8_t ink, uint8_t paper, struct lighting lighting, int colours)
{
    if (colours >= 1 << 24)
        return (struct style){.ink = (int)palette_lit(ink, lighting),
                              .paper = (int)palette_lit(paper, lighting)};
    if (colours >= 256)
        return (struct style){.ink = nearest_of_256(rgb_of(ink, lighting)),
                              .paper = nearest_of_256(rgb_of(paper, lighting))};

    /* Reverse shows the ink's colour as the ground, so a bar takes its paper's, to be even. */
    if (paper == COLOUR_CHOSEN)
        return (struct style){.ink = nearest_of_8(COLOUR(HUE_WHITE, SHADE_MID)), .reverse = true};
    if (rgb_brightest(rgb_of(paper, (struct lighting){0})) >= DARK_BELOW)
        return (struct style){.ink = nearest_of_8(paper), .reverse = true};
    return (struct style){.ink = nearest_of_8(ink),
                          .bold = colours > 0 && ink % SHADE_COUNT == SHADE_LIGHT};
}

enum { FIRST_LATIN = 0xc0 };

char ascii_of(const char *character)
{
    /* U+00C0 to U+017F. */
    static const char LATIN[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
                                "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    static const struct {
        int code;
        char sign;
    } SIGNS[] = {{0xa0, ' '},   {0xa1, '!'},   {0xab, '"'},    {0xbb, '"'},
                 {0x2013, '-'}, {0x2014, '-'}, {0x2018, '\''}, {0x2019, '\''},
                 {0x201c, '"'}, {0x201d, '"'}, {0x201e, '"'},  {0x2026, '.'}};
    struct span text = span_of(character);
    int code = text.length > 0 ? utf8_next(&text) : '?';
    if (code >= ' ' && code < 0x7f)
        return (char)code;
    if (code >= FIRST_LATIN && code - FIRST_LATIN < (int)sizeof LATIN - 1)
        return LATIN[code - FIRST_LATIN];
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        if (SIGNS[i].code == code)
            return SIGNS[i].sign;
    return '?';
}

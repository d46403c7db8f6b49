#include "snake/render/fonts.h"

#include <errno.h>
#include <ft2build.h>
#include <stdlib.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

/* The Makefile gives the paths. */
static const struct {
    const char *path, *package;
} FILES[] = {{LATIN_FONT, "fonts-quicksand"}, {KOREAN_FONT, "fonts-nanum"}};

enum { LATIN_END = 256, UNIT = 4096 };

struct fonts {
    FT_Library library;
    FT_Face faces[COUNT_OF(FILES)];
    int latin_advances[LATIN_END]; /* in UNITs of an em, since text is measured at every repaint */
};

struct found {
    FT_Face face;
    FT_UInt index; /* 0 if no font has it */
};

static struct found find(const struct fonts *fonts, int code_point)
{
    struct found found = {0};
    for (int i = 0; i < COUNT_OF(FILES) && !found.index; i++)
        found = (struct found){fonts->faces[i],
                               FT_Get_Char_Index(fonts->faces[i], (FT_ULong)code_point)};
    return found;
}

static struct found find_or_mark(const struct fonts *fonts, int code_point)
{
    struct found found = find(fonts, code_point);
    return found.index ? found : find(fonts, '?');
}

static int measure(const struct fonts *fonts, int code_point)
{
    struct found found = find_or_mark(fonts, code_point);
    FT_Fixed advance = 0;
    (void)FT_Get_Advance(found.face, found.index, FT_LOAD_NO_SCALE, &advance);
    return (int)(advance * UNIT / found.face->units_per_EM);
}

int fonts_open(struct fonts **fonts, struct buffer *why)
{
    struct fonts *opened = calloc(1, sizeof *opened);
    if (!opened || FT_Init_FreeType(&opened->library)) {
        buffer_print(why, "FreeType did not start");
        free(opened);
        return -ENOMEM;
    }
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        if (FT_New_Face(opened->library, FILES[i].path, 0, &opened->faces[i])) {
            buffer_print(why, "the font %s cannot be read. Install the package %s.", FILES[i].path,
                         FILES[i].package);
            fonts_close(opened);
            return -ENOPKG;
        }
    }
    for (int code_point = ' '; code_point < LATIN_END; code_point++)
        opened->latin_advances[code_point] = measure(opened, code_point);
    *fonts = opened;
    return 0;
}

void fonts_close(struct fonts *fonts)
{
    if (fonts)
        FT_Done_FreeType(fonts->library);
    free(fonts);
}

bool fonts_can_show(struct fonts *fonts, const char *text)
{
    for (struct span rest = span_of(text); rest.length > 0;)
        if (!find(fonts, utf8_next(&rest)).index)
            return false;
    return true;
}

int fonts_advance(struct fonts *fonts, int code_point, int width)
{
    bool latin = code_point >= 0 && code_point < LATIN_END;
    int advance = latin ? fonts->latin_advances[code_point] : measure(fonts, code_point);
    return (advance * width + UNIT * 5 / 8) / UNIT;
}

/* FreeType counts in 64ths of a pixel, and upwards. */
#define AT(point) (double)(point)->x / 64, (double)(point)->y / -64

static int move_to(const FT_Vector *to, void *cr)
{
    cairo_close_path(cr);
    cairo_move_to(cr, AT(to));
    return 0;
}

static int line_to(const FT_Vector *to, void *cr)
{
    cairo_line_to(cr, AT(to));
    return 0;
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *cr)
{
    const double points[] = {AT(control), AT(to)};
    double x, y;
    cairo_get_current_point(cr, &x, &y);
    cairo_curve_to(cr, (x + 2 * points[0]) / 3, (y + 2 * points[1]) / 3,
                   (points[2] + 2 * points[0]) / 3, (points[3] + 2 * points[1]) / 3, AT(to));
    return 0;
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *cr)
{
    cairo_curve_to(cr, AT(first), AT(second), AT(to));
    return 0;
}

void fonts_trace(struct fonts *fonts, int code_point, int width, int height, cairo_t *cr)
{
    enum { LARGEST_HINTED = 28 };
    static const FT_Outline_Funcs PATH = {move_to, line_to, conic_to, cubic_to, 0, 0};
    struct found found = find_or_mark(fonts, code_point);
    FT_Int32 flags = height > LARGEST_HINTED ? FT_LOAD_NO_HINTING : FT_LOAD_TARGET_LIGHT;
    if (!FT_Set_Pixel_Sizes(found.face, (FT_UInt)width, (FT_UInt)height) &&
        !FT_Load_Glyph(found.face, found.index, flags | FT_LOAD_NO_BITMAP) &&
        !FT_Outline_Decompose(&found.face->glyph->outline, &PATH, cr))
        cairo_close_path(cr);
}

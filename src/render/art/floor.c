/* Each world's floor, the ornament on its border, and what lives on it. All stay faint, so that
 * nothing here is taken for a piece of the game. */
#include "art.h"

static const struct {
    uint32_t checks[2], mark;
} FLOORS[THEME_COUNT] = {
    [GARDEN] = {{0x1f8f86, 0x23998e}, 0x3fb3a0},  [DESERT] = {{0xf6d9a0, 0xf1cf90}, 0xe2b876},
    [GLACIER] = {{0xdcf3fd, 0xcfeafa}, 0xb0d8f2}, [VOLCANO] = {{0x4a2c44, 0x52324a}, 0x80403e},
    [NEON] = {{0x1c1450, 0x21185c}, 0x40309c},
};

static void floor_mark(cairo_t *cr, enum theme theme, bool rare, uint32_t rgb)
{
    if (theme == GARDEN && rare) {
        for (int leaf = 0; leaf < 3; leaf++)
            circle(cr, 0.08 * sin(leaf * 2.094), -0.08 * cos(leaf * 2.094), 0.07);
        fill(cr, rgb);
    } else if (theme == GARDEN) {
        POLYLINE(cr, -0.12, -0.06, -0.06, 0.1);
        POLYLINE(cr, 0, -0.13, 0, 0.1);
        POLYLINE(cr, 0.12, -0.06, 0.06, 0.1);
    } else if (theme == DESERT) {
        for (int i = 0; i <= rare; i++) {
            cairo_move_to(cr, -0.28 + 0.1 * i, 0.14 * i);
            cairo_rel_curve_to(cr, 0.18, -0.16, 0.28, 0.14, 0.48, -0.04);
        }
    } else if (theme == GLACIER) {
        POLYLINE(cr, -0.16, 0.16, 0.16, -0.16);
        POLYLINE(cr, 0.04, 0.16, 0.18, 0.02);
    } else if (theme == VOLCANO) {
        POLYLINE(cr, -0.26, -0.1, -0.06, -0.02, 0.04, 0.14, 0.26, 0.18);
        POLYLINE(cr, -0.06, -0.02, 0.1, rare ? -0.22 : -0.1);
    }
    stroke(cr, rgb, 0.045);
}

void art_floor(const struct art *art)
{
    cairo_t *cr = art->cr;
    enum theme theme = theme_of(art);
    if (art->high_contrast)
        return;
    cairo_scale(cr, 1.0 / FLOOR_COLUMNS, 1.0 / FLOOR_ROWS);
    for (int i = 0; i < FLOOR_COLUMNS * FLOOR_ROWS; i++) {
        int column = i % FLOOR_COLUMNS, row = i / FLOOR_COLUMNS;
        cairo_rectangle(cr, column, row, 1, 1);
        fill(cr, FLOORS[theme].checks[(row + column) % 2]);
        if (theme == NEON) {
            rounded_box(cr, column + 0.05, row + 0.05, 0.9, 0.9, 0.14);
            stroke(cr, mix(FLOORS[theme].checks[0], FLOORS[theme].mark, 0.55), 0.03);
        } else if (i * 7 % 11 == 3 || i == 0) {
            cairo_save(cr);
            cairo_translate(cr, column + 0.4 + 0.2 * noise(i), row + 0.4 + 0.2 * noise(i + 50));
            floor_mark(cr, theme, i % 2, FLOORS[theme].mark);
            cairo_restore(cr);
        }
    }
}

/* One square's length of it, drawn along the x axis. */
void art_border(const struct art *art)
{
    cairo_t *cr = art->cr;
    if (art->high_contrast)
        return;
    if (detail_of(art))
        cairo_transform(cr, &(cairo_matrix_t){0, 1, 1, 0, 0, 0});
    switch (theme_of(art)) {
    case GARDEN: /* bricks */
        rounded_box(cr, 0.04, 0.14, 0.92, 0.72, 0.06);
        fill(cr, 0xe89458);
        break;
    case DESERT: /* a woven band */
        POLYLINE(cr, 0.04, 0.85, 0.27, 0.15, 0.5, 0.85);
        fill(cr, 0xffe2a8);
        POLYLINE(cr, 0.5, 0.15, 0.73, 0.85, 0.96, 0.15);
        fill(cr, 0x38d0c8);
        break;
    case GLACIER: /* facets */
        POLYLINE(cr, 0.02, 0.5, 0.5, 0.08, 0.98, 0.5, 0.5, 0.92);
        fill(cr, 0xb8e4ff);
        break;
    case VOLCANO: /* crust on lava */
        POLYLINE(cr, 0.05, 0.2, 0.62, 0.08, 0.54, 0.9, 0.1, 0.8);
        POLYLINE(cr, 0.72, 0.15, 0.95, 0.25, 0.93, 0.88, 0.65, 0.8);
        fill(cr, 0x3a1834);
        break;
    case NEON: /* a tube */
        cairo_rectangle(cr, 0, 0.34, 1, 0.32);
        fill(cr, 0xffd8ff);
        break;
    }
}

/* A chevron that points out of the board. */
void art_open_edge(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % DIRECTION_COUNT / 4.0);
    POLYLINE(art->cr, -0.26, 0.34, 0, -0.4, 0.26, 0.34, 0, 0.1);
    fill(art->cr, WHITE);
}

void art_hazard(const struct art *art)
{
    for (int i = 0; i < 4; i++)
        POLYLINE(art->cr, i * 0.5, 0, i * 0.5 + 0.22, 0, i * 0.5 - 0.78, 1, i * 0.5 - 1, 1);
    fill(art->cr, WHITE);
}

void art_critter(const struct art *art)
{
    cairo_t *cr = art->cr;
    double phase = (double)(detail_of(art) % CRITTER_FRAMES) / CRITTER_FRAMES;
    double pulse = 0.5 + 0.5 * cos(2 * M_PI * phase);
    centre_and_turn(cr, theme_of(art) == DESERT || theme_of(art) == GLACIER ? phase / 6 : 0);
    switch (theme_of(art)) {
    case GARDEN: /* a butterfly */
        for (int side = -1; side <= 1; side += 2) {
            ellipse(cr, side * (0.12 + 0.12 * pulse), -0.12, 0.1 + 0.13 * pulse, 0.24);
            ellipse(cr, side * (0.1 + 0.08 * pulse), 0.2, 0.08 + 0.08 * pulse, 0.16);
        }
        tint(cr, 0xe8fff4, 0.8);
        break;
    case DESERT: /* tumbleweed */
        for (int i = 0; i < 6; i++)
            circle(cr, 0.17 * cos(i * M_PI / 3), 0.17 * sin(i * M_PI / 3), 0.27);
        stroke(cr, 0xc89858, 0.05);
        break;
    case GLACIER: /* a snowflake */
        star(cr, 0, 0, 6, 0.46, 0.16);
        fill(cr, 0x98ccf4);
        break;
    case VOLCANO: /* an ember */
        circle(cr, 0, 0, 0.28 + 0.16 * pulse);
        tint(cr, 0xff6a1e, 0.3);
        circle(cr, 0, 0, 0.13);
        fill(cr, 0xffc060);
        break;
    case NEON: /* a spark */
        star(cr, 0, 0, 4, 0.3 + 0.18 * pulse, 0.09);
        tint(cr, 0x9cf8ff, 0.8);
        break;
    }
}

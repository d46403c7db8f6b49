/* Painting only the changes gives the pixels of a naive painter that works out each one afresh. */
#include <stdlib.h>

#include "snake/render/painter.h"
#include "support/check.h"

enum { SIDE = SCREEN_MAX * TILE_SIZE, PADDING = 0xa5, FRAMES = 5 };

static const struct pixel_format FORMATS[] = {
    {2, {11, 5}, {5, 6}, {0, 5}}, {2, {0, 5}, {5, 6}, {11, 5}},  {3, {16, 8}, {8, 8}, {0, 8}},
    {4, {16, 8}, {8, 8}, {0, 8}}, {4, {8, 8}, {16, 8}, {24, 8}},
};

static struct screen screen;
static uint8_t picture[SIDE][SIDE]; /* upright, one colour to a tile pixel */
static uint32_t seed;

static int below(int count)
{
    seed = seed * 1664525U + 1013904223U;
    return (int)((seed >> 8) % (uint32_t)count);
}

static struct cell any_cell(void)
{
    int tile = below(TILE_COUNT), ink = below(HUE_COUNT);
    struct cell cell = cell_of(tile, ink);
    cell.turn = (unsigned)below(INT16_MAX) & 3U;
    cell.flip = below(2) == 1;
    cell.paper = below(4) ? (uint8_t)below(COLOUR_COUNT) : CLEAR;
    return cell;
}

/* Half of them crowd one corner, to overlap each other and the edges. */
static struct sprite any_sprite(void)
{
    bool crowded = below(2);
    int x = below(crowded ? 32 : screen.columns * TILE_SIZE + 20) - 12;
    int y = below(crowded ? 32 : screen.rows * TILE_SIZE + 20) - 12;
    struct sprite sprite = {(int16_t)x, (int16_t)y, any_cell()};
    if (below(4))
        sprite.cell.paper = CLEAR;
    return sprite;
}

static void change_a_sprite(void)
{
    struct sprite *sprite = &screen.sprites[below(screen.sprite_count)];
    struct sprite *other = &screen.sprites[below(screen.sprite_count)], was = *sprite;
    switch (below(5)) {
    case 0:
        sprite->x++;
        break;
    case 1:
        sprite->cell = any_cell();
        break;
    case 2:
        *sprite = *other;
        *other = was;
        break;
    case 3:
        screen.sprite_count--;
        memmove(sprite, sprite + 1,
                (size_t)(&screen.sprites[screen.sprite_count] - sprite) * sizeof was);
        break;
    default:
        if (screen.sprite_count < MAX_SPRITES)
            screen.sprites[screen.sprite_count++] = any_sprite();
    }
}

static void change_screen(void)
{
    for (int runs = below(8); runs > 0; runs--) {
        int cells = screen.columns * screen.rows, first = below(cells);
        for (int i = min_int(first + below(5), cells - 1); i >= first; i--)
            screen.cells[i] = any_cell();
    }
    for (int changes = below(12); changes > 0; changes--)
        change_a_sprite();
    if (below(12) == 0)
        screen.lighting.dimmed = !screen.lighting.dimmed;
}

static void stamp(struct cell cell, int left, int top, bool opaque)
{
    uint8_t pixels[TILE_PIXELS];
    tile_render(cell, 0, pixels);
    for (int i = 0; i < TILE_PIXELS; i++) {
        int x = left + i % TILE_SIZE, y = top + i / TILE_SIZE;
        if (x >= 0 && x < SIDE && y >= 0 && y < SIDE && (opaque || pixels[i] != CLEAR))
            picture[y][x] = pixels[i];
    }
}

static void draw_picture(void)
{
    for (int i = 0; i < screen.columns * screen.rows; i++)
        stamp(screen.cells[i], i % screen.columns * TILE_SIZE, i / screen.columns * TILE_SIZE,
              true);
    for (int i = 0; i < screen.sprite_count; i++)
        stamp(screen.sprites[i].cell, screen.sprites[i].x, screen.sprites[i].y, false);
}

/* The tile pixel under the centre of a display pixel. */
static int sample(int pixel, int cell_size)
{
    return (2 * pixel + 1) * TILE_SIZE / (2 * cell_size);
}

static uint32_t expected_rgb(const struct layout *layout, bool scan_lines, int x, int y)
{
    x -= layout->left;
    y -= layout->top;
    int tall = layout->cell_height;
    if (x < 0 || x >= layout->across * layout->cell_width || y < 0 || y >= layout->down * tall)
        return 0;
    int u = sample(x, layout->cell_width), v = sample(y, tall);
    bool dark = scan_lines && tall >= 16 && sample(y + max_int(tall / 24, 1), tall) != v;
    for (int turn = 0; turn < layout->turns; turn++) {
        int width = (turn % 2 ? layout->down : layout->across) * TILE_SIZE, was_u = u;
        u = v;
        v = width - 1 - was_u;
    }
    uint32_t rgb = palette_rgb(picture[v][u], screen.lighting);
    return dark ? (rgb & 0xfefefe) / 2 : rgb;
}

static uint32_t expected_pixel(const struct pixel_format *format, uint32_t rgb)
{
    const struct channel channels[] = {format->blue, format->green, format->red};
    uint32_t pixel = UINT32_MAX >> (32 - 8 * format->bytes);
    for (int i = 0; i < 3; i++, rgb >>= 8) {
        uint32_t most = (1U << channels[i].length) - 1;
        pixel -= (most - (2 * (rgb & 0xff) * most + 255) / 510) << channels[i].offset;
    }
    return pixel;
}

static void check_surface(const struct surface *surface, const struct layout *layout,
                          bool scan_lines)
{
    draw_picture();
    for (int y = 0; y < surface->height; y++) {
        const uint8_t *at = &surface->pixels[y * surface->stride], *end = at + surface->stride;
        for (int x = 0; x < surface->width; x++) {
            uint32_t found = 0, rgb = expected_rgb(layout, scan_lines, x, y);
            for (int i = 0; i < surface->format.bytes; i++)
                found |= (uint32_t)*at++ << 8 * i;
            if (found != expected_pixel(&surface->format, rgb))
                fail_msg("%dx%d, %d turns: pixel %d,%d is %x for colour %06x", surface->width,
                         surface->height, layout->turns, x, y, found, rgb);
        }
        while (at < end)
            assert_int_equal(*at++, PADDING);
    }
}

static void check_frames(int width, int height, struct pixel_format format, int padding,
                         struct view view)
{
    size_t stride = (size_t)width * (size_t)format.bytes + (size_t)padding;
    size_t size = stride * (size_t)height;
    struct surface surface = {malloc(size), width, height, stride, format};
    assert_non_null(surface.pixels);
    memset(surface.pixels, PADDING, size);
    struct painter *painter;
    assert_int_equal(painter_open(&painter, &surface, &view), 0);
    const struct layout *layout = painter_layout(painter);

    screen_init(&screen, layout->columns, layout->rows);
    for (int i = 0; i < screen.columns * screen.rows; i++)
        screen.cells[i] = any_cell();
    while (screen.sprite_count < MAX_SPRITES - 2)
        screen.sprites[screen.sprite_count++] = any_sprite();
    for (int frame = 0; frame < FRAMES; frame++) {
        change_screen();
        painter_show(painter, &screen);
        check_surface(&surface, layout, view.scan_lines);
    }
    assert_int_equal(painter_show(painter, &screen), 0);
    painter_close(painter);
    free(surface.pixels);
}

TEST(in_every_format_stride_and_turn)
{
    seed = 1;
    for (int format = 0; format < COUNT_OF(FORMATS); format++)
        for (int turns = 0; turns < 4; turns++)
            for (int padding = 0; padding <= 7; padding += 7)
                check_frames(323, 245, FORMATS[format], padding, (struct view){.turns = turns});
}

TEST(at_uneven_scales_with_margins_and_scan_lines)
{
    seed = 2;
    for (int turns = 0; turns < 4; turns++) {
        check_frames(720, 576, FORMATS[turns], 64,
                     (struct view){turns, 2, 1, 4, 3, false, turns != 2});
        check_frames(320, 240, FORMATS[turns], 0, (struct view){turns, 15, 15, 0, 0, false, true});
    }
}

TEST(with_the_widest_grid_and_with_large_cells)
{
    seed = 3;
    check_frames(640, 240, FORMATS[0], 0, (struct view){0});
    check_frames(640, 240, FORMATS[2], 0, (struct view){.turns = 1});
    check_frames(1680, 1344, FORMATS[3], 0, (struct view){.scan_lines = true});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_format_stride_and_turn),
        cmocka_unit_test(at_uneven_scales_with_margins_and_scan_lines),
        cmocka_unit_test(with_the_widest_grid_and_with_large_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

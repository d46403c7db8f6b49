/* Painting only the changes gives the very pixels of a full repaint, in every format and rotation:
 * for lists of random commands, and for every scene. */
#include <stdlib.h>

#include "support/check.h"
#include "support/panel.h"
#include "support/rig.h"
#include "support/tour.h"

static const struct pixel_format FORMATS[] = {
    {2, {11, 5}, {5, 6}, {0, 5}}, {2, {0, 5}, {5, 6}, {11, 5}},  {3, {16, 8}, {8, 8}, {0, 8}},
    {4, {16, 8}, {8, 8}, {0, 8}}, {4, {8, 8}, {16, 8}, {24, 8}},
};

enum { DISPLAYS = COUNT_OF(FORMATS) * 4, FRAMES = 12 };

static struct arcade arcade;
static struct random dice;

static int below(int count)
{
    return random_below(&dice, count);
}

/* Half of them crowd one corner, to overlap each other and the edges. */
static struct rect any_rect(const struct screen *screen, int largest)
{
    bool crowded = below(2);
    int x = below(crowded ? 60 : screen->viewport.width + 20) - 20;
    int y = below(crowded ? 60 : screen->viewport.height + 20) - 20, width = 1 + below(largest);
    return (struct rect){x, y, width, 1 + below(largest)};
}

static void add_any_command(struct screen *screen)
{
    static const char *const TEXTS[] = {"+15", "Wrapped by its width", "뱀 게임", "Çà", ""};
    struct rect box = any_rect(screen, 40), area = any_rect(screen, 200);
    enum sprite sprite = (enum sprite)below(SPRITE_COUNT);
    enum hue hue = (enum hue)below(HUE_COUNT);
    int kind = below(5), variant = below(4096);
    struct draw_command *command =
        kind == 0   ? screen_rectangle(screen, area, variant % 30, COLOUR(hue, SHADE_MID))
        : kind == 1 ? screen_pattern(screen, area, rect_inset(box, -4, -4), sprite, variant, hue)
        : kind == 2
            ? screen_text(screen, area, 8 + variant % 3 * 6, ALIGN_CENTRE, hue, TEXTS[variant % 5])
            : screen_sprite(screen, box, sprite, variant, hue);
    command->outlined = below(2);
    command->opacity = below(4) ? OPAQUE : (uint8_t)below(OPAQUE);
    if (below(5) == 0)
        command->clip = rect_intersection(command->clip, rect_moved(command->clip, 5, -3));
}

static void change_a_command(struct screen *screen)
{
    struct draw_command *command = &screen->commands[below(screen->count)];
    struct draw_command *other = &screen->commands[below(screen->count)], was = *command;
    switch (below(5)) {
    case 0:
        command->box.x++;
        command->clip.x++;
        break;
    case 1:
        command->text = other->text;
        command->colour = other->colour;
        break;
    case 2:
        *command = *other;
        *other = was;
        break;
    case 3:
        screen->count--;
        memmove(command, command + 1,
                (size_t)(&screen->commands[screen->count] - command) * sizeof was);
        break;
    default:
        add_any_command(screen);
    }
}

/* `whole` has a cache of its own, and paints everything. */
static void assert_same_as_repaint(const struct panel *changed, struct panel *whole,
                                   const char *what)
{
    const struct surface *surface = &changed->surface;
    screen_copy(&whole->screen, &changed->screen);
    painter_forget(whole->painter);
    panel_paint(whole);
    if (!panel_equal(changed, whole))
        fail_msg("%s differs at %dx%d and %d bytes a pixel", what, changed->screen.viewport.width,
                 changed->screen.viewport.height, surface->format.bytes);
    for (int y = 0; y < surface->height; y++)
        for (size_t at = (size_t)surface->width * (size_t)surface->format.bytes;
             at < surface->stride; at++)
            assert_int_equal(surface->pixels[(size_t)y * surface->stride + at], PANEL_UNPAINTED);
}

static void check_frames(int width, int height, struct pixel_format format, int padding,
                         const struct view *view)
{
    struct panel *changed = panel_open(width, height, format, padding, view);
    struct panel *whole = panel_open(width, height, format, padding, view);
    struct screen *screen = &changed->screen;
    while (screen->count < 150)
        add_any_command(screen);
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int changes = below(frame == 5 ? 200 : 12); changes > 0; changes--)
            change_a_command(screen);
        screen->lighting.dimmed ^= below(12) == 0;
        screen->lighting.high_contrast ^= below(24) == 0;
        panel_paint(changed);
        assert_same_as_repaint(changed, whole, "a random list");
    }
    assert_int_equal(panel_paint(changed), 0);
    panel_close(changed);
    panel_close(whole);
}

TEST(in_every_format_stride_and_turn)
{
    dice = random_seeded(1);
    for (int i = 0; i < DISPLAYS; i++)
        for (int padding = 4; padding <= 7; padding += 3)
            check_frames(324, 245, FORMATS[i / 4], padding, &(struct view){.turns = i % 4});
}

TEST(with_stretched_pixels_margins_and_scan_lines)
{
    dice = random_seeded(2);
    for (int turns = 0; turns < 4; turns++)
        check_frames(720, 480, FORMATS[turns], 64,
                     &(struct view){turns, 2, 15, 4, 3, .scan_lines = true});
}

TEST(in_every_scene)
{
    struct panel *changed[DISPLAYS], *whole[DISPLAYS];
    dice = random_seeded(8);
    for (int i = 0; i < DISPLAYS; i++) {
        changed[i] = panel_open(400, 250, FORMATS[i / 4], 4, &(struct view){.turns = i % 4});
        whole[i] = panel_open(400, 250, FORMATS[i / 4], 4, &(struct view){.turns = i % 4});
    }
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        for (int frame = 0; frame < 6; frame++) {
            rig_tap(&arcade, 0, (enum action)below(DIRECTION_COUNT));
            rig_wait(&arcade, 1 + below(5));
            for (int i = 0; i < DISPLAYS; i++)
                panel_show(changed[i], &arcade);
        }
        for (int i = 0; i < DISPLAYS; i++)
            assert_same_as_repaint(changed[i], whole[i], stop->name);
    }
    for (int i = 0; i < DISPLAYS; i++) {
        panel_close(changed[i]);
        panel_close(whole[i]);
    }
}

/* Edges are smoothed a little differently along rows and down columns. */
static int count_unlike(const struct panel *upright, const struct panel *turned, int turns)
{
    int width = upright->surface.width, height = upright->surface.height, unlike = 0;
    for (int i = 0; i < width * height; i++) {
        struct rect at =
            rect_turned((struct rect){i % width, i / width, 1, 1}, width, height, turns);
        uint32_t a = panel_pixel(upright, i % width, i / width),
                 b = panel_pixel(turned, at.x, at.y);
        for (int shift = 0; shift < 24; shift += 8)
            unlike += abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > 64;
    }
    return unlike;
}

TEST(a_turned_display_shows_the_same_picture)
{
    struct panel *panels[4];
    for (int turns = 0; turns < 4; turns++)
        panels[turns] = panel_open(turns % 2 ? 250 : 400, turns % 2 ? 400 : 250, PIXELS_XRGB8888, 0,
                                   &(struct view){.turns = turns});
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        for (int turns = 0; turns < 4; turns++) {
            panel_show(panels[turns], &arcade);
            assert_int_equal(count_unlike(panels[0], panels[turns], turns), 0);
        }
    }
    for (int turns = 0; turns < 4; turns++)
        panel_close(panels[turns]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_format_stride_and_turn),
        cmocka_unit_test(with_stretched_pixels_margins_and_scan_lines),
        cmocka_unit_test(in_every_scene),
        cmocka_unit_test(a_turned_display_shows_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

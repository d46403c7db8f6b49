/* On every scene, in every format and rotation, painting the changes gives the very pixels of a
 * full repaint; and each accepted turn shows in the next frame. */
#include <stdlib.h>

#include "snake/render/painter.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tour.h"

enum {
    LONG_SIDE = 400,
    SHORT_SIDE = 250,
    PADDING = 6,
    SIZE = (LONG_SIDE * 4 + PADDING) * LONG_SIDE,
    FRAMES = 6
};

static const struct pixel_format FORMATS[] = {
    {2, {11, 5}, {5, 6}, {0, 5}}, {2, {0, 5}, {5, 6}, {11, 5}}, {3, {16, 8}, {8, 8}, {0, 8}},
    {4, {16, 8}, {8, 8}, {0, 8}}, {4, {0, 8}, {8, 8}, {16, 8}},
};

enum { DISPLAYS = COUNT_OF(FORMATS) * 4 };

static struct arcade arcade;
static struct screen screen;

struct pane {
    struct painter *painter;
    uint8_t pixels[SIZE];
};

static struct pane *open_pane(int display)
{
    struct pane *pane = calloc(1, sizeof *pane);
    struct pixel_format format = FORMATS[display / 4];
    assert_non_null(pane);
    struct surface surface = {pane->pixels, LONG_SIDE, SHORT_SIDE,
                              (size_t)(LONG_SIDE * format.bytes + PADDING), format};
    assert_int_equal(painter_open(&pane->painter, &surface, &(struct view){.turns = display % 4}),
                     0);
    return pane;
}

static void close_pane(struct pane *pane)
{
    painter_close(pane->painter);
    free(pane);
}

static void show(struct pane *pane, const struct arcade *shown)
{
    screen_init(&screen, painter_layout(pane->painter)->columns,
                painter_layout(pane->painter)->rows);
    arcade_draw(shown, &screen);
    painter_show(pane->painter, &screen);
}

TEST(changes_add_up_to_a_full_repaint)
{
    struct pane *changed[DISPLAYS], *whole[DISPLAYS];
    struct random dice = random_seeded(8);
    for (int i = 0; i < DISPLAYS; i++) {
        changed[i] = open_pane(i);
        whole[i] = open_pane(i);
    }
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        for (int frame = 0; frame < FRAMES; frame++) {
            for (int i = 0; i < DISPLAYS; i++)
                show(changed[i], &arcade);
            if (frame + 1 < FRAMES) {
                rig_tap(&arcade, 0, (enum action)random_below(&dice, DIRECTION_COUNT));
                rig_wait(&arcade, 1 + random_below(&dice, 5));
            }
        }
        for (int i = 0; i < DISPLAYS; i++) {
            painter_forget(whole[i]->painter);
            show(whole[i], &arcade);
            if (memcmp(changed[i]->pixels, whole[i]->pixels, SIZE) != 0)
                fail_msg("%s differs on display %d", stop->name, i);
        }
    }
    for (int i = 0; i < DISPLAYS; i++) {
        close_pane(changed[i]);
        close_pane(whole[i]);
    }
}

TEST(a_turn_shows_in_the_next_frame_even_under_floating_points)
{
    static struct arcade turned, straight;
    struct pane *one = open_pane(0), *other = open_pane(0);
    int turns = 0;
    rig_init(&arcade, 3);
    rig_start(&arcade, MODE_CLASSIC);
    for (int apple = 0; apple < 12; apple++) {
        rig_eat(&arcade, 1);
        straight = arcade;
        for (int tick = 0; tick < 16 && rig_in(&straight, "play"); tick++) {
            turned = straight;
            rig_tap(&turned, 0,
                    (enum action)direction_turn(snake_intent(&turned.match.game.snakes[0]), 1));
            arcade_tick(&turned);
            arcade_tick(&straight);
            show(one, &turned);
            show(other, &straight);
            assert_int_not_equal(memcmp(one->pixels, other->pixels, SIZE), 0);
            turns++;
        }
    }
    assert_true(turns > 150);
    close_pane(one);
    close_pane(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_add_up_to_a_full_repaint),
        cmocka_unit_test(a_turn_shows_in_the_next_frame_even_under_floating_points),
    };
    return cmocka_run_group_tests_name("scenes", tests, NULL, NULL);
}

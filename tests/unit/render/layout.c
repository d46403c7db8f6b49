/* Where the picture goes on a display, and the board in the picture. */
#include "snake/render/layout.h"

#include "arcade/view/field_layout.h"
#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;
static struct screen screen;

static struct field classic_on(int width, int height, const struct view *view)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_CLASSIC);
    screen_init(&screen, layout_of(width, height, view).viewport);
    return field_of(&screen, &arcade.match.game);
}

TEST(known_displays_get_known_viewports)
{
    static const struct {
        int width, height;
        struct view view;
        int across, down, stretch;
    } CASES[] = {
        {1920, 1080, {0}, 1920, 1080, 256},
        {1920, 1080, {.turns = 1}, 1080, 1920, 256},
        {1920, 1080, {.turns = -1, .margin_y = 10}, 1080, 1536, 256},
        {1920, 1080, {.margin_x = 5, .margin_y = 5}, 1728, 972, 256},
        {720, 240, {.guess_aspect = true}, 720, 240, 576},
        {720, 288, {.guess_aspect = true}, 720, 288, 480},
        {720, 576, {.guess_aspect = true}, 720, 576, 240},
        {720, 240, {.turns = 1, .guess_aspect = true}, 240, 720, 113},
        {720, 720, {.guess_aspect = true}, 720, 720, 256},
        {480, 240, {.aspect_x = 4, .aspect_y = 3}, 480, 240, 384},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct viewport viewport =
            layout_of(CASES[i].width, CASES[i].height, &CASES[i].view).viewport;
        assert_int_equal(viewport.width, CASES[i].across);
        assert_int_equal(viewport.height, CASES[i].down);
        assert_int_equal(viewport.stretch, CASES[i].stretch);
    }
}

TEST(classic_s_floor_covers_65_percent_of_a_wide_screen)
{
    for (int height = 720; height <= 2160; height += 360) {
        struct rect floor = classic_on(height * 16 / 9, height, &(struct view){0}).squares;
        assert_true((int64_t)floor.width * floor.height * 100 >=
                    (int64_t)height * height * 16 / 9 * 65);
    }
}

TEST(the_board_spans_an_upright_screen)
{
    assert_in_range(classic_on(1080, 1920, &(struct view){0}).frame.width, 1060, 1080);
    assert_in_range(classic_on(1920, 1080, &(struct view){.turns = 3}).frame.width, 1060, 1080);
}

TEST(board_and_gauges_fill_a_small_screen)
{
    static const int SIZES[][2] = {{480, 320}, {720, 240}, {320, 240}, {640, 480}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        struct field field =
            classic_on(SIZES[i][0], SIZES[i][1], &(struct view){.guess_aspect = true});
        struct rect used = rect_union(field.frame, field.hud[0]);
        assert_true(used.width * 100 >= SIZES[i][0] * 96 && used.height * 100 >= SIZES[i][1] * 96);
        assert_true(field.frame.width * field.frame.height * 100 >= SIZES[i][0] * SIZES[i][1] * 78);
    }
}

TEST(every_level_fits_every_screen_clear_of_its_gauges)
{
    static struct level level;
    static struct game game;
    struct random dice = random_seeded(3);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        mode_level(&level, MODE_STAGES, SPEED_NORMAL, stage);
        game_init(&game, &level, 1, 1);
        for (int i = 0; i < 200; i++) {
            int most = i % 2 ? 400 : 3800;
            int width = MIN_VIEWPORT + random_below(&dice, most);
            screen_init(&screen, (struct viewport){width, MIN_VIEWPORT + random_below(&dice, most),
                                                   .stretch = SQUARE_PIXELS});
            struct field field = field_of(&screen, &game);
            const struct rect parts[] = {field.hud[0], field.hud[1], field.caption, field.hint};
            assert_true(rect_contains(screen_bounds(&screen), field.squares));
            assert_true(min_int(field.first_cell.width, field.first_cell.height) >= 4);
            assert_false(rect_is_empty(field.hud[0]));
            for (int part = 0; part < COUNT_OF(parts); part++)
                assert_true(rect_is_empty(parts[part]) ||
                            (rect_contains(screen_bounds(&screen), parts[part]) &&
                             !rect_overlaps(parts[part], field.squares)));
        }
    }
}

/* Only those two shapes have room for every gauge. */
TEST(no_level_loses_a_gauge_at_1920_by_1080)
{
    static struct level level;
    static struct game game;
    screen_init(&screen, layout_of(1920, 1080, &(struct view){0}).viewport);
    for (int i = 0; i < STAGE_COUNT + ARENA_COUNT; i++) {
        mode_level(&level, i < STAGE_COUNT ? MODE_STAGES : MODE_VERSUS, SPEED_NORMAL,
                   i < STAGE_COUNT ? i : i - STAGE_COUNT);
        game_init(&game, &level, 1, 1);
        enum hud_shape shape = field_of(&screen, &game).hud_shape;
        if (shape != HUD_COLUMNS && shape != HUD_ROWS)
            fail_msg("%s has shape %d", level.name, shape);
    }
}

TEST(a_screen_that_is_too_small_says_so)
{
    for (int height = MIN_VIEWPORT - 1; height <= MIN_VIEWPORT; height++) {
        classic_on(160, height, &(struct view){0});
        arcade_draw(&arcade, &screen);
        assert_int_equal(strstr(screen_text_of(&screen, screen.commands), "128 × 128") != NULL,
                         height < MIN_VIEWPORT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_displays_get_known_viewports),
        cmocka_unit_test(classic_s_floor_covers_65_percent_of_a_wide_screen),
        cmocka_unit_test(the_board_spans_an_upright_screen),
        cmocka_unit_test(board_and_gauges_fill_a_small_screen),
        cmocka_unit_test(every_level_fits_every_screen_clear_of_its_gauges),
        cmocka_unit_test(no_level_loses_a_gauge_at_1920_by_1080),
        cmocka_unit_test(a_screen_that_is_too_small_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What is easy on the eye: nothing flashes, and no words are cut off. */
#include "snake/game/mode.h"
#include "snake/game/remix.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tour.h"

/* After WCAG 2.3.1: a flash is a pair of opposite changes by a tenth of full luminance, and at most
 * three a second may cover a quarter of any patch that is a third of the screen wide and high. */
enum {
    CELLS = SAFE_COLUMNS * SAFE_ROWS,
    WHITE = 255 * 255,
    CHANGES = 2 * 3 + 1,
    PATCH_COLUMNS = SAFE_COLUMNS / 3,
    PATCH_ROWS = SAFE_ROWS / 3
};

static struct arcade arcade;
static struct screen screen;

static struct meter {
    int now;
    struct lamp {
        struct cell cell;
        int luminance, extreme, trend;
        int count, when[CHANGES]; /* the latest changes of trend */
    } lamps[CELLS];
} meter;

/* The mean over a tile's pixels, with a gamma of 2. `behind` shows through where it is clear. */
static int luminance_of(struct cell cell, int behind)
{
    uint8_t pixels[TILE_PIXELS];
    int sum = 0;
    tile_render(cell, 0, pixels);
    for (int i = 0; i < TILE_PIXELS; i++) {
        int rgb = pixels[i] == CLEAR ? 0 : (int)palette_rgb(pixels[i], screen.lighting);
        int r = rgb >> 16, g = rgb >> 8 & 255, b = rgb & 255;
        sum += pixels[i] == CLEAR ? behind : (21 * r * r + 72 * g * g + 7 * b * b) / 100;
    }
    return sum / TILE_PIXELS;
}

static bool is_flashing(struct lamp *lamp, int luminance)
{
    int change = luminance - lamp->extreme;
    if (meter.now == 0 || change * lamp->trend > 0) {
        lamp->extreme = luminance;
    } else if (change >= WHITE / 10 || change <= -WHITE / 10) {
        lamp->trend = change > 0 ? 1 : -1;
        lamp->extreme = luminance;
        lamp->when[lamp->count++ % CHANGES] = meter.now;
    }
    return lamp->count >= CHANGES && meter.now - lamp->when[lamp->count % CHANGES] < SECONDS(1);
}

static void measure_cells(int luminance[CELLS])
{
    for (int i = 0; i < CELLS; i++) {
        struct lamp *lamp = &meter.lamps[i];
        if (meter.now == 0 || memcmp(&lamp->cell, &screen.cells[i], sizeof lamp->cell) != 0)
            lamp->luminance = luminance_of(screen.cells[i], 0);
        lamp->cell = screen.cells[i];
        luminance[i] = lamp->luminance;
    }
    for (const struct sprite *sprite = screen.sprites;
         sprite < screen.sprites + screen.sprite_count; sprite++) {
        int x = clamp_int((sprite->x + TILE_SIZE / 2) / TILE_SIZE, 0, SAFE_COLUMNS - 1);
        int y = clamp_int((sprite->y + TILE_SIZE / 2) / TILE_SIZE, 0, SAFE_ROWS - 1);
        luminance[y * SAFE_COLUMNS + x] =
            luminance_of(sprite->cell, luminance[y * SAFE_COLUMNS + x]);
    }
}

/* Takes in the next frame. Returns the percentage that flashes, in the patch where that is most. */
static int measure(void)
{
    int luminance[CELLS], sums[SAFE_ROWS + 1][SAFE_COLUMNS + 1] = {{0}}, most = 0;
    measure_cells(luminance);
    for (int y = 1, i = 0; y <= SAFE_ROWS; y++) {
        for (int x = 1; x <= SAFE_COLUMNS; x++, i++) {
            int top = max_int(y - PATCH_ROWS, 0), left = max_int(x - PATCH_COLUMNS, 0);
            sums[y][x] = is_flashing(&meter.lamps[i], luminance[i]) + sums[y - 1][x] +
                         sums[y][x - 1] - sums[y - 1][x - 1];
            most = max_int(most, sums[y][x] - sums[top][x] - sums[y][left] + sums[top][left]);
        }
    }
    meter.now++;
    return 100 * most / (PATCH_COLUMNS * PATCH_ROWS);
}

static void assert_calm(const char *name, int ticks)
{
    meter = (struct meter){0};
    screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
    for (int i = 0; i < ticks; i++, arcade_tick(&arcade)) {
        arcade_draw(&arcade, &screen);
        int share = measure();
        if (share >= 25)
            fail_msg("%d%% of a patch flashes, %d ticks after %s:\n%s", share, i, name,
                     rig_text(&arcade));
    }
}

static int share_of_strobe(int period)
{
    int most = 0;
    meter = (struct meter){0};
    screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
    for (int i = 0; i < SECONDS(3); i++) {
        screen_fill(&screen, (struct area){9, 9, 5, 4},
                    i % period < period / 2 ? COLOUR(HUE_WHITE, SHADE_LIGHT) : COLOUR_BLACK);
        most = max_int(most, measure());
    }
    return most;
}

TEST(the_meter_tells_four_flashes_a_second_from_three)
{
    assert_int_equal(share_of_strobe(15), 25);
    assert_int_equal(share_of_strobe(20), 0);
}

TEST(no_scene_flashes)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        assert_calm(stop->name, SECONDS(6));
    }
}

TEST(the_demo_never_flashes_however_fast_it_gets)
{
    for (int contrast = 0; contrast < 2; contrast++) {
        rig_init(&arcade, 1);
        rig_set(&arcade, SETTING_CONTRAST, contrast ? "on" : "off");
        assert_true(rig_await(&arcade, "demo", SECONDS(300)));
        assert_calm("the demo began", SECONDS(240));
    }
}

TEST(a_replay_never_flashes_at_any_speed)
{
    static char text[REPLAY_MAX_BYTES];
    for (int i = 0; i <= TWIST_COUNT; i++) {
        rig_init(&arcade, 1);
        arcade.choice.twists = 1U << i % TWIST_COUNT;
        arcade.choice.speed = SPEED_FAST;
        rig_start(&arcade, i < TWIST_COUNT ? MODE_REMIX : MODE_TIME_ATTACK);
        rig_autoplay(&arcade, SECONDS(60), 1);
        arcade_finish(&arcade);
        struct span body = arcade_recording(&arcade);
        body.at = memcpy(text, body.at, body.length);
        for (int speed = 0; speed <= 5; speed++) {
            assert_true(arcade_watch(&arcade, body, 0));
            rig_type(&arcade, &"RRRRR"[5 - speed]);
            assert_calm(i < TWIST_COUNT ? TWISTS[i].name : "time attack", SECONDS(3));
        }
    }
}

static bool is_letter(const struct cell *cell)
{
    return (cell->tile >= TILE_LETTER && cell->tile < TILE_LETTER + FONT_GLYPHS) ||
           (cell->tile >= TILE_BIG_LETTER && cell->tile < TILE_BIG_LETTER + 4 * FONT_GLYPHS);
}

/* One spare column on each side is too little for side panels, but shows what sticks out. */
static void assert_words_fit(void)
{
    screen_init(&screen, SAFE_COLUMNS + 2, SAFE_ROWS);
    arcade_draw(&arcade, &screen);
    for (int y = 0; y < SAFE_ROWS; y++)
        if (is_letter(screen_cell(&screen, -1, y)) ||
            is_letter(screen_cell(&screen, SAFE_COLUMNS, y)))
            fail_msg("row %d sticks out of:\n%s", y, rig_text(&arcade));
}

TEST(every_scene_fits_the_stage_wherever_its_cursor_is)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        for (int terminal = 0; terminal < 2; terminal++) {
            tour_visit(&arcade, stop);
            arcade.host.terminal = terminal;
            for (int moves = 0; moves < 20; moves++) {
                assert_words_fit();
                rig_type(&arcade, moves == 10 ? "R" : "D");
            }
        }
    }
}

TEST(every_explanation_fits_inside_a_frame)
{
    for (int i = 0; i < TWIST_COUNT; i++)
        assert_in_range(strlen(TWISTS[i].about), 1, SAFE_COLUMNS - 2);
    for (int i = 0; i < 2 * MODE_COUNT; i++)
        assert_in_range(strlen(MODES[i / 2].about[i % 2]), 1, SAFE_COLUMNS - 2);
}

TEST(every_stage_s_briefing_and_gauges_fit)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        rig_init(&arcade, 1);
        rig_type(&arcade, "cDc");
        arcade.match.progress.stage = stage;
        arcade.match.progress.banked[0] = 99999;
        match_next_round(&arcade.match);
        assert_in_range(strlen(arcade.match.level_name), 1, 24);
        assert_words_fit();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meter_tells_four_flashes_a_second_from_three),
        cmocka_unit_test(no_scene_flashes),
        cmocka_unit_test(the_demo_never_flashes_however_fast_it_gets),
        cmocka_unit_test(a_replay_never_flashes_at_any_speed),
        cmocka_unit_test(every_scene_fits_the_stage_wherever_its_cursor_is),
        cmocka_unit_test(every_explanation_fits_inside_a_frame),
        cmocka_unit_test(every_stage_s_briefing_and_gauges_fit),
    };
    return cmocka_run_group_tests_name("comfort", tests, NULL, NULL);
}

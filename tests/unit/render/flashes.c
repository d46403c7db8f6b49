/* Nothing flashes more than three times a second, as measured in the painted pixels. */
#include "snake/game/mode.h"
#include "snake/game/remix.h"
#include "support/check.h"
#include "support/panel.h"
#include "support/rig.h"
#include "support/tour.h"

/* After WCAG 2.3.1: a flash is a pair of opposite changes by a tenth of full luminance, and at most
 * three a second may cover a quarter of any patch that is a third of the screen wide and high. */
enum {
    COLUMNS = 30,
    ROWS = 24,
    CELLS = COLUMNS * ROWS,
    CELL_SIZE = 6,
    CHANGES = 2 * 3 + 1,
    PATCH_COLUMNS = COLUMNS / 3,
    PATCH_ROWS = ROWS / 3
};

static struct arcade arcade;
static struct panel *panel;

static struct meter {
    int now;
    struct lamp {
        int extreme, trend;
        int count, when[CHANGES]; /* the latest changes of trend */
    } lamps[CELLS];
} meter;

static bool is_flashing(struct lamp *lamp, int luminance)
{
    int change = luminance - lamp->extreme;
    if (meter.now == 0 || change * lamp->trend > 0) {
        lamp->extreme = luminance;
    } else if (change >= FULL_LUMINANCE / 10 || change <= -FULL_LUMINANCE / 10) {
        lamp->trend = change > 0 ? 1 : -1;
        lamp->extreme = luminance;
        lamp->when[lamp->count++ % CHANGES] = meter.now;
    }
    return lamp->count >= CHANGES && meter.now - lamp->when[lamp->count % CHANGES] < SECONDS(1);
}

/* From every other pixel each way. */
static void measure_cells(int luminance[CELLS])
{
    const uint32_t *pixels = (const void *)panel->surface.pixels;
    memset(luminance, 0, CELLS * sizeof *luminance);
    for (int y = 0; y < ROWS * CELL_SIZE; y += 2)
        for (int x = 0; x < COLUMNS * CELL_SIZE; x += 2)
            luminance[y / CELL_SIZE * COLUMNS + x / CELL_SIZE] +=
                luminance_of(pixels[y * COLUMNS * CELL_SIZE + x]) / (CELL_SIZE * CELL_SIZE / 4);
}

/* Takes in the next frame. Returns the percentage that flashes, in the patch where that is most. */
static int measure(void)
{
    int luminance[CELLS], sums[ROWS + 1][COLUMNS + 1] = {{0}}, most = 0;
    measure_cells(luminance);
    for (int y = 1, i = 0; y <= ROWS; y++) {
        for (int x = 1; x <= COLUMNS; x++, i++) {
            int top = max_int(y - PATCH_ROWS, 0), left = max_int(x - PATCH_COLUMNS, 0);
            sums[y][x] = is_flashing(&meter.lamps[i], luminance[i]) + sums[y - 1][x] +
                         sums[y][x - 1] - sums[y - 1][x - 1];
            most = max_int(most, sums[y][x] - sums[top][x] - sums[y][left] + sums[top][left]);
        }
    }
    meter.now++;
    return 100 * most / (PATCH_COLUMNS * PATCH_ROWS);
}

static struct bot_driver solo;

static void tick_with_a_player(struct arcade *played)
{
    rig_solo_press(played, &solo);
    arcade_tick(played);
}

static void assert_calm_with(void (*tick)(struct arcade *arcade), const char *name, int ticks)
{
    meter = (struct meter){0};
    for (int i = 0; i < ticks; i++, tick(&arcade)) {
        panel_show(panel, &arcade);
        int share = measure();
        if (share >= 25)
            fail_msg("%d%% of a patch flashes, %d ticks after %s:\n%s", share, i, name,
                     rig_text(&arcade));
    }
}

static void assert_calm(const char *name, int ticks)
{
    assert_calm_with(arcade_tick, name, ticks);
}

static int share_of_strobe(int period)
{
    int most = 0;
    meter = (struct meter){0};
    for (int i = 0; i < SECONDS(3); i++) {
        screen_clear(&panel->screen);
        screen_rectangle(&panel->screen,
                         (struct rect){9 * CELL_SIZE, 9 * CELL_SIZE, 5 * CELL_SIZE, 4 * CELL_SIZE},
                         0,
                         i % period < period / 2 ? COLOUR(HUE_WHITE, SHADE_LIGHT) : COLOUR_BLACK);
        panel_paint(panel);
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

TEST(no_crash_flashes_in_any_world)
{
    for (int i = 0; i < 2 * WORLD_COUNT; i++) {
        rig_init(&arcade, 1);
        rig_set(&arcade, SETTING_CONTRAST, i % 2 ? "on" : "off");
        rig_start(&arcade, MODE_CLASSIC);
        arcade.match.game.world = (enum world)(i / 2);
        assert_calm("the start", SECONDS(6));
        assert_true(rig_in(&arcade, "over"));
    }
}

TEST(no_crash_among_snakes_flashes)
{
    for (uint32_t seed = 0; seed < 2 * WORLD_COUNT; seed++) {
        rig_init(&arcade, seed);
        /* The mirror's snakes meet in the middle. */
        rig_begin(&arcade, (struct choice){seed % 2 ? MODE_REMIX : MODE_VERSUS, SPEED_FAST,
                                           .twists = 1U << 8, .rivals = 3});
        assert_true(rig_await(&arcade, "play", SECONDS(10)));
        arcade.match.game.world = (enum world)(seed / 2);
        rig_autoplay(&arcade, SECONDS(2), seed);
        assert_calm("the start", SECONDS(30));
    }
}

TEST(arcade_and_the_bosses_never_flash)
{
    for (int world = 0; world < WORLD_COUNT; world++) {
        for (int boss = 0; boss < 2; boss++) {
            rig_init(&arcade, 1);
            rig_begin(&arcade, (struct choice){boss ? MODE_STAGES : MODE_ARCADE, SPEED_FAST,
                                               .level = (world + 1) * STAGES_PER_WORLD - 1});
            assert_true(rig_await(&arcade, "play", SECONDS(10)));
            while (!boss && rig_in(&arcade, "play") && (int)arcade.match.game.world != world)
                rig_solo_play(&arcade, &solo, 1);
            assert_calm_with(tick_with_a_player, boss ? "a boss" : "Arcade", SECONDS(15));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meter_tells_four_flashes_a_second_from_three),
        cmocka_unit_test(no_scene_flashes),
        cmocka_unit_test(the_demo_never_flashes_however_fast_it_gets),
        cmocka_unit_test(a_replay_never_flashes_at_any_speed),
        cmocka_unit_test(no_crash_flashes_in_any_world),
        cmocka_unit_test(no_crash_among_snakes_flashes),
        cmocka_unit_test(arcade_and_the_bosses_never_flash),
    };
    panel = panel_plain(COLUMNS * CELL_SIZE, ROWS * CELL_SIZE);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    panel_close(panel);
    return failed;
}

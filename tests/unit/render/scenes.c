/* What the picture of a game promises its player. */
#include <stdlib.h>

#include "arcade/view/field.h"
#include "snake/game/remix.h"
#include "support/check.h"
#include "support/panel.h"
#include "support/rig.h"

static struct arcade arcade;
static struct bot_driver solo;
static struct panel *one, *other;

static int set_up(void **state)
{
    (void)state;
    one = panel_plain(640, 360);
    other = panel_plain(640, 360);
    rig_init(&arcade, 3);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    panel_close(one);
    panel_close(other);
    return 0;
}

TEST(a_turn_shows_in_the_next_frame_even_among_bursts)
{
    static struct arcade turned, straight;
    int turns = 0;
    rig_start(&arcade, MODE_CLASSIC);
    for (int apple = 0; apple < 12; apple++) {
        rig_eat(&arcade, 1);
        straight = arcade;
        for (int tick = 0; tick < 16 && rig_in(&straight, "play"); tick++, turns++) {
            turned = straight;
            rig_tap(&turned, 0,
                    (enum action)direction_turn(snake_intent(&turned.match.game.snakes[0]), 1));
            arcade_tick(&turned);
            arcade_tick(&straight);
            panel_show(one, &turned);
            panel_show(other, &straight);
            assert_false(panel_equal(one, other));
        }
    }
    assert_true(turns > 150);
}

static bool same_in(struct rect area)
{
    area = rect_intersection(area, screen_bounds(&one->screen));
    for (int y = area.y; y < rect_bottom(area); y++)
        for (int x = area.x; x < rect_right(area); x++)
            if (panel_pixel(one, x, y) != panel_pixel(other, x, y))
                return false;
    return true;
}

TEST(no_effect_covers_a_head_or_the_cells_ahead_of_it)
{
    const struct game *game = &arcade.match.game;
    int decorated = 0;
    rig_start(&arcade, MODE_TIME_ATTACK);
    for (int tick = 0; tick < SECONDS(40) && rig_in(&arcade, "play"); tick++) {
        rig_autoplay(&arcade, 1, 1);
        struct effects effects = arcade.effects;
        panel_show(one, &arcade);
        arcade.effects = (struct effects){0};
        panel_show(other, &arcade);
        arcade.effects = effects;
        decorated += !panel_equal(one, other);
        struct field field = field_of(&one->screen, game);
        struct point at = snake_head(&game->snakes[0]);
        for (int i = 0; i <= 3; i++, at = point_step(at, snake_intent(&game->snakes[0])))
            assert_true(same_in(field_cell(&field, at)));
    }
    assert_true(decorated > SECONDS(5));
}

static void assert_play_needs_no_new_art(const char *name, int ticks)
{
    assert_true(rig_in(&arcade, "countdown"));
    /* As on a slow machine, which draws one tick in three. */
    for (int tick = 0; rig_in(&arcade, "countdown"); arcade_tick(&arcade))
        if (tick++ % 3 == 0)
            panel_show(one, &arcade);
    one->screen.plain = false;
    int ready = painter_counts(one->painter).rasterised;
    for (int tick = 0; tick < ticks && rig_in(&arcade, "play"); tick++) {
        panel_show(one, &arcade);
        if (arcade.match.game.interlude > 0) /* the game stands still, to get a world ready */
            ready = painter_counts(one->painter).rasterised;
        if (painter_counts(one->painter).rasterised != ready)
            fail_msg("%s rasterises at tick %d:\n%s", name, tick, rig_text(&arcade));
        if (arcade.match.game.rules.dash)
            rig_solo_play(&arcade, &solo, 1);
        else
            rig_autoplay(&arcade, 1, 1);
    }
}

TEST(the_countdown_gets_all_the_art_of_play_ready)
{
    for (int i = 0; i < MODE_COUNT + TWIST_COUNT + STAGE_COUNT; i++) {
        int twist = i - MODE_COUNT, stage = twist - TWIST_COUNT;
        struct choice choice = {(enum mode_id)i, SPEED_NORMAL, .rivals = 3};
        if (stage >= 0)
            choice = (struct choice){MODE_STAGES, SPEED_NORMAL, .level = stage};
        else if (twist >= 0)
            choice = (struct choice){MODE_REMIX, SPEED_NORMAL, .twists = 1U << twist};
        panel_close(one);
        one = panel_plain(i % 2 ? 480 : 640, 360);
        one->screen.plain = i % 3 == 0; /* for the countdown only */
        rig_init(&arcade, 3);
        rig_begin(&arcade, choice);
        assert_play_needs_no_new_art(
            stage < 0 && twist >= 0 ? TWISTS[twist].name : MODES[choice.mode].name,
            choice.mode == MODE_ARCADE ? SECONDS(150) : SECONDS(stage < 0 ? 45 : 20));
    }
}

TEST(a_new_maze_spreads_over_several_frames_but_no_wall_is_late_near_a_head)
{
    const struct game *game = &arcade.match.game;
    rig_start(&arcade, MODE_ARCADE);
    while (rig_in(&arcade, "play") && game->wave < 2)
        rig_solo_play(&arcade, &solo, 1);
    int ticks = 0;
    for (; arcade.effects.maze_lags; ticks++, rig_solo_play(&arcade, &solo, 1)) {
        assert_true(ticks < SECONDS(1) / 2);
        for (int i = 0; i < game->board.rows * game->board.columns; i++) {
            struct point at = board_point(&game->board, i);
            enum square_kind shown = board_kind(&arcade.effects.maze, at),
                             kind = board_kind(&game->board, at);
            bool is_new_fruit = shown == SQUARE_FLOOR && square_has(kind, TRAIT_FRUIT);
            if (game_distance_to_heads(game, at) <= 4 && !is_new_fruit)
                assert_int_equal(shown, kind);
        }
        panel_show(one, &arcade);
        arcade.effects.maze_lags = false;
        panel_show(other, &arcade);
        assert_false(screen_equal(&one->screen, &other->screen));
    }
    assert_true(ticks >= 3);
}

static const struct rect CELL = {0, 0, 40, 40};

static void paint_on_floor(struct panel *panel, int world, int sprite, int variant)
{
    screen_clear(&panel->screen);
    screen_sprite(&panel->screen, (struct rect){0, 0, 40 * FLOOR_COLUMNS, 40 * FLOOR_ROWS},
                  SPRITE_FLOOR, scenery_variant(world, 0), HUE_WHITE);
    if (sprite != SPRITE_COUNT)
        screen_sprite(&panel->screen, CELL, (enum sprite)sprite, variant, HUE_WHITE);
    panel_paint(panel);
}

/* The percentage of the cell in which the two panels' contrast, as WCAG has it, is so many tenths.
 */
static int share_in_contrast(int tenths)
{
    int count = 0;
    for (int i = 0; i < 40 * 40; i++) {
        int a = luminance_of(panel_pixel(one, i % 40, i / 40)) + FULL_LUMINANCE / 20;
        int b = luminance_of(panel_pixel(other, i % 40, i / 40)) + FULL_LUMINANCE / 20;
        count += 10 * max_int(a, b) >= tenths * min_int(a, b);
    }
    return count / 16;
}

TEST(every_snake_and_item_stands_out_in_every_world)
{
    static const enum sprite PIECES[] = {
        SPRITE_APPLE,    SPRITE_POISON,  SPRITE_BANANA,     SPRITE_KEY,       SPRITE_LOCK,
        SPRITE_GATE,     SPRITE_SKIN,    SPRITE_WALL,       SPRITE_BERRY,     SPRITE_GOLD_STAR,
        SPRITE_BOX,      SPRITE_STATUE,  SPRITE_FLAME,      SPRITE_BRIDGE,    SPRITE_SHIELD,
        SPRITE_MAGNET,   SPRITE_DRILL,   SPRITE_CHILLI,     SPRITE_SNOWFLAKE, SPRITE_ICE,
        SPRITE_ONE_WAY,  SPRITE_VENT,    SPRITE_MINE_HINT,  SPRITE_MINE,      SPRITE_BEETLE,
        SPRITE_SCORPION, SPRITE_PENGUIN, SPRITE_SALAMANDER, SPRITE_DRONE,     SPRITE_SCISSORS,
        SPRITE_SPIRIT,   SPRITE_EGG,     SPRITE_LANDING,    SPRITE_BELL};
    for (int i = 0; i < 2 * WORLD_COUNT; i++) {
        int world = i / 2;
        one->screen.lighting.high_contrast = other->screen.lighting.high_contrast = i % 2;
        paint_on_floor(other, world, SPRITE_COUNT, 0);
        for (int piece = -SKIN_COUNT; piece < COUNT_OF(PIECES); piece++) {
            if (piece < 0)
                paint_on_floor(one, world, SPRITE_BODY,
                               body_variant(-1 - piece, RIGHT, RIGHT, SHAPE_FULL));
            else
                paint_on_floor(
                    one, world, (int)PIECES[piece],
                    PIECES[piece] == SPRITE_WALL || PIECES[piece] == SPRITE_BRIDGE ? world : 0);
            if (share_in_contrast(30) < 7)
                fail_msg("piece %d has 3:1 in %d%% of world %d", piece, share_in_contrast(30), i);
        }
    }
}

/* In grey, and apart from how light each is on the whole. */
TEST(the_four_snakes_differ_in_pattern)
{
    enum { TOP = 11, ROWS = 18 };
    bool marked[MAX_PLAYERS][ROWS * 40];
    for (int skin = 0; skin < MAX_PLAYERS; skin++) {
        paint_on_floor(one, 0, SPRITE_BODY, body_variant(skin, RIGHT, RIGHT, SHAPE_FULL));
        int plain = luminance_of(panel_pixel(one, 39, 20));
        for (int i = 0; i < ROWS * 40; i++)
            marked[skin][i] = abs(luminance_of(panel_pixel(one, i % 40, TOP + i / 40)) - plain) >
                              FULL_LUMINANCE / 5;
        for (int earlier = 0; earlier < skin; earlier++) {
            int unlike = 0;
            for (int i = 0; i < ROWS * 40; i++)
                unlike += marked[skin][i] != marked[earlier][i];
            if (5 * unlike < ROWS * 40)
                fail_msg("skins %d and %d differ in only %d pixels", earlier, skin, unlike);
        }
    }
}

TEST(only_edges_that_wrap_are_marked)
{
    for (int wraps = 0; wraps < 2; wraps++) {
        int squares = 0;
        rig_init(&arcade, 1);
        arcade.choice.twists = wraps ? 1 : 2;
        rig_start(&arcade, MODE_REMIX);
        arcade_draw(&arcade, &one->screen);
        for (int i = 0; i < one->screen.count; i++) {
            const struct draw_command *mark = &one->screen.commands[i];
            if (mark->sprite == SPRITE_OPEN_EDGE)
                squares +=
                    mark->clip.width / mark->box.width * mark->clip.height / mark->box.height;
        }
        const struct board *board = &arcade.match.game.board;
        assert_int_equal(squares, 2 * (board->rows + board->columns) * wraps);
    }
}

static int count_decoration(bool plain)
{
    int count = 0;
    one->screen.plain = plain;
    arcade_draw(&arcade, &one->screen);
    for (int i = 0; i < one->screen.count; i++)
        count += one->screen.commands[i].sprite == SPRITE_STAR ||
                 one->screen.commands[i].sprite == SPRITE_CRITTER;
    return count;
}

TEST(a_plain_screen_has_no_decoration)
{
    rig_start(&arcade, MODE_CLASSIC);
    assert_true(rig_await(&arcade, "over", SECONDS(10)));
    rig_wait(&arcade, 15);
    assert_true(count_decoration(false) > 20);
    assert_int_equal(count_decoration(true), 0);
}

TEST(a_big_moment_holds_the_game_briefly)
{
    int held = 0;
    rig_start(&arcade, MODE_CLASSIC);
    arcade.match.progress.best = 1;
    rig_eat(&arcade, 1);
    for (int ticks = arcade.match.game.ticks;
         arcade_tick(&arcade), arcade.match.game.ticks == ticks;)
        held++;
    assert_int_equal(held, 6);
}

#define ON_PANELS(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

TEST(figures_that_change_together_follow_one_another)
{
    struct shown_gauges shown = {0};
    struct gauges sides[2] = {0};
    gauges_add_number(sides, "Score", NO_ICON, HUE_GREEN, 1);
    gauges_add_number(sides + 1, "Best", NO_ICON, HUE_GREEN, 1);
    gauges_follow(&shown, sides, false);
    assert_string_equal(shown.sides[1].list->value, "1");
    for (int tick = 0; tick < 3; tick++) {
        gauge_set_number(sides[0].list, 2 + tick);
        gauge_set_number(sides[1].list, 2 + tick);
        gauges_follow(&shown, sides, tick > 0);
        assert_string_equal(shown.sides[0].list->value, tick ? "3" : "1");
        assert_string_equal(shown.sides[1].list->value, tick < 2 ? "1" : "4");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_PANELS(a_turn_shows_in_the_next_frame_even_among_bursts),
        ON_PANELS(no_effect_covers_a_head_or_the_cells_ahead_of_it),
        cmocka_unit_test(figures_that_change_together_follow_one_another),
        ON_PANELS(a_new_maze_spreads_over_several_frames_but_no_wall_is_late_near_a_head),
        ON_PANELS(the_countdown_gets_all_the_art_of_play_ready),
        ON_PANELS(every_snake_and_item_stands_out_in_every_world),
        ON_PANELS(the_four_snakes_differ_in_pattern),
        ON_PANELS(only_edges_that_wrap_are_marked),
        ON_PANELS(a_plain_screen_has_no_decoration),
        ON_PANELS(a_big_moment_holds_the_game_briefly),
    };
    return cmocka_run_group_tests_name("scenes", tests, NULL, NULL);
}

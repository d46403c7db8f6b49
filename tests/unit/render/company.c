/* What the picture of a game of several snakes tells them. */
#include "arcade/view/field.h"
#include "snake/base/cue.h"
#include "support/check.h"
#include "support/panel.h"
#include "support/rig.h"

static struct arcade arcade;
static struct game *const game = &arcade.match.game;
static struct screen screen;

static void begin(enum mode_id mode, uint32_t seed)
{
    rig_init(&arcade, seed);
    rig_begin(&arcade, (struct choice){mode, SPEED_NORMAL, .rivals = 3});
    screen_init(&screen, (struct viewport){640, 360, .stretch = SQUARE_PIXELS});
}

static void play(enum mode_id mode)
{
    begin(mode, 1);
    assert_true(rig_await(&arcade, "play", SECONDS(10)));
}

/* The last command that shows this sprite on the board, or -1. */
static int find(enum sprite sprite)
{
    arcade_draw(&arcade, &screen);
    struct rect board = field_of(&screen, game).squares;
    for (int i = screen.count - 1; i >= 0; i--)
        if (screen.commands[i].kind == DRAW_SPRITE && screen.commands[i].sprite == sprite &&
            rect_overlaps(screen.commands[i].box, board))
            return i;
    return -1;
}

static struct spirit *haunt(int player, struct point at)
{
    game->snakes[player].fate = FATE_WALL;
    game->snakes[player].spirit = (struct spirit){.at = at, .from = at, .age = 1};
    return &game->snakes[player].spirit;
}

static void lengthen(int player)
{
    struct snake *snake = &game->snakes[player];
    snake_push_head(snake, &game->board, player, point_step(snake_head(snake), snake->heading));
}

TEST(only_a_snake_that_wins_every_head_on_wears_the_crown)
{
    play(MODE_VERSUS);
    assert_int_equal(find(SPRITE_LEADER), -1);
    lengthen(2);
    int crown = find(SPRITE_LEADER);
    struct field field = field_of(&screen, game);
    assert_true(crown >= 0 && rect_overlaps(screen.commands[crown].box,
                                            field_cell(&field, snake_part(&game->snakes[2], 1))));
    lengthen(3);
    assert_int_equal(find(SPRITE_LEADER), -1);
    haunt(3, point_at(1, 1));
    assert_true(find(SPRITE_LEADER) >= 0);
}

TEST(a_spirit_sinks_beneath_a_head_and_its_way)
{
    play(MODE_VERSUS);
    struct point at = snake_head(&game->snakes[0]);
    for (int i = 0; i <= 3; i++, at = point_step(at, game->snakes[0].heading)) {
        haunt(1, at);
        assert_in_range(find(SPRITE_SPIRIT), 0, find(SPRITE_APPLE));
    }
    haunt(1, snake_tail(&game->snakes[1]));
    assert_true(find(SPRITE_SPIRIT) > find(SPRITE_HEAD));
}

TEST(a_spirit_shows_its_egg_until_it_is_laid)
{
    play(MODE_VERSUS);
    struct spirit *spirit = haunt(0, point_at(10, 10));
    assert_true(find(SPRITE_EGG) >= 0);
    assert_non_null(strstr(rig_text(&arcade), "Button lays an egg"));
    assert_int_equal(find(SPRITE_LANDING), -1);
    *spirit = (struct spirit){.age = 1, .egg = EGG_FALLING, .egg_at = {9, 9}, .egg_left = 3};
    assert_true(find(SPRITE_LANDING) >= 0);
}

TEST(arrowheads_lead_to_a_spirit_once_it_can_be_revived)
{
    play(MODE_COOP);
    struct spirit *spirit = haunt(0, point_at(1, 1));
    assert_true(find(SPRITE_DIAL) >= 0 && find(SPRITE_POINTER) < 0);
    spirit->age = SPIRIT_WAIT;
    assert_true(find(SPRITE_DIAL) < 0 && find(SPRITE_POINTER) >= 0);
}

TEST(overtime_is_named_and_warns_once_a_second)
{
    int warnings = 0;
    play(MODE_VERSUS);
    game->ticks = SECONDS(game->rules.time_limit);
    assert_non_null(strstr(rig_text_in(&arcade, 100, 30), "Overtime"));
    for (int i = 0; i < SECONDS(2); i++, game->ticks++)
        warnings += effects_tick(&arcade.effects, game) >> CUE_WARNING & 1;
    assert_int_equal(warnings, 2);
}

/* The first player steers at random, and presses the button often. */
static unsigned play_with_no_new_art(struct panel *panel, uint32_t seed)
{
    struct random dice = random_seeded(seed);
    unsigned events = 0;
    for (; rig_in(&arcade, "countdown"); arcade_tick(&arcade))
        panel_show(panel, &arcade);
    int ready = painter_counts(panel->painter).rasterised;
    for (int tick = 0; tick < SECONDS(45) && rig_in(&arcade, "play") && !game->interlude; tick++) {
        panel_show(panel, &arcade);
        if (painter_counts(panel->painter).rasterised != ready)
            fail_msg("seed %u rasterises at tick %d:\n%s", seed, tick, rig_text(&arcade));
        if (tick % 20 == 0)
            rig_tap(&arcade, 0, (enum action)random_below(&dice, ACTION_CONFIRM + 1));
        arcade_tick(&arcade);
        for (int i = 0; i < game->snake_count; i++)
            events |= game->snakes[i].events;
    }
    return events;
}

TEST(the_countdown_gets_the_art_of_rivals_and_partners_ready)
{
    static const enum mode_id SHARED[] = {MODE_VERSUS, MODE_TEAMS, MODE_COOP, MODE_ARCADE_DUO};
    const unsigned wanted = EVENT_LAID | EVENT_REVIVED | EVENT_DIED;
    unsigned events = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        struct panel *panel = seed % 3 ? panel_plain(320, 240) : panel_plain(640, 360);
        begin(SHARED[seed % 4], seed);
        events |= play_with_no_new_art(panel, seed);
        panel_close(panel);
    }
    assert_int_equal(events & wanted, wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_snake_that_wins_every_head_on_wears_the_crown),
        cmocka_unit_test(a_spirit_sinks_beneath_a_head_and_its_way),
        cmocka_unit_test(a_spirit_shows_its_egg_until_it_is_laid),
        cmocka_unit_test(arrowheads_lead_to_a_spirit_once_it_can_be_revived),
        cmocka_unit_test(overtime_is_named_and_warns_once_a_second),
        cmocka_unit_test(the_countdown_gets_the_art_of_rivals_and_partners_ready),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A cabinet whose only controller is a touch screen. */
#include "arcade/flow.h"
#include "snake/game/remix.h"
#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;
static struct screen screen;

static void begin(void)
{
    static const struct controller PANEL = {"Panel", "0018:0000:0000", "i2c", .touch = true};
    arcade_init(&arcade, (struct host){0}, 1);
    rig_set(&arcade, SETTING_FIRST_MODE, "classic");
    arcade_plug(&arcade, 0, &PANEL);
    screen_init(&screen, (struct viewport){800, 480, .stretch = SQUARE_PIXELS});
}

/* Holds it for so many ticks, and then waits for longer than any scene ignores buttons. */
static void gesture(enum action action, int x, int y, int ticks)
{
    struct press press = {.down = true,
                          .action = action,
                          .control = (uint16_t)(1 + action),
                          .touch = true,
                          .x = (int16_t)x,
                          .y = (int16_t)y};
    if (arcade_point(&arcade, &screen, &press))
        arcade_press(&arcade, &press);
    rig_wait(&arcade, ticks);
    press.down = false;
    arcade_press(&arcade, &press);
    rig_wait(&arcade, 31);
}

static void act(enum action action)
{
    gesture(action, 0, 0, 0);
}

static const struct draw_command *find(const char *text)
{
    arcade_draw(&arcade, &screen);
    for (int i = 0; i < screen.count; i++)
        if (strcmp(screen_text_of(&screen, &screen.commands[i]), text) == 0 &&
            !rect_is_empty(screen.commands[i].clip))
            return &screen.commands[i];
    return NULL;
}

static struct rect box_of(const char *text)
{
    const struct draw_command *command = find(text);
    if (!command)
        fail_msg("'%s' is not in the scene %s", text, arcade_scene_name(&arcade));
    return command ? command->box : (struct rect){0};
}

static void tap(const char *text)
{
    struct rect middle = rect_centred(box_of(text), 0, 0);
    gesture(ACTION_CONFIRM, middle.x, middle.y, 0);
}

#define assert_in(scene) assert_string_equal(arcade_scene_name(&arcade), scene)

TEST(a_tap_chooses_the_row_under_it_and_a_hold_goes_back_and_pauses)
{
    begin();
    tap("Tap to play");
    act(ACTION_BACK);
    assert_in("title");
    act(ACTION_BACK);
    act(ACTION_BACK); /* it has not become the button that confirms */
    assert_in("title");
    tap("Tap to play");
    tap(MODES[MODE_TIME_ATTACK].label);
    assert_int_equal(arcade.match.choice.mode, MODE_TIME_ATTACK);
    assert_true(rig_await(&arcade, "play", SECONDS(10)));
    act(ACTION_BACK);
    tap("End game");
    assert_ptr_equal(arcade.current.scene, &SCENE_GAME_OVER);
}

TEST(a_spinner_s_arrows_change_it_and_start_nothing)
{
    begin();
    act(ACTION_CONFIRM);
    struct rect label = box_of(SPEEDS[SPEED_NORMAL].label);
    gesture(ACTION_CONFIRM, rect_right(label) + 5, label.y + 5, 0);
    assert_int_equal(arcade.choice.speed, SPEED_NORMAL + 1);
    gesture(ACTION_CONFIRM, label.x - 5, label.y + 5, 0);
    assert_int_equal(arcade.choice.speed, SPEED_NORMAL);
    assert_in("menu");
}

TEST(a_tap_switches_a_twist_in_either_column)
{
    begin();
    arcade.choice.mode = MODE_REMIX;
    flow_send(&arcade, FLOW_TAKE_OVER);
    flow_send(&arcade, FLOW_CHOOSE);
    tap(TWISTS[3].label);
    tap(TWISTS[0].label);
    assert_int_equal(arcade.choice.twists, 1U << 3 | 1U << 0);
}

TEST(initials_are_signed_by_taps_and_swipes)
{
    begin();
    rig_set(&arcade, SETTING_MINIMUM, "0");
    act(ACTION_CONFIRM);
    act(ACTION_CONFIRM);
    assert_true(rig_await(&arcade, "play", SECONDS(10)));
    rig_wait_out_round(&arcade);
    for (int i = 0; i < 20 && !rig_in(&arcade, "initials"); i++)
        act(ACTION_CONFIRM);
    tap("B"); /* beside the upper arrow */
    act(ACTION_UP);
    tap("C");
    act(ACTION_UP);
    tap("OK");
    assert_string_equal(arcade.records.scores.entries[0].initials, "CBA");
    tap("CBA");
    assert_ptr_equal(arcade.current.scene, &SCENE_WATCH);
    act(ACTION_BACK);
    tap("Menu");
    assert_in("menu");
}

TEST(a_long_hold_and_a_swiped_code_open_the_service_menu)
{
    begin();
    rig_set(&arcade, SETTING_CODE, "UULR");
    gesture(ACTION_BACK, 0, 0, SECONDS(6));
    assert_non_null(find("Swipe the code."));
    for (const char *move = "UULR"; *move; move++)
        act((enum action)direction_of_letter(*move));
    act(ACTION_CONFIRM);
    assert_true(arcade.service.trusted);
    tap("Statistics");
    assert_ptr_equal(arcade.current.scene, &SCENE_AUDITS);
}

TEST(a_new_cabinet_is_set_up_by_taps_and_swipes)
{
    begin();
    arcade.host.can_power = true;
    arcade_count_boot(&arcade);
    act(ACTION_DOWN);
    assert_in("title");
    tap("New cabinet? Tap here to set it up");
    tap("English");
    act(ACTION_RIGHT);
    act(ACTION_LEFT);
    act(ACTION_CONFIRM);
    tap("Next");
    tap("Free play");
    tap("No code");
    act(ACTION_CONFIRM);
    assert_in("title");
    assert_null(find("New cabinet? Tap here to set it up"));
    assert_string_equal(settings_text(&arcade.records.settings, SETTING_ROTATION), "180");
}

TEST(a_tap_wakes_the_screen_and_does_no_more)
{
    begin();
    flow_send(&arcade, FLOW_SLEEP);
    act(ACTION_CONFIRM);
    assert_in("title");
}

TEST(prompts_name_a_button_while_there_is_one)
{
    begin();
    rig_plug_pad(&arcade, 1, "usb-1");
    assert_non_null(find("Press any button"));
    arcade_unplug(&arcade, 1);
    assert_non_null(find("Tap to play"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_chooses_the_row_under_it_and_a_hold_goes_back_and_pauses),
        cmocka_unit_test(a_spinner_s_arrows_change_it_and_start_nothing),
        cmocka_unit_test(a_tap_switches_a_twist_in_either_column),
        cmocka_unit_test(initials_are_signed_by_taps_and_swipes),
        cmocka_unit_test(a_new_cabinet_is_set_up_by_taps_and_swipes),
        cmocka_unit_test(a_long_hold_and_a_swiped_code_open_the_service_menu),
        cmocka_unit_test(a_tap_wakes_the_screen_and_does_no_more),
        cmocka_unit_test(prompts_name_a_button_while_there_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

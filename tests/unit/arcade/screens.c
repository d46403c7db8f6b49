/* Pins each scene's text, in the usual terminal and in the largest. `make pin-screens` accepts a
 * change. */
#include <stdio.h>
#include <stdlib.h>

#include "arcade/scenes/scene.h"
#include "snake/screen/transcript.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tour.h"

static struct arcade arcade;

static void write_both_sizes(struct buffer *out)
{
    static const int SIZES[][2] = {{80, 24}, {96, 27}};
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        buffer_print(out, "%s(%dx%d)\n", rig_text_in(&arcade, SIZES[i][0], SIZES[i][1]),
                     SIZES[i][0], SIZES[i][1]);
    assert_false(out->overflowed);
}

TEST(every_scene_reads_as_pinned)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        char path[100], now[2 * TRANSCRIPT_SIZE], pinned[sizeof now] = "";
        struct buffer text = BUFFER_OF(now);
        tour_visit(&arcade, stop);
        if (!rig_in(&arcade, stop->scene))
            fail_msg("%s has come to %s", stop->name, arcade_scene_name(&arcade));
        snprintf(path, sizeof path, "tests/unit/arcade/pinned/%s.txt", stop->name);
        write_both_sizes(&text);
        FILE *file = fopen(path, getenv("PIN_SCREENS") ? "w+" : "r");
        assert_non_null(file);
        if (getenv("PIN_SCREENS"))
            fputs(now, file);
        assert_int_equal(fseek(file, 0, SEEK_SET), 0);
        assert_true(fread(pinned, 1, sizeof pinned - 1, file) > 0);
        fclose(file);
        if (strcmp(now, pinned) != 0)
            fail_msg("%s has changed to:\n%s", path, now);
    }
}

TEST(every_scene_returns_to_the_title_when_left_alone)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        if (!rig_await(&arcade, "title", SECONDS(600)))
            fail_msg("from %s it stays in %s", stop->name, arcade_scene_name(&arcade));
    }
}

TEST(a_scene_owes_nothing_to_the_screen_before_it)
{
    static struct screen reused, fresh;
    const struct viewport viewports[] = {viewport_of_characters(96, 27),
                                         {1920, 1080, .stretch = SQUARE_PIXELS}};
    for (int i = 0; i < COUNT_OF(viewports); i++) {
        screen_init(&reused, viewports[i]);
        for (const struct stop *stop = TOUR; stop->name; stop++) {
            tour_visit(&arcade, stop);
            screen_init(&fresh, viewports[i]);
            arcade_draw(&arcade, &fresh);
            arcade_draw(&arcade, &reused);
            assert_true(fresh.count > 0);
            assert_true(screen_equal(&fresh, &reused));
        }
    }
}

static bool is_free_for(int controller)
{
    if (rig_in(&arcade, "countdown"))
        return arcade.records.seats.seats[arcade.match.seats[0]].controller == controller;
    return rig_in(&arcade, "title") || rig_in(&arcade, "menu") || rig_in(&arcade, "scores");
}

/* Somebody else's presses must not keep it there either. */
TEST(no_scene_is_held_by_a_lost_pad)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        rig_plug_keyboard(&arcade, 2, "usb-3");
        arcade_unplug(&arcade, 0);
        bool waits = rig_in(&arcade, "join") || arcade.current.scene->in_match;
        for (int seconds = 0; waits && !is_free_for(2); seconds++) {
            if (seconds > 200)
                fail_msg("from %s it stays in %s", stop->name, arcade_scene_name(&arcade));
            rig_tap(&arcade, 2, ACTION_CONFIRM);
            rig_wait(&arcade, SECONDS(1));
        }
    }
}

TEST(a_game_whose_pad_is_lost_shows_its_menu_and_another_pad_can_end_it)
{
    rig_init(&arcade, 1);
    rig_plug_keyboard(&arcade, 1, "usb-2");
    rig_start(&arcade, MODE_CLASSIC);
    arcade_unplug(&arcade, 0);
    assert_contains(rig_text(&arcade), "End game");
    rig_tap(&arcade, 1, ACTION_CONFIRM);
    rig_wait(&arcade, SECONDS(9));
    assert_true(rig_in(&arcade, "pause")); /* at first its player may be plugging it in */
    rig_tap(&arcade, 1, ACTION_CONFIRM);
    assert_true(rig_in(&arcade, "menu"));
}

TEST(editing_a_name_keeps_the_letters_that_the_stick_cannot_enter)
{
    rig_init(&arcade, 1);
    rig_set(&arcade, SETTING_NAME, "a Café 뱀");
    rig_service(&arcade, "Settings > Name");
    rig_type(&arcade, "Uc");
    assert_string_equal(settings_text(&arcade.records.settings, SETTING_NAME), "B Café 뱀");
    rig_type(&arcade, "bb");
    arcade.records.settings.layers[ORIGIN_MENU].values[SETTING_NAME].set = false;
    rig_set(&arcade, SETTING_NAME, "Straße Łódź – Œuf’s");
    assert_contains(rig_text(&arcade), "Straße Łódź – Œuf’s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_reads_as_pinned),
        cmocka_unit_test(every_scene_returns_to_the_title_when_left_alone),
        cmocka_unit_test(a_scene_owes_nothing_to_the_screen_before_it),
        cmocka_unit_test(no_scene_is_held_by_a_lost_pad),
        cmocka_unit_test(a_game_whose_pad_is_lost_shows_its_menu_and_another_pad_can_end_it),
        cmocka_unit_test(editing_a_name_keeps_the_letters_that_the_stick_cannot_enter),
    };
    return cmocka_run_group_tests_name("screens", tests, NULL, NULL);
}

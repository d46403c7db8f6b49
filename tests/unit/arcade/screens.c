/* Pins each scene: its text, and a hash of its pixels. `make pin-screens` accepts a change. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "arcade/scenes/scene.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tour.h"

static struct arcade arcade;

static uint32_t hash_cell(uint32_t hash, struct cell cell)
{
    uint8_t pixels[TILE_PIXELS];
    tile_render(cell, 0, pixels);
    for (int i = 0; i < TILE_PIXELS; i++)
        hash = (hash ^ (pixels[i] == CLEAR ? 1 : palette_rgb(pixels[i], (struct lighting){0}))) *
               16777619U;
    return hash;
}

static uint32_t hash_pixels(int columns, int rows)
{
    struct screen screen;
    uint32_t hash = 2166136261U;
    screen_init(&screen, columns, rows);
    arcade_draw(&arcade, &screen);
    for (int i = 0; i < columns * rows; i++)
        hash = hash_cell(hash, screen.cells[i]);
    for (const struct sprite *sprite = screen.sprites;
         sprite < screen.sprites + screen.sprite_count; sprite++)
        hash = hash_cell(hash + (uint32_t)(sprite->x * 1000 + sprite->y), sprite->cell);
    return hash;
}

TEST(every_scene_looks_as_pinned)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        char path[100], now[2000], pinned[2000] = "";
        tour_visit(&arcade, stop);
        assert_string_equal(arcade_scene_name(&arcade), stop->scene);
        snprintf(path, sizeof path, "tests/unit/arcade/pinned/%s.txt", stop->name);
        snprintf(now, sizeof now, "%swide %08" PRIx32 ", upright %08" PRIx32 "\n",
                 rig_text(&arcade), hash_pixels(48, 27), hash_pixels(33, 60));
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
    screen_init(&reused, 48, 27);
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        screen_init(&fresh, 48, 27);
        arcade_draw(&arcade, &fresh);
        arcade_draw(&arcade, &reused);
        assert_memory_equal(fresh.cells, reused.cells, sizeof fresh.cells);
        assert_int_equal(fresh.sprite_count, reused.sprite_count);
    }
}

/* Somebody else's presses must not keep it there either. */
TEST(no_scene_is_held_by_a_lost_pad)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        rig_plug_keyboard(&arcade, 2, "usb-3");
        arcade_unplug(&arcade, 0);
        bool waits = rig_in(&arcade, "join") || arcade.current.scene->in_match;
        for (int seconds = 0; waits && !rig_in(&arcade, "title") && !rig_in(&arcade, "menu") &&
                              !rig_in(&arcade, "scores");
             seconds++) {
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
    assert_contains(rig_text(&arcade), "END GAME");
    for (int tries = 0; tries < 2; tries++) {
        assert_true(rig_in(&arcade, "pause")); /* at first its player may be plugging it in */
        rig_tap(&arcade, 1, ACTION_DOWN);
        rig_tap(&arcade, 1, ACTION_CONFIRM);
        rig_wait(&arcade, tries ? 0 : SECONDS(10));
    }
    assert_true(rig_in(&arcade, "over"));
}

TEST(editing_a_name_keeps_the_letters_that_the_stick_cannot_enter)
{
    rig_init(&arcade, 1);
    rig_set(&arcade, SETTING_NAME, "a Café 뱀");
    rig_type(&arcade, "FccUc");
    assert_string_equal(settings_text(&arcade.records.settings, SETTING_NAME), "B Café 뱀");
    rig_type(&arcade, "bb");
    arcade.records.settings.layers[ORIGIN_MENU].values[SETTING_NAME].set = false;
    rig_set(&arcade, SETTING_NAME, "Straße Łódź – Œuf’s");
    assert_contains(rig_text(&arcade), "STRASSE LODZ - OEUF'S");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_looks_as_pinned),
        cmocka_unit_test(every_scene_returns_to_the_title_when_left_alone),
        cmocka_unit_test(a_scene_owes_nothing_to_the_screen_before_it),
        cmocka_unit_test(no_scene_is_held_by_a_lost_pad),
        cmocka_unit_test(a_game_whose_pad_is_lost_shows_its_menu_and_another_pad_can_end_it),
        cmocka_unit_test(editing_a_name_keeps_the_letters_that_the_stick_cannot_enter),
    };
    return cmocka_run_group_tests_name("screens", tests, NULL, NULL);
}

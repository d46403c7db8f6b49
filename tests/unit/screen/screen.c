/* Drawing on a screen, and reading it back as text. */
#include "snake/screen/transcript.h"
#include "support/check.h"

static struct screen screen;

static const char *text(void)
{
    static char memory[SCREEN_MAX * (2 * SCREEN_MAX + 1) + 1];
    struct buffer out = BUFFER_OF(memory);
    transcript_write(&screen, &out);
    return memory;
}

static int column_of(const char *word)
{
    const char *all = text();
    assert_contains(all, word);
    return (int)(strstr(all, word) - all);
}

TEST(words_close_up_towards_their_anchor)
{
    static const int COLUMNS[] = {[ALIGN_LEFT] = 20, [ALIGN_CENTRE] = 18, [ALIGN_RIGHT] = 16};
    for (enum align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
        screen_text(&screen, 10, 0, align, HUE_WHITE, "WORD");
        assert_int_equal(column_of("WORD"), COLUMNS[align]);
        screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
        screen_big_text(&screen, 10, 0, align, HUE_WHITE, "WORD");
        assert_int_equal(column_of("WORD"), COLUMNS[align]);
    }
}

TEST(any_text_becomes_letters_of_the_font)
{
    screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
    screen_text(&screen, 0, 0, ALIGN_LEFT, HUE_WHITE, "Café Ü 蛇\t!");
    screen_number(&screen, 0, 1, ALIGN_LEFT, HUE_WHITE, INT32_MAX);
    screen_number(&screen, 0, 2, ALIGN_LEFT, HUE_WHITE, 0);
    assert_contains(text(), "CAFE U ?"
                            "?!\n2147483647\n0\n");
    screen_text(&screen, 0, 0, ALIGN_LEFT, HUE_WHITE, "Cre\u0300me\u00a0bru\u0302le\u0301e");
    assert_contains(text(), "CREME BRULEE\n");
}

TEST(a_letter_that_was_cut_in_two_is_left_out)
{
    screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
    screen_print(&screen, 0, 0, ALIGN_LEFT, HUE_WHITE, "%.7s..", "Le Café Bleu");
    screen_print(&screen, 0, 1, ALIGN_LEFT, HUE_WHITE, "%.3s", "Zoë");
    assert_contains(text(), "LE CAF..\nZO\n");
}

TEST(small_letters_without_a_capital_are_spelt_out)
{
    screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
    screen_text(&screen, 0, 0, ALIGN_LEFT, HUE_WHITE, "L'Haÿ Straße");
    assert_contains(text(), "L'HAY STRASSE\n");
}

TEST(drawing_is_clipped_and_does_not_wrap)
{
    screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
    screen_text(&screen, -2, 1, ALIGN_LEFT, HUE_WHITE, "ABCD");
    screen_text(&screen, SAFE_COLUMNS - 2, 3, ALIGN_LEFT, HUE_WHITE, "WXYZ");
    screen_text(&screen, 0, -1, ALIGN_LEFT, HUE_WHITE, "Q");
    screen_text(&screen, 0, SAFE_ROWS, ALIGN_LEFT, HUE_WHITE, "Q");
    assert_contains(text(), "\nCD\n");
    assert_contains(text(), " WX\n");
    assert_null(strpbrk(text(), "ABYZQ"));
}

TEST(the_stage_is_centred_on_a_screen_of_clamped_size)
{
    screen_init(&screen, 40, 1000);
    struct area bounds = screen_bounds(&screen);
    assert_memory_equal(&bounds, &((struct area){-5, -20, 40, SCREEN_MAX}), sizeof bounds);
    screen_text(&screen, bounds.x, bounds.y, ALIGN_LEFT, HUE_WHITE, "CORNER");
    assert_int_equal(column_of("CORNER"), 0);
}

TEST(a_panel_has_a_frame_and_covers_only_the_sprites_that_touch_it)
{
    screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
    screen_sprite(&screen, 3 * TILE_SIZE - 1, 0, cell_of(TILE_HEAD, HUE_GREEN));
    screen_sprite(&screen, 3 * TILE_SIZE, 0, cell_of(TILE_HEAD, HUE_GREEN));
    screen_panel(&screen, (struct area){0, 0, 3, 3}, HUE_RED);
    assert_contains(text(), "+----+\n|    |\n+----+\n");
    assert_int_equal(screen.sprite_count, 1);
    assert_int_equal(screen.sprites[0].x, 3 * TILE_SIZE);
    for (int i = 0; i < MAX_SPRITES; i++)
        screen_sprite(&screen, i, i, cell_of(TILE_SPARK, HUE_RED));
    assert_int_equal(screen.sprite_count, MAX_SPRITES);
}

TEST(a_turn_is_a_quarter_clockwise)
{
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        for (enum direction facing = UP; facing <= LEFT; facing++) {
            uint8_t before[TILE_PIXELS], after[TILE_PIXELS], next[TILE_PIXELS];
            tile_render(cell_facing(tile, HUE_GREEN, facing), 0, before);
            tile_render(cell_facing(tile, HUE_GREEN, facing), 1, after);
            tile_render(cell_facing(tile, HUE_GREEN, direction_turn(facing, 1)), 0, next);
            assert_memory_equal(after, next, TILE_PIXELS);
            for (int y = 0; y < TILE_SIZE; y++)
                for (int x = 0; x < TILE_SIZE; x++)
                    assert_int_equal(after[x * TILE_SIZE + TILE_SIZE - 1 - y],
                                     before[y * TILE_SIZE + x]);
        }
    }
}

TEST(every_tile_is_two_characters_in_a_terminal)
{
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        for (enum direction facing = UP; facing <= LEFT; facing++) {
            struct cell cell = cell_facing(tile, HUE_GREEN, facing);
            int characters = 0;
            for (const char *at = tile_text(cell, true); *at; at++)
                characters += ((uint8_t)*at & 0xc0) != 0x80;
            assert_int_equal(characters, 2);
            assert_int_equal(strlen(tile_text(cell, false)), 2);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_close_up_towards_their_anchor),
        cmocka_unit_test(any_text_becomes_letters_of_the_font),
        cmocka_unit_test(a_letter_that_was_cut_in_two_is_left_out),
        cmocka_unit_test(small_letters_without_a_capital_are_spelt_out),
        cmocka_unit_test(drawing_is_clipped_and_does_not_wrap),
        cmocka_unit_test(the_stage_is_centred_on_a_screen_of_clamped_size),
        cmocka_unit_test(a_panel_has_a_frame_and_covers_only_the_sprites_that_touch_it),
        cmocka_unit_test(a_turn_is_a_quarter_clockwise),
        cmocka_unit_test(every_tile_is_two_characters_in_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

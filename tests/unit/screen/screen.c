/* The display list, and reading it back as text. */
#include "snake/screen/transcript.h"
#include "support/check.h"

enum { COLUMNS = 12, ROWS = 3 };

static struct screen screen, other;
static struct transcript transcript;

static void start(void)
{
    screen_init(&screen, viewport_of_characters(COLUMNS, ROWS));
}

static void write_at(int x, int y, int width, const char *words)
{
    screen_text(&screen, (struct rect){x, y, width, 1}, 1, ALIGN_LEFT, HUE_WHITE, words);
}

static const char *text(void)
{
    static char memory[TRANSCRIPT_SIZE];
    struct buffer out = BUFFER_OF(memory);
    transcript_write(&screen, &out);
    assert_false(out.overflowed);
    return memory;
}

TEST(words_are_aligned_by_their_columns)
{
    static const char *const WORDS[][4] = {
        {"Word", "Word\n\n\n", "    Word\n\n\n", "        Word\n\n\n"},
        {"점수", "점수\n\n\n", "    점수\n\n\n", "        점수\n\n\n"},
        {"Cafe\u0301", "Cafe\u0301\n\n\n", "    Cafe\u0301\n\n\n", "        Cafe\u0301\n\n\n"},
    };
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        for (enum align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
            start();
            screen_text(&screen, (struct rect){0, 0, COLUMNS, 1}, 1, align, HUE_WHITE, WORDS[i][0]);
            assert_string_equal(text(), WORDS[i][1 + align]);
        }
    }
}

TEST(text_wraps_in_the_middle_of_its_box)
{
    start();
    screen_text(&screen, screen_bounds(&screen), 1, ALIGN_CENTRE, HUE_WHITE, "Go");
    assert_string_equal(text(), "\n     Go\n\n");
    start();
    screen_text(&screen, screen_bounds(&screen), 1, ALIGN_RIGHT, HUE_WHITE,
                "Apples make you grow and grow");
    assert_string_equal(text(), " Apples make\nyou grow and\n        grow\n");
    transcript_of(&transcript, &screen, false);
    assert_null(transcript.cut);
}

TEST(text_that_does_not_fit_is_cut_and_named)
{
    start();
    write_at(0, 0, 5, "Snakes");
    write_at(0, 1, 4, "뱀의 정원");
    assert_string_equal(text(), "Snak.\n뱀.\n\n");
    transcript_of(&transcript, &screen, true);
    assert_string_equal(transcript.rows[0][4].text, "…");
    assert_string_equal(transcript.cut, "뱀의 정원");
}

TEST(hangul_takes_two_columns_and_an_accent_none)
{
    static const char *const CHARACTERS[] = {"뱀", "", "e\u0302\u0301", "ß", "!", " "};
    start();
    write_at(0, 0, 5, "뱀e\u0302\u0301ß!");
    transcript_of(&transcript, &screen, true);
    for (int x = 0; x < COUNT_OF(CHARACTERS); x++)
        assert_string_equal(transcript.rows[0][x].text, CHARACTERS[x]);
    assert_null(transcript.cut);
}

TEST(accents_without_a_letter_or_without_room_are_left_out)
{
    start();
    write_at(0, 0, COLUMNS, "\u0301a\u0300\u0301\u0302\u0303\u0304b");
    assert_string_equal(text(), "a\u0300\u0301\u0302b\n\n\n");
}

TEST(covering_half_of_a_wide_letter_blanks_the_other_half)
{
    start();
    for (int y = 0; y < ROWS; y++)
        write_at(0, y, COLUMNS, "가나다");
    write_at(2, 0, 1, "x");
    write_at(3, 1, 1, "x");
    write_at(1, 2, 2, "뱀");
    assert_string_equal(text(), "가x 다\n가 x다\n 뱀 다\n");
}

TEST(control_characters_and_broken_letters_never_reach_a_terminal)
{
    start();
    write_at(0, 0, COLUMNS, "a\033[2J\tb");
    write_at(0, 1, COLUMNS, "Caf\xc3..");
    assert_string_equal(text(), "a?[2J?b\nCaf?..\n\n");
}

TEST(drawing_is_clipped_and_does_not_run_on_into_the_next_row)
{
    start();
    screen_sprite(&screen, (struct rect){-1, 0, 2, 1}, SPRITE_APPLE, 0, HUE_RED);
    screen_sprite(&screen, (struct rect){COLUMNS - 1, 0, 2, 1}, SPRITE_APPLE, 0, HUE_RED);
    write_at(COLUMNS - 3, 1, 4, "WXYZ");
    write_at(0, -1, 1, "Q");
    write_at(0, ROWS, 1, "Q");
    assert_string_equal(text(), ")          (\n         WX.\n\n");
}

TEST(a_viewport_that_is_larger_than_a_transcript_is_cut_to_it)
{
    screen_init(&screen, viewport_of_characters(1000, 1000));
    screen_sprite(&screen, screen_bounds(&screen), SPRITE_WALL, 0, HUE_RED);
    assert_int_equal(strlen(text()), TRANSCRIPT_ROWS * (TRANSCRIPT_COLUMNS + 1));
}

TEST(a_panel_has_a_frame_and_covers_only_what_is_under_it)
{
    start();
    screen_sprite(&screen, screen_bounds(&screen), SPRITE_WALL, 0, HUE_RED);
    screen_rectangle(&screen, (struct rect){0, 0, 6, 3}, 0, COLOUR_OUTLINE)->outlined = true;
    screen_rectangle(&screen, (struct rect){8, 0, 2, 1}, 0, COLOUR_CHOSEN);
    screen_rectangle(&screen, (struct rect){8, 2, 2, 1}, 0, COLOUR_CHOSEN)->opacity = OPAQUE / 2;
    assert_string_equal(text(), "+----+##  ##\n|    |######\n+----+######\n");
    write_at(8, 0, 1, "x");
    transcript_of(&transcript, &screen, true);
    assert_string_equal(transcript.rows[2][5].text, "╯");
    assert_int_equal(transcript.rows[1][1].paper, COLOUR_PANEL);
    assert_int_equal(transcript.rows[0][8].paper, COLOUR_CHOSEN);
    assert_int_equal(transcript.rows[0][8].ink, COLOUR(HUE_WHITE, SHADE_LIGHT));
}

TEST(a_head_points_where_it_goes_and_each_player_has_a_pattern)
{
    start();
    for (int i = 0; i < MAX_PLAYERS; i++) {
        screen_sprite(&screen, (struct rect){3 * i, 0, 2, 1}, SPRITE_HEAD,
                      head_variant(i, i * STEPS_A_TURN, FACE_BITING), HUE_GREEN);
        screen_sprite(&screen, (struct rect){3 * i, 1, 2, 1}, SPRITE_BODY,
                      body_variant(i, LEFT, DOWN, SHAPE_FED), HUE_GREEN);
    }
    assert_string_equal(text(), "/\\ :> \\/ <:\noo == %% ++\n\n");
    transcript_of(&transcript, &screen, true);
    for (int x = 3; x < COLUMNS; x += 3)
        for (int earlier = 0; earlier < x; earlier += 3)
            assert_string_not_equal(transcript.rows[1][x].text, transcript.rows[1][earlier].text);
}

TEST(every_sprite_is_two_characters_in_a_terminal_or_none)
{
    for (const struct sprite_info *info = SPRITES; info < SPRITES + SPRITE_COUNT; info++) {
        size_t length = strlen(info->ascii), characters = 0;
        assert_true(length == 0 || length == 2 || length == (size_t)2 * DIRECTION_COUNT);
        for (const char *at = info->ascii; *at; at++)
            assert_in_range(*at, ' ', '~');
        for (struct span rest = span_of(info->unicode); rest.length > 0; characters++)
            assert_in_range(utf8_next(&rest), ' ', 0x2e7f); /* none is wide */
        assert_int_equal(characters, length);
    }
}

TEST(a_sprite_may_overhang_its_box_in_pixels_only)
{
    const struct rect box = {32, 32, 32, 16}, wider = {22, 27, 52, 26};
    screen_init(&screen, (struct viewport){640, 480, .stretch = SQUARE_PIXELS});
    assert_int_equal(SPRITES[SPRITE_HEAD].overhang, 5);
    screen_sprite(&screen, box, SPRITE_HEAD, 0, HUE_GREEN);
    assert_memory_equal(&screen.commands[0].clip, &wider, sizeof wider);
    start();
    screen_sprite(&screen, box, SPRITE_HEAD, 0, HUE_GREEN);
    assert_memory_equal(&screen.commands[0].clip, &box, sizeof box);
}

TEST(what_is_preloaded_does_not_show)
{
    start();
    screen.preloading = true;
    write_at(0, 0, COLUMNS, "Soon");
    screen_sprite(&screen, screen_bounds(&screen), SPRITE_WALL, 0, HUE_RED);
    assert_int_equal(screen.count, 2);
    assert_string_equal(text(), "\n\n\n");
    screen_clear(&screen);
    write_at(0, 0, COLUMNS, "Now");
    assert_string_equal(text(), "Now\n\n\n");
}

TEST(a_full_list_replaces_its_last_command_and_leaves_out_text_that_has_no_room)
{
    static char filling[SCREEN_TEXT_SIZE - 4];
    memset(filling, 'x', sizeof filling - 1);
    start();
    write_at(0, -1, 1, filling);
    write_at(0, 0, COLUMNS, "Abc");
    write_at(0, 1, COLUMNS, "Ab");
    assert_int_equal(screen.text_length, SCREEN_TEXT_SIZE);
    for (int i = 0; i < MAX_DRAW_COMMANDS; i++)
        screen_sprite(&screen, (struct rect){0, 2, 2, 1}, SPRITE_WALL, 0, HUE_RED);
    screen_sprite(&screen, (struct rect){2, 2, 2, 1}, SPRITE_APPLE, 0, HUE_RED);
    assert_int_equal(screen.count, MAX_DRAW_COMMANDS);
    assert_string_equal(text(), "\nAb\n##()\n");
}

TEST(a_copy_is_equal_until_anything_that_shows_changes)
{
    start();
    write_at(0, 0, COLUMNS, "One");
    screen_sprite(&screen, (struct rect){0, 1, 2, 1}, SPRITE_APPLE, 0, HUE_RED);
    for (int change = 0; change < 8; change++) {
        memset(&other, 0xff, sizeof other);
        screen_copy(&other, &screen);
        assert_true(screen_equal(&screen, &other));
        other.count -= change == 0;
        other.viewport.width += change == 1;
        other.viewport.height += change == 2;
        other.lighting.dimmed = change == 3;
        other.commands[1].box.x += change == 4;
        other.commands[1].variant = change == 5;
        other.commands[0].outlined = change == 6;
        other.text[other.commands[0].text] = change == 7 ? 'A' : 'O';
        assert_false(screen_equal(&screen, &other));
    }
}

TEST(texts_are_compared_by_their_letters_and_not_by_where_they_are_kept)
{
    start();
    write_at(0, 0, COLUMNS, "Same");
    write_at(0, 0, COLUMNS, "Same");
    assert_int_not_equal(screen.commands[0].text, screen.commands[1].text);
    assert_true(screen_commands_equal(&screen, 0, &screen, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_aligned_by_their_columns),
        cmocka_unit_test(text_wraps_in_the_middle_of_its_box),
        cmocka_unit_test(text_that_does_not_fit_is_cut_and_named),
        cmocka_unit_test(hangul_takes_two_columns_and_an_accent_none),
        cmocka_unit_test(accents_without_a_letter_or_without_room_are_left_out),
        cmocka_unit_test(covering_half_of_a_wide_letter_blanks_the_other_half),
        cmocka_unit_test(control_characters_and_broken_letters_never_reach_a_terminal),
        cmocka_unit_test(drawing_is_clipped_and_does_not_run_on_into_the_next_row),
        cmocka_unit_test(a_viewport_that_is_larger_than_a_transcript_is_cut_to_it),
        cmocka_unit_test(a_panel_has_a_frame_and_covers_only_what_is_under_it),
        cmocka_unit_test(a_head_points_where_it_goes_and_each_player_has_a_pattern),
        cmocka_unit_test(every_sprite_is_two_characters_in_a_terminal_or_none),
        cmocka_unit_test(a_sprite_may_overhang_its_box_in_pixels_only),
        cmocka_unit_test(what_is_preloaded_does_not_show),
        cmocka_unit_test(
            a_full_list_replaces_its_last_command_and_leaves_out_text_that_has_no_room),
        cmocka_unit_test(a_copy_is_equal_until_anything_that_shows_changes),
        cmocka_unit_test(texts_are_compared_by_their_letters_and_not_by_where_they_are_kept),
    };
    return cmocka_run_group_tests_name("screen", tests, NULL, NULL);
}

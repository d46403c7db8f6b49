/* Every text, in every language and on every kind of screen: whole, in view, and with its glyphs.
 */
#include <ctype.h>
#include <fnmatch.h>
#include <printf.h>
#include <stdio.h>

#include "snake/frontend/leaderboard.h"
#include "snake/render/layout.h"
#include "snake/render/text_layout.h"
#include "snake/screen/transcript.h"
#include "support/check.h"
#include "support/mistake_tour.h"
#include "support/rig.h"
#include "support/text_tour.h"
#include "support/usb_tour.h"

enum { MAX_MESSAGES = 1024, MAX_ARGUMENTS = 8, MAX_FAULTS = 400 };

static const struct display {
    int width, height;
    enum { PANEL, TERMINAL, TINY } kind; /* a tiny one is held only to the players' scenes */
} DISPLAYS[] = {
    {1920, 1080, PANEL}, {1080, 1920, PANEL}, {640, 480, PANEL},
    {480, 320, PANEL},   {320, 240, PANEL},   {720, 240, PANEL},
    {80, 23, TERMINAL},  {240, 240, TINY},    {128, 128, TINY},
};

static struct fonts *fonts;
static struct screen screen;
static struct phrase faults[MAX_FAULTS];
static int fault_count;
static bool shown[MAX_MESSAGES]; /* for each message of the Korean catalogue */

static const char *code_of(enum language language)
{
    return SETTINGS[SETTING_LANGUAGE].range.words[language];
}

static bool is_among(struct span word, const char *words)
{
    return strstr(FORMAT(" %s ", words), FORMAT(" %.*s ", SPAN_ARGS(word)));
}

/* Initials, the config file's sections, and the names of keys, devices, languages, currencies and
 * the tour's own things. A word ends at a letter with an accent. */
static bool is_name(struct span word)
{
    for (int id = 0; id < SETTING_COUNT; id++)
        if (is_among(word, SETTINGS[id].section))
            return true;
    return (word.length == INITIALS && isupper(word.at[1]) && isupper(word.at[2])) ||
           is_among(word, "Ctrl Alt Del F1 F2 F12 WASD UUDDLR ALSA AI II mame wasd hjkl dev dri "
                          "card fb0 fb1 kms hdmi jack usb i2s snake kiosk") ||
           is_among(word, "USB SD FAT32 exFAT backup tar gz level levels http wifi Wi Fi QR TV") ||
           is_among(word, "English Espa ol Deutsch Fran ais Portugu kr") ||
           is_among(word, "Summer Fair Cup MAXIMUMW AN ANNA ANTON PRIYA JO AMIR GRANDPA") ||
           is_among(word, "Keyboard Joystick The Serpent Arms Grandma garden Caf corner gpio txt");
}

static bool has_english(const char *text)
{
    while (*text) {
        size_t length = 0;
        while (isalpha((unsigned char)*text) && isalnum((unsigned char)text[length]))
            length++;
        if (length > 1 && !is_name((struct span){text, length}))
            return true;
        text += length ? length : 1;
    }
    return false;
}

static const char *fault_of(const struct draw_command *command)
{
    static struct text_layout layout;
    const char *text = screen_text_of(&screen, command);
    struct rect inside = rect_intersection(command->box, screen_bounds(&screen));
    if (rect_is_empty(command->box))
        return "has no room";
    if (inside.width != command->box.width || inside.height != command->box.height)
        return "is outside the screen";
    if (!fonts_can_show(fonts, text))
        return "lacks a glyph";
    if (screen.language == LANGUAGE_KOREAN && has_english(text) && !tour_is_cause(text) &&
        strcmp(text, USB_TOUR_CAUSE) != 0)
        return "is not translated";
    if (screen.viewport.characters)
        return NULL;
    text_lay_out(&layout, fonts, &screen, command);
    return layout.fits ? NULL : "is cut";
}

static void add_fault(struct phrase line)
{
    for (int i = 0; i < fault_count; i++)
        if (strcmp(faults[i].text, line.text) == 0)
            return;
    if (fault_count < MAX_FAULTS)
        faults[fault_count++] = line;
}

static void report(const char *scene, const char *text, const char *fault)
{
    add_fault(phrase_of("%s %dx%d %s: '%s' %s", code_of(screen.language), screen.viewport.width,
                        screen.viewport.height, scene, text, fault));
}

static bool shows_text(const struct draw_command *command)
{
    bool preloads = rect_is_empty(command->clip) && !rect_is_empty(command->box);
    return command->kind == DRAW_TEXT && !preloads && *screen_text_of(&screen, command);
}

static void check_screen(const char *scene)
{
    static struct transcript transcript;
    for (int i = 0; i < screen.count; i++) {
        const struct draw_command *command = &screen.commands[i];
        const char *fault = shows_text(command) ? fault_of(command) : NULL;
        if (fault)
            report(scene, screen_text_of(&screen, command), fault);
    }
    if (!screen.viewport.characters)
        return;
    transcript_of(&transcript, &screen, true);
    if (transcript.cut)
        report(scene, transcript.cut, "is cut");
}

static void draw_on(const struct arcade *arcade, const struct display *display)
{
    static const struct view VIEW = {.guess_aspect = true}; /* by which 720x240 is 4:3 */
    screen_init(&screen, display->kind == TERMINAL
                             ? viewport_of_characters(display->width, display->height)
                             : layout_of(display->width, display->height, &VIEW).viewport);
    arcade_draw(arcade, &screen);
}

static void on_each_display(struct arcade *arcade, void (*check)(const char *scene))
{
    const char *scene = arcade_scene_name(arcade);
    bool for_players = is_among(span_of(scene), "title menu countdown play pause over initials");
    struct host host = arcade->host;
    for (int i = 0; i < 2 * COUNT_OF(DISPLAYS); i++) {
        const struct display *display = &DISPLAYS[i / 2];
        if (display->kind == TINY && !for_players)
            continue;
        arcade->host.keyboard = i % 2;
        arcade->host.terminal = i % 2 && display->kind == TERMINAL;
        draw_on(arcade, display);
        check(scene);
    }
    arcade->host = host;
}

static void check_everywhere(struct arcade *arcade)
{
    on_each_display(arcade, check_screen);
}

static void assert_no_faults(void)
{
    int count = fault_count;
    fault_count = 0;
    for (int i = 0; i < count; i++)
        print_error("%s\n", faults[i].text);
    assert_int_equal(count, 0);
}

TEST(every_text_is_whole_in_every_language)
{
    for (enum language language = 0; language < LANGUAGE_COUNT; language++)
        text_tour(language, check_everywhere);
    assert_no_faults();
}

TEST(a_screen_that_is_too_small_says_so_in_full)
{
    static struct arcade arcade;
    rig_init(&arcade, 1);
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        rig_set(&arcade, SETTING_LANGUAGE, code_of(language));
        draw_on(&arcade, &(struct display){128, 64, PANEL});
        assert_contains(screen_text_of(&screen, &screen.commands[0]), "128 × 128");
        check_screen("too small");
    }
    assert_no_faults();
}

/* For fnmatch(): each conversion stands for anything. */
static struct phrase pattern_of(const char *message)
{
    struct phrase pattern;
    struct buffer text = BUFFER_OF(pattern.text);
    buffer_add(&text, span_of("*"));
    for (const char *at = message; *at; at++) {
        buffer_add(&text, *at == '%' ? span_of("*") : (struct span){at, 1});
        at += *at == '%' && at[1];
    }
    buffer_add(&text, span_of("*"));
    return pattern;
}

static void note_messages(const char *scene)
{
    const struct catalogue *catalogue = catalogue_of(LANGUAGE_KOREAN);
    (void)scene;
    for (int at = 0; at < catalogue->count; at++) {
        if (shown[at])
            continue;
        struct phrase pattern = pattern_of(catalogue->messages[at].english);
        for (int i = 0; i < screen.count; i++)
            shown[at] |= shows_text(&screen.commands[i]) &&
                         !fnmatch(pattern.text, screen_text_of(&screen, &screen.commands[i]), 0);
    }
}

static void note_everywhere(struct arcade *arcade)
{
    on_each_display(arcade, note_messages);
}

/* A screen that is too small has a test of its own, and so has the leaderboard page. */
static bool is_off_the_tour(const char *message)
{
    for (const struct page_word *word = PAGE_WORDS; word->key; word++)
        if (strcmp(message, word->english) == 0)
            return true;
    return strstr(message, "Too small");
}

/* So a new message cannot escape the test of its length. */
TEST(the_tour_shows_every_message)
{
    const struct catalogue *catalogue = catalogue_of(LANGUAGE_KOREAN);
    assert_in_range(catalogue->count, 1, MAX_MESSAGES);
    text_tour(LANGUAGE_ENGLISH, note_everywhere);
    for (int i = 0; i < catalogue->count; i++) {
        const char *message = catalogue->messages[i].english;
        if (!shown[i] && !is_off_the_tour(message))
            add_fault(phrase_of("tests/support/text_tour.c never shows '%s'", message));
    }
    assert_no_faults();
}

static bool takes_the_same_arguments(const char *a, const char *b)
{
    int of_a[MAX_ARGUMENTS] = {0}, of_b[MAX_ARGUMENTS] = {0};
    return parse_printf_format(a, MAX_ARGUMENTS, of_a) ==
               parse_printf_format(b, MAX_ARGUMENTS, of_b) &&
           memcmp(of_a, of_b, sizeof of_a) == 0;
}

TEST(every_message_is_found_and_can_be_printed_and_shown)
{
    for (enum language language = LANGUAGE_KOREAN; language < LANGUAGE_COUNT; language++) {
        const struct catalogue *catalogue = catalogue_of(language);
        assert_int_equal(catalogue->count, catalogue_of(LANGUAGE_KOREAN)->count);
        for (int i = 0; i < catalogue->count; i++) {
            const struct message *message = &catalogue->messages[i];
            assert_ptr_equal(translate(language, message->english), message->translated);
            if (!fonts_can_show(fonts, message->translated))
                fail_msg("'%s' lacks a glyph", message->translated);
            if (!takes_the_same_arguments(message->english, message->translated))
                fail_msg("'%s' differs from '%s'", message->translated, message->english);
        }
    }
}

static void assert_fault(struct viewport viewport, int x, const char *text, const char *fault)
{
    screen_init(&screen, viewport);
    screen.language = LANGUAGE_KOREAN;
    screen_text(&screen, (struct rect){x, 0, 20, viewport.characters ? 1 : 12}, 10, ALIGN_LEFT,
                HUE_WHITE, text);
    fault_count = 0;
    check_screen("example");
    assert_int_equal(fault_count, 1);
    fault_count = 0;
    assert_contains(faults[0].text, fault);
}

TEST(each_kind_of_fault_is_noticed)
{
    const struct viewport panel = {320, 240, .stretch = SQUARE_PIXELS};
    assert_fault(panel, 0, "아무 버튼이나 누르세요", "is cut");
    assert_fault(viewport_of_characters(80, 23), 0, "아무 버튼이나 누르세요", "is cut");
    assert_fault(panel, 310, "예", "is outside the screen");
    assert_fault(panel, 0, "งู", "lacks a glyph");
    assert_fault(panel, 0, "OK", "is not translated");
    assert_true(takes_the_same_arguments("%d by %s", "%2$s: %1$d"));
    assert_false(takes_the_same_arguments("%d by %s", "%s: %d"));
    assert_false(takes_the_same_arguments("%d by %s", "%d"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_text_is_whole_in_every_language),
        cmocka_unit_test(a_screen_that_is_too_small_says_so_in_full),
        cmocka_unit_test(the_tour_shows_every_message),
        cmocka_unit_test(every_message_is_found_and_can_be_printed_and_shown),
        cmocka_unit_test(each_kind_of_fault_is_noticed),
    };
    char memory[512];
    struct buffer why = BUFFER_OF(memory);
    if (fonts_open(&fonts, &why) < 0) {
        fprintf(stderr, "%s\n", memory);
        return 1;
    }
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    fonts_close(fonts);
    return failed;
}

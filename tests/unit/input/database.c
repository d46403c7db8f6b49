/* SDL's mapping lines: how they are read, which one a node gets, and what it then sends. */
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "fixture.h"
#include "snake/records/mappings.h"

#define GUID "03000000341200007856000011010000"
#define OTHER_VERSION "03000000341200007856000000010000"

static const struct capabilities STICK = {
    .name = "Stick",
    .bus = BUS_USB,
    .vendor = 0x1234,
    .product = 0x5678,
    .version = 0x0111,
    .keys = {[KEY_MENU] = true,
             [BTN_TRIGGER] = true,
             [BTN_THUMB] = true,
             [BTN_THUMB2] = true,
             [BTN_TRIGGER_HAPPY1] = true},
    .axes = {[ABS_X] = {-9, 9},
             [ABS_Y] = {-9, 9},
             [ABS_RZ] = {-9, 9},
             [ABS_HAT1X] = {-1, 1},
             [ABS_HAT1Y] = {-1, 1},
             [ABS_HAT2X] = {-9, 9, .filtered = true},
             [ABS_MISC] = {-9, 9}},
};

static struct report report;

/* Returns the number of the line that the node got, or 0. */
static int plug(struct capabilities node, const char *text)
{
    struct database database = {0};
    report = (struct report){0};
    node.name_crc = name_crc(node.name);
    database_parse(&database, span_of(text), &report);
    bench_plug_with(&node, &database);
    database_close(&database);
    return bench.mapper.profile.line;
}

static void swing(int code, int value)
{
    bench_axis(code, value, 100);
    bench_axis(code, 0, 100);
}

TEST(buttons_count_from_the_joystick_codes_and_keys_come_last)
{
    plug(STICK, GUID ",Stick,a:b1,b:b2,start:b3,back:b4,platform:Linux,");
    static const int KEYS[] = {BTN_TRIGGER, BTN_THUMB, BTN_THUMB2, BTN_TRIGGER_HAPPY1, KEY_MENU};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        bench_key(KEYS[i], 1, 100);
    assert_heard("+confirm +confirm +back +start +select");
    assert_false(bench.last.guessed);
}

TEST(axes_may_be_halved_or_inverted_and_only_a_digital_hat_is_a_hat)
{
    plug(STICK, GUID ",Stick,lefty:a1~,leftx:a3,a:+a2,b:-a2,start:a4~,dpup:h0.4,-leftx:h0.2");
    swing(ABS_Y, 9);
    swing(ABS_HAT2X, 9);
    swing(ABS_HAT1Y, 1);
    swing(ABS_HAT1X, 1);
    assert_heard("+up -up +right -right +up -up +left -left");
    swing(ABS_RZ, 9);
    swing(ABS_RZ, -9);
    swing(ABS_MISC, -9);
    assert_heard("+confirm -confirm +back -back +start -start");
}

TEST(a_line_that_names_a_missing_control_is_ignored)
{
    static const char *const LINES[] = {GUID ",S,a:b1,guide:b5", GUID ",S,a:b1,rightx:a5",
                                        GUID ",S,a:b1,dpup:h1.1\n" OTHER_VERSION ",S,a:b1"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        assert_int_equal(plug(STICK, LINES[i]), 0);
        assert_int_equal(bench.mapper.profile.ignored_line, 1);
    }
}

TEST(the_same_version_wins_then_the_checksum_of_the_name_then_the_later_line)
{
    assert_int_equal(plug(STICK, GUID ",S,a:b1\n" GUID ",S,a:b2\n" OTHER_VERSION ",S,a:b1"), 2);
    assert_int_equal(plug(STICK, OTHER_VERSION ",S,a:b1"), 1);
    assert_true(bench.mapper.profile.guessed);
    assert_int_equal(plug(STICK, "05000000341200007856000011010000,Bluetooth,a:b1"), 0);
    assert_int_equal(plug(STICK, "03000000341200007856000011016800,HIDAPI,a:b1"), 0);

    struct capabilities named = STICK;
    strcpy(named.name, "xin-mo.com Xinmotek Controller"); /* whose checksum SDL gives as 82d5 */
    static const char *const LINES[] = {GUID ",S,a:b1,crc:82d5\n" GUID ",S,a:b2",
                                        "0300d582341200007856000011010000,S,a:b1\n" GUID ",S,a:b2"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        assert_int_equal(plug(named, LINES[i]), 1);
        assert_int_equal(plug(STICK, LINES[i]), 2);
    }
}

TEST(a_device_without_ids_goes_by_its_name)
{
    struct capabilities nameless = STICK;
    nameless.vendor = nameless.product = 0;
    assert_int_equal(plug(nameless, "03000000537469636b00000000000000,Stick,a:b1"), 1);
    assert_int_equal(plug(nameless, "03000000537469636b79000000000000,Sticky,a:b1"), 0);
}

TEST(a_quirk_row_wins_and_a_known_pad_takes_only_a_line_for_its_version)
{
    struct capabilities pad = STICK;
    pad.vendor = 0x0079;
    pad.product = 0x0011;
    assert_int_equal(plug(pad, "03000000790000001100000011010000,S,a:b1"), 0);
    pad = STICK;
    pad.keys[BTN_TRIGGER] = false;
    pad.keys[BTN_SOUTH] = true;
    assert_int_equal(plug(pad, GUID ",S,a:b1"), 1);
    assert_int_equal(plug(pad, OTHER_VERSION ",S,a:b1"), 0);
    assert_int_equal(plug(pad, GUID ",Sideways,a:b1,leftx:a1,lefty:a0~"), 0);
}

TEST(a_line_does_not_undo_what_the_wizard_learned_without_it)
{
    struct mappings mappings = {.count = 1};
    mappings.entries[0].controls[ACTION_LEFT] = CONTROL_STICK + DOWN;
    mappings.entries[0].controls[ACTION_COIN] = BTN_THUMB;
    plug(STICK, GUID ",S,lefty:a1~,dpdown:b1");
    swing(ABS_Y, 9);
    assert_int_equal(mappings_apply(&mappings, &(struct identity){0}, bench.last).action,
                     ACTION_LEFT);
    bench_tap(BTN_THUMB);
    assert_int_equal(mappings_apply(&mappings, &(struct identity){0}, bench.last).action,
                     ACTION_COIN);
}

TEST(comments_and_other_platforms_are_passed_over_however_the_file_was_saved)
{
    assert_int_equal(plug(STICK, "\xef\xbb\xbf# Linux\r\n\r\n" GUID
                                 " , S , A: B1 ,b:,face:abxy,platform:linux\r\n" GUID
                                 ",S,a:b2,platform:Windows,\r\n"
                                 "xinput,X,a:b0,\r\n" GUID
                                 ",S,a:b2,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\r\n"),
                     3);
    assert_int_equal(report.count, 0);
}

TEST(a_mistake_costs_only_its_line_and_is_named)
{
    static const char *const CASES[][2] = {
        {"0300,S,a:b0", "no GUID"},      {GUID ",S,a:c0", "'c0'"},
        {GUID ",S,dpup:h0.3", "'h0.3'"}, {GUID ",S,a:b0,crc:1", "four hex"},
        {GUID ",S", "no control"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[200];
        snprintf(text, sizeof text, GUID ",S,a:b1\n%s", CASES[i][0]);
        assert_int_equal(plug(STICK, text), 1);
        assert_int_equal(report.problems[0].line, 2);
        assert_contains(report.problems[0].text, CASES[i][1]);
    }
}

TEST(no_line_makes_a_pedal_steer)
{
    struct capabilities wheel = STICK;
    wheel.axes[ABS_X] = (struct axis_range){.minimum = -999, .maximum = 999};
    assert_int_equal(plug(wheel, GUID ",S,leftx:a0,lefty:a1"), 1);
    swing(ABS_Y, 9);
    swing(ABS_X, 999);
    assert_heard("+1103 -1103 +right -right");
}

TEST(a_file_that_is_too_large_changes_nothing_and_a_missing_one_is_empty)
{
    struct database database = {0};
    char path[40];
    int fd = memfd_create("pads", 0);
    snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    dprintf(fd, GUID ",S,a:b1\n#");
    assert_int_equal(ftruncate(fd, DATABASE_MAX_BYTES), 0);
    database_load(&database, path);
    assert_int_equal(database.count, 1);
    dprintf(fd, "\n" GUID ",S,a:b2\n#");
    assert_int_equal(ftruncate(fd, DATABASE_MAX_BYTES + 1), 0);
    database_load(&database, path);
    assert_int_equal(database.count, 1);
    close(fd);
    database_load(&database, path);
    assert_int_equal(database.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_count_from_the_joystick_codes_and_keys_come_last),
        cmocka_unit_test(axes_may_be_halved_or_inverted_and_only_a_digital_hat_is_a_hat),
        cmocka_unit_test(a_line_that_names_a_missing_control_is_ignored),
        cmocka_unit_test(the_same_version_wins_then_the_checksum_of_the_name_then_the_later_line),
        cmocka_unit_test(a_device_without_ids_goes_by_its_name),
        cmocka_unit_test(a_quirk_row_wins_and_a_known_pad_takes_only_a_line_for_its_version),
        cmocka_unit_test(a_line_does_not_undo_what_the_wizard_learned_without_it),
        cmocka_unit_test(comments_and_other_platforms_are_passed_over_however_the_file_was_saved),
        cmocka_unit_test(a_mistake_costs_only_its_line_and_is_named),
        cmocka_unit_test(no_line_makes_a_pedal_steer),
        cmocka_unit_test(a_file_that_is_too_large_changes_nothing_and_a_missing_one_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

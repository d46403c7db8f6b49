/* Every device in tests/pads, through the router and the mapper. */
#include <glob.h>
#include <json.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "fixture.h"
#include "input/route.h"

static json_object *field(json_object *object, const char *name)
{
    return json_object_object_get(object, name);
}

static int number(json_object *object, const char *name)
{
    return (int)strtol(json_object_get_string(field(object, name)), NULL, 0);
}

/* NULL past the end, and for a list that is absent. */
static const char *item(json_object *list, int index)
{
    return list ? json_object_get_string(json_object_array_get_idx(list, index)) : NULL;
}

static int code_of(const char *name)
{
    int code =
        name[0] == '0' ? (int)strtol(name, NULL, 0) : libevdev_event_code_from_code_name(name);
    if (code < 0)
        fail_msg("'%s' is no evdev code", name);
    return code;
}

static struct capabilities capabilities_of(json_object *pad)
{
    struct capabilities capabilities = {
        .bus = number(pad, "bus"),
        .vendor = number(pad, "vendor"),
        .product = number(pad, "product"),
        .version = number(pad, "version"),
        .name_crc = name_crc(json_object_get_string(field(pad, "name"))),
        .has_motion = item(field(pad, "rel"), 0) != NULL,
    };
    snprintf(capabilities.name, sizeof capabilities.name, "%s",
             json_object_get_string(field(pad, "name")));
    const char *name;
    for (int i = 0; (name = item(field(pad, "props"), i)); i++)
        capabilities.properties[libevdev_property_from_name(name)] = true;
    for (int i = 0; (name = item(field(pad, "keys"), i)); i++)
        capabilities.keys[code_of(name)] = true;
    json_object_iter axis;
    json_object_object_foreachC(field(pad, "abs"), axis)
    {
        capabilities.axes[code_of(axis.key)] = (struct axis_range){
            number(axis.val, "min"), number(axis.val, "max"), number(axis.val, "rest"),
            json_object_get_int(field(axis.val, "fuzz")) ||
                json_object_get_int(field(axis.val, "flat"))};
    }
    return capabilities;
}

static struct capabilities load(const char *name)
{
    char path[200];
    snprintf(path, sizeof path, "tests/pads/%s.json", name);
    json_object *pad = json_object_from_file(path);
    assert_non_null(pad);
    struct capabilities capabilities = capabilities_of(pad);
    json_object_put(pad);
    return capabilities;
}

/* Sends a frame such as "BTN_DPAD_UP=1 ABS_HAT0Y=-1", or the one that undoes it. */
static void send(const struct capabilities *capabilities, const char *frame, bool down)
{
    char name[40];
    for (struct span rest = span_of(frame), word; (word = span_word(&rest)).length;) {
        struct span before;
        int value = 0;
        assert_true(span_split(&word, '=', &before) && span_to_int(word, -99999, 99999, &value));
        span_copy(before, name, sizeof name);
        int code = code_of(name);
        if (name[0] == 'A')
            bench_event(EV_ABS, code, down ? value : capabilities->axes[code].value);
        else
            bench_event(EV_KEY, code, down);
    }
    bench_sync(100);
}

static void check_control(const char *path, const struct capabilities *capabilities,
                          const char *control, const char *frame)
{
    char expected[80];
    snprintf(expected, sizeof expected, "+%s -%s", control, control);
    send(capabilities, frame, true);
    send(capabilities, frame, false);
    const char *heard = bench_heard();
    if (strcmp(heard, expected) != 0)
        fail_msg("%s: %s gave '%s', not '%s'", path, frame, heard, expected);
}

static void check_no_action(const char *path, const struct capabilities *capabilities, int code)
{
    const struct axis_range *axis = &capabilities->axes[code];
    bench_axis(code, axis->maximum, 100);
    bench_axis(code, axis->minimum, 100);
    bench_axis(code, axis->value, 100);
    const char *heard = bench_heard();
    if (strspn(heard, "+- 0123456789") != strlen(heard))
        fail_msg("%s: axis %d gave '%s'", path, code, heard);
    if (*heard && bench.last.down)
        fail_msg("%s: axis %d is pressed at rest", path, code);
}

static void check_pad(const char *path, json_object *pad, const struct database *database)
{
    struct capabilities capabilities = capabilities_of(pad);
    bool ignored = route_choose(&capabilities).route == ROUTE_IGNORED;
    if (ignored != (json_object_object_length(field(pad, "controls")) == 0))
        fail_msg("%s is %s", path, ignored ? "ignored" : "not ignored");
    if (ignored)
        return;
    bench_plug_with(&capabilities, database);
    const char *text;
    json_object_iter control;
    json_object_object_foreachC(field(pad, "controls"),
                                control) for (int way = 0; (text = item(control.val, way)); way++)
        check_control(path, &capabilities, control.key, text);
    for (int i = 0; (text = item(field(pad, "must_not_steer"), i)); i++)
        check_no_action(path, &capabilities, code_of(text));
}

static void check_pads(const char *pattern, const struct database *database)
{
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        json_object *pad = json_object_from_file(files.gl_pathv[i]);
        assert_non_null(pad);
        check_pad(files.gl_pathv[i], pad, database);
        json_object_put(pad);
    }
    globfree(&files);
}

TEST(every_control_of_every_device_gives_its_action)
{
    check_pads("tests/pads/*.json", NULL);
    check_pads("tests/pads/with-database/genesis-*.json", NULL);
}

TEST(the_public_database_breaks_no_device_and_cures_those_that_need_it)
{
    static const char PATH[] = "../shared/controller-database/gamecontrollerdb.txt";
    if (access(PATH, R_OK) < 0) {
        print_message("skipped: %s is not here\n", PATH);
        skip();
    }
    struct database database = {0};
    database_load(&database, PATH);
    check_pads("tests/pads/*.json", &database);
    check_pads("tests/pads/with-database/*.json", &database);
    database_close(&database);
}

TEST(a_layout_says_where_it_came_from_and_whether_it_is_a_guess)
{
    static const struct {
        const char *file;
        enum mapping_source source;
        bool guessed;
    } CASES[] = {
        {"usb-keyboard-046d-c31c", MAPPING_KEYS, false},
        {"xbox-series-045e-0b12", MAPPING_DRIVER, false},
        {"hori-rap4-0f0d-006a", MAPPING_GUESS, true},
        {"ibuffalo-0583-2060", MAPPING_QUIRK, false},
        {"dragonrise-0079-0006-encoder", MAPPING_QUIRK, true},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct capabilities capabilities = load(CASES[i].file);
        bench_plug(&capabilities);
        bench_tap(BTN_SOUTH);
        assert_int_equal(bench.mapper.profile.source, CASES[i].source);
        assert_int_equal(bench.last.guessed, CASES[i].guessed);
    }
}

TEST(the_rules_need_no_ids)
{
    static const char *const FILES[] = {"hori-rap4-0f0d-006a", "horipad-switch-0f0d-00c1",
                                        "joycon-left-057e-2006", "sparkfun-qwiic-joystick",
                                        "steam-controller-28de-1142"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        struct capabilities capabilities = load(FILES[i]);
        assert_null(quirk_find(&capabilities));
    }
    struct capabilities wheel = load("logitech-g923-046d-c266");
    wheel.vendor = wheel.axes[ABS_X].value = wheel.axes[ABS_Y].value = 0;
    bench_plug(&wheel);
    bench_axis(ABS_Y, 128, 1000);
    bench_axis(ABS_Y, 255, 100);
    assert_heard("+1103");
}

static const char *why_ignored(struct capabilities capabilities)
{
    struct routing routing = route_choose(&capabilities);
    assert_int_equal(routing.route, ROUTE_IGNORED);
    return routing.why_ignored;
}

TEST(an_ignored_node_says_why)
{
    assert_contains(why_ignored(load("dualshock3-054c-0268-motion")), "motion sensor");
    assert_contains(why_ignored(load("dualshock4-054c-09cc-motion")), "motion sensor");
    assert_contains(why_ignored(load("dualshock4-054c-09cc-touchpad")), "touchpad");
    assert_contains(why_ignored(load("pi-hdmi-cec")), "HDMI-CEC");
    assert_contains(why_ignored((struct capabilities){.keys[BTN_LEFT] = true}), "mouse");
    assert_contains(why_ignored((struct capabilities){.keys[KEY_POWER] = true}), "no key");
}

TEST(devices_are_routed_and_described)
{
    static const struct {
        const char *file;
        enum route route;
        bool keys, has_coin, has_power;
    } CASES[] = {
        {"usb-keyboard-046d-c31c", ROUTE_LIBINPUT, true, true, false},
        {"keyboard-with-phantom-axes-045e-071d", ROUTE_LIBEVDEV, true, true, false},
        {"8bitdo-zero2-keyboard-mode", ROUTE_LIBINPUT, false, false, false},
        {"xbox-series-045e-0b12", ROUTE_LIBEVDEV, false, false, false},
        {"picade-hat", ROUTE_LIBINPUT, true, true, true},
        {"adafruit-retrogame", ROUTE_LIBINPUT, true, false, false},
        {"gpio-key-overlay-up", ROUTE_LIBINPUT, true, false, false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct capabilities capabilities = load(CASES[i].file);
        assert_int_equal(route_choose(&capabilities).route, CASES[i].route);
        assert_int_equal(route_describe(&capabilities).keys, CASES[i].keys);
        assert_int_equal(route_describe(&capabilities).has_coin, CASES[i].has_coin);
        assert_int_equal(capabilities_has_power_button(&capabilities), CASES[i].has_power);
    }
}

TEST(a_button_whose_job_moved_elsewhere_confirms)
{
    struct capabilities capabilities = load("xinmo-16c0-05e1");
    bench_plug(&capabilities);
    bench_tap(BTN_BASE4);
    assert_heard("+confirm -confirm");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_of_every_device_gives_its_action),
        cmocka_unit_test(the_public_database_breaks_no_device_and_cures_those_that_need_it),
        cmocka_unit_test(a_layout_says_where_it_came_from_and_whether_it_is_a_guess),
        cmocka_unit_test(the_rules_need_no_ids),
        cmocka_unit_test(an_ignored_node_says_why),
        cmocka_unit_test(devices_are_routed_and_described),
        cmocka_unit_test(a_button_whose_job_moved_elsewhere_confirms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Controllers' ids and places. */
#include "input/controller_list.h"

#include "snake/base/text.h"
#include "support/check.h"

static struct controller_list controller_list;
static char text[2048];
static struct buffer heard;

static void arrived(void *context, int id, const struct controller *controller)
{
    buffer_print(context, "+%d:%s%s ", id, controller->port, controller->has_coin ? ",coin" : "");
}

static void left(void *context, int id)
{
    buffer_print(context, "-%d ", id);
}

static const struct input_callbacks CALLBACKS = {
    .context = &heard, .arrived = arrived, .left = left};

static void start(void)
{
    controller_list = (struct controller_list){0};
    heard = BUFFER_OF(text);
}

static int join(int bus, int key, struct port port)
{
    struct capabilities capabilities = {.name = "stick", .bus = bus};
    capabilities.keys[key] = true;
    return controller_list_join(&controller_list, &capabilities, &port, MAPPING_GUESS, &CALLBACKS);
}

TEST(twins_keep_their_places_in_any_order_and_when_one_returns)
{
    start();
    join(BUS_USB, BTN_TRIGGER, (struct port){"usb", 2});
    int first = join(BUS_USB, BTN_TRIGGER, (struct port){"usb", 1});
    controller_list_leave(&controller_list, first, &CALLBACKS);
    join(BUS_USB, BTN_TRIGGER, (struct port){"usb", 2});
    assert_string_equal(text, "+0:usb#2 +1:usb -1 +1:usb ");
}

TEST(gpio_buttons_are_one_controller_that_learns_of_its_coin_switch)
{
    static const int KEYS[] = {KEY_UP, BTN_SOUTH, KEY_5, KEY_6};
    start();
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        assert_int_equal(join(BUS_HOST, KEYS[i], (struct port){"gpio", 1}), 0);
    for (int i = 1; i < COUNT_OF(KEYS); i++)
        controller_list_leave(&controller_list, 0, &CALLBACKS);
    assert_string_equal(text, "+0:gpio -0 +0:gpio,coin ");
    controller_list_leave(&controller_list, 0, &CALLBACKS);
    assert_string_equal(text, "+0:gpio -0 +0:gpio,coin -0 ");
}

TEST(one_controller_too_many_gets_no_id)
{
    start();
    for (int id = 0; id < MAX_CONTROLLERS; id++)
        assert_int_equal(join(BUS_USB, BTN_SOUTH, (struct port){"usb", 1}), id);
    assert_int_equal(join(BUS_USB, BTN_SOUTH, (struct port){"usb", 1}), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_keep_their_places_in_any_order_and_when_one_returns),
        cmocka_unit_test(gpio_buttons_are_one_controller_that_learns_of_its_coin_switch),
        cmocka_unit_test(one_controller_too_many_gets_no_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The Bluetooth adapter against a mock of BlueZ, on a private bus. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "snake/bluetooth/bluez.h"
#include "support/check.h"
#include "support/mock_bluez.h"

enum { GAMEPAD = 0x2508, HEADSET = 0x240404, PATIENCE = 30 /* seconds until a wait fails */ };
#define HID "00001124-0000-1000-8000-00805f9b34fb"
#define AUDIO "0000110b-0000-1000-8000-00805f9b34fb"
#define REJECTED "org.bluez.Error.Rejected"

static char folder[32];
static pid_t bus;
static sd_event *loop;
static struct mock_bluez mock;
static struct mock_device *pad, *headset;
static struct bluez_options options;
static struct bluez *bluez;
static const struct pairing_status *status;

#define AWAIT(condition)                                                    \
    for (time_t start = time(NULL); !(condition);)                          \
        if (sd_event_run(loop, 10000) < 0 || time(NULL) > start + PATIENCE) \
    fail_msg("waited in vain for %s", #condition)

#define assert_agent_says(expected, ...)              \
    do {                                              \
        mock_bluez_ask(&mock, mock.bus, __VA_ARGS__); \
        AWAIT(mock.answer[0]);                        \
        assert_string_equal(mock.answer, expected);   \
    } while (0)

static const char *in_folder(const char *name)
{
    static char path[128];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static int set_up(void **state)
{
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/snake-bluez-XXXXXX");
    assert_non_null(mkdtemp(folder));
    bus = mock_bus_start(folder, true);
    assert_true(sd_event_new(&loop) >= 0);
    mock = (struct mock_bluez){.has_adapter = true};
    pad = mock_bluez_add(&mock, (struct mock_device){.name = "Pad", .class = GAMEPAD});
    headset = mock_bluez_add(
        &mock, (struct mock_device){.name = "Headset", .class = HEADSET, .uuid = AUDIO});
    mock_bluez_start(&mock, loop);
    options = (struct bluez_options){folder, .pairing_limit_ms = 60000, .recheck_ms = 5};
    return 0;
}

static void close_page(void)
{
    bluez_close(bluez);
    bluez = NULL;
}

static int tear_down(void **state)
{
    (void)state;
    static const char *const MADE[] = {"hci0/rfkill3/state", "hci0/rfkill3", "hci0", "bus", ""};
    close_page();
    mock_bluez_stop(&mock);
    sd_event_unref(loop);
    mock_bus_stop(bus);
    for (int i = 0; i < COUNT_OF(MADE); i++)
        remove(in_folder(MADE[i]));
    return 0;
}

static void open_page(enum radio_state expected)
{
    assert_int_equal(bluez_open(&bluez, loop, options), 0);
    status = bluez_status(bluez);
    AWAIT(status->radio == expected);
}

static void ask(bool to_pair, const struct mock_device *device)
{
    struct pairing_request request = {.kind = to_pair ? PAD_PAIR : PAD_FORGET};
    memcpy(request.address.text, device->address, sizeof device->address);
    bluez_ask(bluez, &request);
}

static void begin_endless_pairing(void)
{
    mock.failing_method = "Pair";
    ask(true, pad);
    assert_int_equal(status->progress, PAIRING_BUSY);
}

TEST(it_searches_and_is_pairable_only_while_it_is_open)
{
    mock.pairable_timeout = 77;
    open_page(RADIO_SEARCHING);
    assert_true(mock.powered && mock.pairable && mock.discovering && mock.agent[0]);
    assert_in_range(mock.pairable_timeout, 1, 30); /* which is what ends it after a crash */
    int looks = mock.looks;
    AWAIT(mock.looks > looks + 2);
    close_page();
    AWAIT(!mock.agent[0]);
    assert_false(mock.pairable || mock.discovering);
    assert_true(mock.powered);
    assert_int_equal(mock.pairable_timeout, 77);
}

TEST(only_input_devices_are_listed_and_their_names_are_made_plain)
{
    mock_bluez_add(&mock, (struct mock_device){.name = "%s\033[2J\n패드", .appearance = 0x3c4});
    mock_bluez_add(&mock, (struct mock_device){.name = "Watch", .appearance = 0xc0});
    mock_bluez_add(&mock, (struct mock_device){.name = " ", .uuid = HID});
    open_page(RADIO_SEARCHING);
    assert_int_equal(status->count, 3);
    assert_string_equal(status->pads[0].name, "Pad");
    assert_string_equal(status->pads[1].name, "%s?[2J?패드");
    assert_string_equal(status->pads[2].name, "00:AA:00:00:00:04");
    ask(true, headset);
    assert_int_equal(status->progress, PAIRING_IDLE);
}

TEST(a_crowd_does_not_hide_a_paired_pad)
{
    for (int i = 0; i < 2 * MAX_WIRELESS_PADS; i++)
        mock_bluez_add(&mock, (struct mock_device){.name = "Other", .class = GAMEPAD});
    mock_bluez_add(&mock, (struct mock_device){.name = "Ours", .class = GAMEPAD, .paired = true});
    open_page(RADIO_SEARCHING);
    assert_int_equal(status->count, MAX_WIRELESS_PADS);
    assert_string_equal(status->pads[0].name, "Ours");
    assert_string_equal(status->pads[1].name, "Pad");
}

TEST(a_pad_is_paired_trusted_connected_and_forgotten)
{
    open_page(RADIO_SEARCHING);
    ask(true, pad);
    AWAIT(status->pads[0].connected);
    assert_true(status->pads[0].paired && pad->trusted);
    assert_int_equal(status->progress, PAIRING_DONE);
    mock.failing_method = "RemoveDevice";
    mock.failure = "org.bluez.Error.Failed";
    ask(false, pad);
    AWAIT(status->progress == PAIRING_NOT_FORGOTTEN);
    mock.failing_method = NULL;
    ask(false, pad);
    AWAIT(status->count == 0 && status->progress == PAIRING_FORGOTTEN);
}

TEST(a_signal_brings_the_next_look_forward)
{
    options.recheck_ms = 10 * PATIENCE * 1000;
    mock.powered = true;
    open_page(RADIO_SEARCHING);
    pad->connected = true;
    mock_bluez_signal(&mock, pad, "Connected");
    AWAIT(status->pads[0].connected);
}

TEST(a_pairing_that_fails_or_hangs_ends_and_can_be_tried_again)
{
    options.pairing_limit_ms = 20;
    open_page(RADIO_SEARCHING);
    begin_endless_pairing();
    AWAIT(status->progress == PAIRING_NO_ANSWER && mock.cancels == 1);
    close_page();
    options.pairing_limit_ms = 60000;
    open_page(RADIO_SEARCHING);
    mock.failure = "org.bluez.Error.AuthenticationFailed";
    ask(true, pad);
    AWAIT(status->progress == PAIRING_FAILED);
    assert_false(pad->trusted);
    mock.failing_method = NULL;
    ask(true, pad);
    AWAIT(status->progress == PAIRING_DONE);
}

TEST(the_agent_helps_only_the_chosen_pad)
{
    open_page(RADIO_SEARCHING);
    assert_agent_says(REJECTED, "RequestAuthorization", "o", pad->path);
    assert_agent_says(REJECTED, "AuthorizeService", "os", pad->path, HID);
    begin_endless_pairing();
    assert_agent_says("yes", "RequestConfirmation", "ou", pad->path, 1);
    assert_agent_says("0000", "RequestPinCode", "o", pad->path);
    assert_agent_says("1234", "RequestPinCode", "o", pad->path);
    assert_agent_says("yes", "AuthorizeService", "os", pad->path, HID);
    assert_agent_says(REJECTED, "AuthorizeService", "os", pad->path, AUDIO);
    assert_agent_says(REJECTED, "RequestPasskey", "o", pad->path);
    assert_agent_says(REJECTED, "RequestConfirmation", "ou", headset->path, 1);
    assert_agent_says(REJECTED, "RequestPinCode", "o", headset->path);
    assert_agent_says(REJECTED, "AuthorizeService", "os", headset->path, HID);
    assert_agent_says("yes", "DisplayPasskey", "ouq", pad->path, 4207, 0);
    assert_string_equal(status->code, "004207");
    assert_agent_says("yes", "Cancel", "");
    assert_string_equal(status->code, "");
}

TEST(the_agent_listens_only_to_bluetoothd)
{
    sd_bus *other;
    open_page(RADIO_SEARCHING);
    begin_endless_pairing();
    assert_true(sd_bus_open_system(&other) >= 0 && sd_bus_attach_event(other, loop, 0) >= 0);
    mock_bluez_ask(&mock, other, "DisplayPinCode", "os", pad->path, "123456");
    AWAIT(mock.answer[0]);
    sd_bus_close_unref(other);
    assert_string_equal(mock.answer, REJECTED);
}

TEST(a_device_that_pairs_uninvited_is_removed_and_no_other)
{
    struct mock_device *old =
        mock_bluez_add(&mock, (struct mock_device){.name = "Speaker", .paired = true});
    open_page(RADIO_SEARCHING);
    begin_endless_pairing();
    pad->paired = headset->paired = true;
    mock_bluez_signal(&mock, old, "Paired"); /* as BlueZ may, at a stored device's first visit */
    AWAIT(headset->removed && pad->trusted);
    assert_false(pad->removed || old->removed || headset->trusted);
}

TEST(it_outlives_bluetoothd_and_the_bus)
{
    open_page(RADIO_SEARCHING);
    begin_endless_pairing();
    mock_bluez_stop(&mock);
    AWAIT(status->radio == RADIO_NO_SERVICE);
    assert_int_equal(status->count, 0);
    mock_bluez_start(&mock, loop);
    AWAIT(status->radio == RADIO_SEARCHING);
    assert_int_equal(status->progress, PAIRING_INTERRUPTED);
    assert_true(mock.agent[0] && mock.discovering);

    mock_bluez_stop(&mock);
    mock_bus_stop(bus);
    AWAIT(status->radio == RADIO_NO_SERVICE);
    bus = mock_bus_start(folder, true);
    mock_bluez_start(&mock, loop);
    AWAIT(status->radio == RADIO_SEARCHING && mock.agent[0]);
}

TEST(a_missing_or_broken_adapter_is_named_until_it_works)
{
    mock.has_adapter = false;
    open_page(RADIO_NO_ADAPTER);
    mock.has_adapter = true;
    mock.failing_method = "Set";
    mock.failure = "org.bluez.Error.Failed";
    AWAIT(status->radio == RADIO_FAILED);
    mock.failing_method = NULL;
    AWAIT(status->radio == RADIO_SEARCHING);
    close_page();
    mock_bluez_stop(&mock);
    options.adapters = in_folder("none");
    open_page(RADIO_NO_ADAPTER);
}

TEST(a_blocked_radio_is_named_until_it_is_unblocked)
{
    mkdir(in_folder("hci0"), 0700);
    mkdir(in_folder("hci0/rfkill3"), 0700);
    FILE *file = fopen(in_folder("hci0/rfkill3/state"), "w");
    assert_non_null(file);
    assert_int_equal(pwrite(fileno(file), "0\n", 2, 0), 2);
    open_page(RADIO_BLOCKED);
    assert_int_equal(pwrite(fileno(file), "1\n", 2, 0), 2);
    fclose(file);
    AWAIT(status->radio == RADIO_SEARCHING);
}

TEST(a_policy_that_denies_us_is_named)
{
    mock_bluez_stop(&mock);
    mock_bus_stop(bus);
    bus = mock_bus_start(folder, false);
    mock_bluez_start(&mock, loop);
    open_page(RADIO_DENIED);
}

#define ON_A_BUS(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_BUS(it_searches_and_is_pairable_only_while_it_is_open),
        ON_A_BUS(only_input_devices_are_listed_and_their_names_are_made_plain),
        ON_A_BUS(a_crowd_does_not_hide_a_paired_pad),
        ON_A_BUS(a_pad_is_paired_trusted_connected_and_forgotten),
        ON_A_BUS(a_signal_brings_the_next_look_forward),
        ON_A_BUS(a_pairing_that_fails_or_hangs_ends_and_can_be_tried_again),
        ON_A_BUS(the_agent_helps_only_the_chosen_pad),
        ON_A_BUS(the_agent_listens_only_to_bluetoothd),
        ON_A_BUS(a_device_that_pairs_uninvited_is_removed_and_no_other),
        ON_A_BUS(it_outlives_bluetoothd_and_the_bus),
        ON_A_BUS(a_missing_or_broken_adapter_is_named_until_it_works),
        ON_A_BUS(a_blocked_radio_is_named_until_it_is_unblocked),
        ON_A_BUS(a_policy_that_denies_us_is_named),
    };
    return cmocka_run_group_tests_name("bluez", tests, NULL, NULL);
}

/* Which of the cards that owners have reported gets the sound. */
#include "audio/card_choice.h"

#include "support/check.h"

/* The start of an ELD: with one sound format, and with none. */
static const uint8_t SPEAKERS[] = {0x10, 0, 5, 0, 0x60, 0x10, 0, 1};
static const uint8_t NO_SPEAKERS[] = {0x10, 0, 4, 0, 0x60, 0x02, 0, 0};

#define CARD(driver, name, components) (&(struct card_facts){driver, name, components, NULL, 0})
#define HDMI(eld, size) (&(struct card_facts){"vc4-hdmi", "vc4-hdmi-0", "", eld, size})
#define JACK CARD("bcm2835_headpho", "bcm2835 Headphones", "")
#define DAC CARD("USB-Audio", "Bravo-X USB Audio", "USB262a:1048")

static bool is_preferred(const struct card_facts *a, const struct card_facts *b,
                         const char *setting)
{
    return card_rank(a, setting) != CARD_UNWANTED &&
           card_rank(a, setting) < card_rank(b, setting) && card_rank(b, setting) < CARD_RANKS;
}

TEST(auto_takes_usb_then_a_board_then_hdmi_then_the_jack)
{
    const struct card_facts *board = CARD("RPi-simple", "snd_rpi_hifiberry_digi", "");
    assert_true(is_preferred(DAC, board, "auto"));
    assert_true(is_preferred(CARD("USB-Audio", "USB2.0 Device", ""), board, ""));
    assert_true(is_preferred(CARD("USB-Audio", "USB Audio Controller", ""), board, "auto"));
    assert_true(is_preferred(board, HDMI(SPEAKERS, 8), "auto"));
    assert_true(is_preferred(HDMI(SPEAKERS, 8), JACK, "auto"));
    assert_true(is_preferred(CARD("bcm2835_hdmi", "bcm2835 HDMI 1", ""), JACK, "auto"));
}

TEST(a_gamepad_gets_the_sound_only_as_the_last_usb_card_that_is_asked_for)
{
    const struct card_facts *pads[] = {
        CARD("USB-Audio", "DualSense Wireless Controller", "USB054c:0ce6"),
        CARD("USB-Audio", "Wireless Controller", ""),
        CARD("USB-Audio", "Controller", "USB054c:09cc"),
    };
    for (int i = 0; i < COUNT_OF(pads); i++) {
        assert_int_equal(card_rank(pads[i], "auto"), CARD_UNWANTED);
        assert_true(is_preferred(DAC, pads[i], "usb"));
    }
}

TEST(a_monitor_without_speakers_comes_after_the_jack)
{
    assert_true(is_preferred(JACK, HDMI(NO_SPEAKERS, 8), "auto"));
    assert_true(is_preferred(JACK, HDMI(SPEAKERS, 0), "auto"));
    assert_true(is_preferred(HDMI(SPEAKERS, 8), HDMI(NO_SPEAKERS, 8), "hdmi"));
}

TEST(a_setting_is_a_kind_of_output_or_an_alsa_name)
{
    assert_int_equal(card_rank(JACK, "HDMI"), CARD_UNWANTED);
    assert_int_equal(card_rank(CARD("USB-Audio", "USB to HDMI", ""), "hdmi"), CARD_UNWANTED);
    assert_int_not_equal(card_rank(CARD("HDA-Intel", "HDA Intel PCH", ""), "jack"), CARD_UNWANTED);
    assert_false(card_setting_is_alsa_name("") || card_setting_is_alsa_name("HDMI"));
    assert_true(card_setting_is_alsa_name("hdmi:CARD=PCH"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_takes_usb_then_a_board_then_hdmi_then_the_jack),
        cmocka_unit_test(a_gamepad_gets_the_sound_only_as_the_last_usb_card_that_is_asked_for),
        cmocka_unit_test(a_monitor_without_speakers_comes_after_the_jack),
        cmocka_unit_test(a_setting_is_a_kind_of_output_or_an_alsa_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

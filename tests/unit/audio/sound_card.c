#include "audio/sound_card.h"

#include "support/check.h"

TEST(cards_are_known_by_driver_and_name)
{
    assert_int_equal(output_kind_of_card("vc4-hdmi", "vc4-hdmi-0"), OUTPUT_KIND_HDMI);
    assert_int_equal(output_kind_of_card("bcm2835_hdmi", "bcm2835 HDMI 1"), OUTPUT_KIND_HDMI);
    assert_int_equal(output_kind_of_card("bcm2835_headpho", "bcm2835 Headphones"),
                     OUTPUT_KIND_JACK);
    assert_int_equal(output_kind_of_card("HDA-Intel", "HDA Intel PCH"), OUTPUT_KIND_JACK);
    assert_int_equal(output_kind_of_card("USB-Audio", "USB to HDMI"), OUTPUT_KIND_USB);
    assert_int_equal(output_kind_of_card("RPi-simple", "snd_rpi_hifiberry_dac"), OUTPUT_KIND_I2S);
}

TEST(a_setting_is_a_kind_of_output_kind_or_an_alsa_name)
{
    assert_int_equal(output_kinds_of_setting("auto"), 0xf);
    assert_int_equal(output_kinds_of_setting(""), 0xf);
    assert_int_equal(output_kinds_of_setting("HDMI"), 1 << OUTPUT_KIND_HDMI);
    assert_int_equal(output_kinds_of_setting("usb"), 1 << OUTPUT_KIND_USB);
    assert_int_equal(output_kinds_of_setting("hdmi:CARD=PCH"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_are_known_by_driver_and_name),
        cmocka_unit_test(a_setting_is_a_kind_of_output_kind_or_an_alsa_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

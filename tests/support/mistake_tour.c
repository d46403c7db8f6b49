#include "mistake_tour.h"

#include <string.h>

#include "rig.h"

static const char NO_SUCH_PIN[] =
    "there is no GPIO 40; give the GPIO number, from 0 to 27, and not the place on the header";

static const struct usb_answer HEALTH = {
    .job = USB_CHECK_HEALTH,
    .health = {
        1,
        2,
        {{true, "monitor: the monitor on HDMI-A-1 sends no EDID, so its size is a guess",
          "check the cable, and switch the monitor on first. Or add video=HDMI-A-1:1280x720@60D to "
          "the end of the one line in /boot/firmware/cmdline.txt, and restart"},
         {false, "sound: it is turned off", "for sound, see Volume and Sound card"}}}};

bool tour_is_cause(const char *text)
{
    for (int i = 0; i < HEALTH.health.count; i++)
        if (strcmp(text, HEALTH.health.findings[i].text) == 0 ||
            strcmp(text, HEALTH.health.findings[i].cure) == 0)
            return true;
    return strcmp(text, NO_SUCH_PIN) == 0;
}

void tour_make_mistakes(struct arcade *arcade)
{
    struct mistakes *mistakes = arcade_reset_mistakes(arcade);
    struct report pins = {0}, logo = {0};
    report_add(&pins, 12, 0, "%s", NO_SUCH_PIN);
    report_add(&logo, 0, 0, "it has 5000x5000 pixels, and the limit is 4096x4096.");
    mistakes_add(mistakes, "/etc/snake-kiosk/gpio.txt", &pins);
    mistakes_add(mistakes, "/etc/snake-kiosk/logo.png", &logo);
}

void tour_open_mistakes_menu(struct arcade *arcade)
{
    tour_make_mistakes(arcade);
    rig_type(arcade, "F");
}

void tour_open_mistakes(struct arcade *arcade)
{
    tour_open_mistakes_menu(arcade);
    rig_type(arcade, "c");
}

void tour_open_health(struct arcade *arcade)
{
    arcade->host.can_power = true;
    rig_service(arcade, "Health check");
}

void tour_check_health(struct arcade *arcade)
{
    tour_open_health(arcade);
    arcade_give_usb_answer(arcade, &HEALTH);
}

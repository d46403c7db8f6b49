#include "mistake_tour.h"

#include <string.h>

#include "rig.h"

static const char NO_SUCH_PIN[] =
    "there is no GPIO 40; give the GPIO number, from 0 to 27, and not the place on the header";

bool tour_is_cause(const char *text)
{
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

#include "pairing_tour.h"

#include <string.h>

#include "rig.h"

static const struct pairing_status FOUND = {
    .radio = RADIO_SEARCHING,
    .count = 3,
    .pads =
        {{{"00:1A:01:5E:21:07"}, "The Serpent Arms Joystick", .paired = true, .connected = true},
         {{"00:1A:01:9C:40:2D"}, "Joystick II", .paired = true},
         {{"00:1A:01:33:8B:6F"}, "Joystick", .paired = false}},
};

void tour_open_bluetooth(struct arcade *arcade)
{
    arcade->host.can_power = true;
    rig_service(arcade, "Controllers > Bluetooth");
    arcade_set_pairing(arcade, &FOUND);
}

void tour_bluetooth_texts(struct arcade *arcade, void (*look)(struct arcade *arcade))
{
    struct pairing_status status = FOUND;
    for (status.radio = 0; status.radio < RADIO_STATE_COUNT; status.radio++) {
        arcade_set_pairing(arcade, &status);
        look(arcade);
    }
    status = FOUND;
    for (status.progress = 0; status.progress < PAIRING_PROGRESS_COUNT; status.progress++) {
        arcade_set_pairing(arcade, &status);
        look(arcade);
    }
    status.progress = PAIRING_BUSY;
    memcpy(status.code, "888888", sizeof status.code);
    arcade_set_pairing(arcade, &status);
    rig_type(arcade, "Dc");
    look(arcade);
    arcade_set_pairing(arcade, &FOUND);
    rig_type(arcade, "c");
    look(arcade);
}

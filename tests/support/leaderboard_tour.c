#include "leaderboard_tour.h"

#include "rig.h"

const struct web_address TOUR_WEB_ADDRESS = {
    WEB_SERVED,
    "http://192.168.100.200:28080",
    {0x1fd847f, 0x1058741, 0x175015d, 0x175825d, 0x174d75d, 0x1058541, 0x1fd557f,
     0x0018d00, 0x0dc28cb, 0x10c632c, 0x19451e0, 0x00d6621, 0x1aded6d, 0x1674186,
     0x1491ae9, 0x0aeac2a, 0x07fc3e3, 0x1712d00, 0x195d37f, 0x0f18841, 0x01f205d,
     0x053c15d, 0x17ad05d, 0x0216d41, 0x18f657f},
};

static void turn_on(struct arcade *arcade)
{
    rig_set(arcade, SETTING_WEB_PAGE, "on");
    arcade_set_web_address(arcade, &TOUR_WEB_ADDRESS);
}

void tour_attract_qr_code(struct arcade *arcade)
{
    turn_on(arcade);
    rig_await(arcade, "attract_qr_code", SECONDS(60));
}

void tour_open_leaderboard_menu(struct arcade *arcade)
{
    turn_on(arcade);
    rig_service(arcade, "Event > Live scores");
}

void tour_open_qr_code(struct arcade *arcade)
{
    turn_on(arcade);
    rig_service(arcade, "Event > Live scores > QR code");
}

void tour_lack_network(struct arcade *arcade)
{
    tour_open_qr_code(arcade);
    arcade_set_web_address(arcade, &(struct web_address){.state = WEB_NO_NETWORK});
}

void tour_start_server(struct arcade *arcade)
{
    tour_open_qr_code(arcade);
    arcade_set_web_address(arcade, &(struct web_address){.state = WEB_NO_SERVER});
}

void tour_lack_server(struct arcade *arcade)
{
    tour_start_server(arcade);
    rig_wait(arcade, SECONDS(6));
}

/* The stops of the tour that lead to the leaderboard page. */
#ifndef SNAKE_TESTS_SUPPORT_LEADERBOARD_TOUR_H
#define SNAKE_TESTS_SUPPORT_LEADERBOARD_TOUR_H

#include "arcade/internal.h"

/* As long as an address can be. */
extern const struct web_address TOUR_WEB_ADDRESS;

void tour_attract_qr_code(struct arcade *arcade);
void tour_open_leaderboard_menu(struct arcade *arcade);
void tour_open_qr_code(struct arcade *arcade);
void tour_lack_network(struct arcade *arcade);
void tour_start_server(struct arcade *arcade);
void tour_lack_server(struct arcade *arcade);

#endif

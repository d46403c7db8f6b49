/* The stops of the tour that show mistakes in the owner's files. */
#ifndef SNAKE_TESTS_SUPPORT_MISTAKE_TOUR_H
#define SNAKE_TESTS_SUPPORT_MISTAKE_TOUR_H

#include "arcade/internal.h"

void tour_make_mistakes(struct arcade *arcade);
void tour_open_mistakes_menu(struct arcade *arcade);
void tour_open_mistakes(struct arcade *arcade);
/* The parsers give their causes in English only, as on the command line. */
bool tour_is_cause(const char *text);
/* The health check as it waits, and with a fault and a note. */
void tour_open_health(struct arcade *arcade);
void tour_check_health(struct arcade *arcade);

#endif

/* The guided set-up, and who may take charge of a cabinet that has no code: whoever has just
 * switched it on. A customer cannot, since that takes the plug. */
#ifndef SNAKE_ARCADE_SERVICE_SET_UP_H
#define SNAKE_ARCADE_SERVICE_SET_UP_H

#include "service.h"

enum {
    FIRST_CODE_MINUTES = 10,
    SET_UP_OFFER_GAMES = 30, /* a cabinet that has had so many is no longer new */
};

/* Call as the cabinet starts, before the start is counted. */
void set_up_note_start(struct arcade *arcade);
/* Whether there is no code, and the cabinet was switched on lately enough to set one. */
bool set_up_takes_first_code(const struct arcade *arcade);
/* Whether the title offers the set-up just now. */
bool set_up_is_offered(const struct arcade *arcade);
void set_up_end_offer(struct arcade *arcade);

/* From the title or the service menu, to which it returns. */
void set_up_begin(struct arcade *arcade);

#endif

/* The USB stick's page, with answers such as its jobs give. */
#ifndef SNAKE_TESTS_SUPPORT_USB_TOUR_H
#define SNAKE_TESTS_SUPPORT_USB_TOUR_H

#include "arcade/internal.h"

/* The level checker's words, which are English in every language. */
#define USB_TOUR_CAUSE \
    "there is no key 'apples_eaten'; the nearest is 'apples'. Mend it, and try once more"

/* These start on the title. */
void tour_open_usb(struct arcade *arcade);
void tour_back_up(struct arcade *arcade);
void tour_list_backups(struct arcade *arcade);
void tour_add_levels(struct arcade *arcade);
/* Shows everything that the open page can say. */
void tour_usb_texts(struct arcade *arcade, void (*look)(struct arcade *arcade));

#endif

/* How the game asks root for a job on the USB stick, and hears how it went. Both are files in the
 * game's runtime folder. A request is an empty file, of which only the name counts, and
 * snake-kiosk-usb.path waits for it. */
#ifndef SNAKE_USB_MAILBOX_H
#define SNAKE_USB_MAILBOX_H

#include "snake/base/usb_job.h"

/* These return 0 or a negative errno. */
int mailbox_ask(const char *folder, struct usb_request request);
/* Takes the place of an answer that is still there. */
int mailbox_answer(const char *folder, const struct usb_answer *answer);

/* Removes every request, and returns one of them; USB_NO_JOB if none made sense. */
struct usb_request mailbox_take_request(const char *folder);
/* False if there is none. One that another release wrote arrives as USB_CUT_SHORT. */
bool mailbox_take_answer(const char *folder, struct usb_answer *answer);

#endif

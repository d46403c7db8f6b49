/* The game's end of the mailbox through which root does the USB stick's jobs. The game never opens
 * the stick, so nothing that happens to one can hold up the tick. */
#include <string.h>
#include <sys/inotify.h>

#include "internal.h"
#include "snake/os/log.h"
#include "snake/usb/mailbox.h"

void daemon_ask_for_usb_job(struct daemon *daemon)
{
    struct usb_request request = daemon->session->pending.usb;
    if (request.job == USB_NO_JOB)
        return;
    daemon->session->pending.usb.job = USB_NO_JOB;
    int result = mailbox_ask(SERVICE_RUNTIME, request);
    if (result == 0)
        return;
    log_error("cannot ask for the USB stick in %s: %s", SERVICE_RUNTIME, strerror(-result));
    arcade_give_usb_answer(daemon->arcade, &(struct usb_answer){.outcome = USB_CUT_SHORT});
}

static void take_answer(struct daemon *daemon)
{
    struct usb_answer answer;
    if (!mailbox_take_answer(SERVICE_RUNTIME, &answer))
        return;
    if (answer.job == USB_ADD_LEVELS && answer.count > 0)
        daemon_reload(daemon);
    if (answer.outcome == USB_RESTARTING) {
        log_info("ending for a restore from the USB stick");
        daemon->session->pending.quit = true;
    }
    arcade_give_usb_answer(daemon->arcade, &answer);
    daemon_wake(daemon);
}

static int on_new_file(sd_event_source *source, const struct inotify_event *event, void *context)
{
    (void)source, (void)event;
    take_answer(context);
    return 0;
}

void daemon_watch_usb_answers(struct daemon *daemon)
{
    if (!daemon->session->options.host.can_power)
        return;
    int result =
        sd_event_add_inotify(daemon->loop, NULL, SERVICE_RUNTIME, IN_MOVED_TO, on_new_file, daemon);
    if (result < 0)
        log_error("cannot watch %s, so the USB stick will seem not to answer: %s", SERVICE_RUNTIME,
                  strerror(-result));
    take_answer(daemon); /* a restore leaves its own for the next start */
}

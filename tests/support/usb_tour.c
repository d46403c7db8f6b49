#include "usb_tour.h"

#include "rig.h"

static const struct usb_answer BACKUPS = {USB_LIST_BACKUPS, .count = 3,
                                          .backups = {{12, "snake-backup-012.tar.gz"},
                                                      {11, "snake-backup-011.tar.gz"},
                                                      {7, "snake-kiosk"}}};

static const struct usb_answer LEVELS = {
    USB_ADD_LEVELS, .count = 3, .unchanged = 1, .refused = 2,
    .mistakes = {{"garden.level", 12, USB_TOUR_CAUSE}, {"corner.level", 0, USB_TOUR_CAUSE}}};

void tour_open_usb(struct arcade *arcade)
{
    arcade->host.can_power = true;
    rig_service(arcade, "USB stick");
}

void tour_back_up(struct arcade *arcade)
{
    tour_open_usb(arcade);
    rig_type(arcade, "c");
    arcade_give_usb_answer(arcade,
                           &(struct usb_answer){USB_BACK_UP, .name = "snake-backup-013.tar.gz"});
}

void tour_list_backups(struct arcade *arcade)
{
    tour_open_usb(arcade);
    rig_type(arcade, "Dc");
    arcade_give_usb_answer(arcade, &BACKUPS);
}

void tour_add_levels(struct arcade *arcade)
{
    tour_open_usb(arcade);
    rig_type(arcade, "DDc");
    arcade_give_usb_answer(arcade, &LEVELS);
}

/* Starts a job, gives it this answer, and looks after each press of `then`. */
static void show(struct arcade *arcade, void (*look)(struct arcade *arcade),
                 const struct usb_answer *answer, const char *then)
{
    rig_type(arcade, "c");
    arcade_give_usb_answer(arcade, answer);
    for (look(arcade); *then; then++) {
        rig_type(arcade, (char[]){*then, '\0'});
        look(arcade);
    }
}

void tour_usb_texts(struct arcade *arcade, void (*look)(struct arcade *arcade))
{
    static const enum usb_job NAMING[] = {USB_BACK_UP, USB_RESTORE, USB_EXPORT, USB_SAVE_REPORT};
    for (enum usb_outcome outcome = USB_NO_STICK; outcome < USB_OUTCOME_COUNT; outcome++)
        show(arcade, look, &(struct usb_answer){USB_BACK_UP, .outcome = outcome}, "c");
    for (int i = 0; i < COUNT_OF(NAMING); i++)
        show(arcade, look,
             &(struct usb_answer){NAMING[i], .name = "snake-backup-888.tar.gz", .count = 8888,
                                  .unsaved = true},
             "c");
    show(arcade, look, &LEVELS, "ccDDDDDD");
    show(arcade, look, &BACKUPS, "cDcb");
    arcade_give_usb_answer(arcade, &(struct usb_answer){USB_RESTORE, .outcome = USB_RESTARTING});
    look(arcade);
}

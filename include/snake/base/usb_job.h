/* What passes between the service menu's USB stick page and the program that does its jobs. */
#ifndef SNAKE_BASE_USB_JOB_H
#define SNAKE_BASE_USB_JOB_H

#include "snake/base/health.h"

enum { USB_NAME_SIZE = 64, USB_CAUSE_SIZE = 240, USB_MAX_BACKUPS = 64, USB_MAX_MISTAKES = 8 };

enum usb_job {
    USB_NO_JOB,
    USB_BACK_UP,
    USB_LIST_BACKUPS,
    USB_RESTORE,
    USB_ADD_LEVELS,
    USB_EXPORT,
    USB_SAVE_REPORT,
    USB_CHECK_HEALTH, /* which needs root, but no stick */
    USB_JOB_COUNT
};

struct usb_request {
    enum usb_job job;
    uint32_t backup; /* the id of the one to restore */
};

enum usb_outcome {
    USB_DONE,
    USB_RESTARTING, /* the backup is whole, and the game must end for it; another answer follows */
    USB_NO_STICK,
    USB_SEVERAL_STICKS,
    USB_UNKNOWN_FORMAT,
    USB_NO_DRIVER,
    USB_READ_ONLY,
    USB_FULL,
    USB_PULLED,
    USB_STICK_FAILED,
    USB_NO_BACKUP,
    USB_DAMAGED_BACKUP,
    USB_NEWER_BACKUP,
    USB_NO_LEVELS,
    USB_CARD_FAILED, /* the cabinet's own files could not be read or written */
    USB_CUT_SHORT,
    USB_OUTCOME_COUNT
};

struct usb_backup {
    uint32_t id; /* of its name, size and date, so that no other stick's file has it */
    char name[USB_NAME_SIZE];
};

/* A level that was not added. */
struct usb_mistake {
    char file[USB_NAME_SIZE];
    int line;                   /* 0 where there is none */
    char cause[USB_CAUSE_SIZE]; /* in English, as `snake-kiosk check` gives it */
};

struct usb_answer {
    enum usb_job job;
    enum usb_outcome outcome;
    char name[USB_NAME_SIZE]; /* of the file or folder that was written or restored */
    int count;                /* of the backups listed, the levels added, or the files exported */
    bool unsaved; /* the game has changes that are only in memory, and so not on the stick */
    int unchanged, refused; /* levels; the first of the refused are in `mistakes` */
    struct usb_mistake mistakes[USB_MAX_MISTAKES];
    struct usb_backup backups[USB_MAX_BACKUPS]; /* the newest first */
    struct health health;
};

#endif

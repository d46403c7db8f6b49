/* What passes between the service menu's Bluetooth page and the adapter that talks to BlueZ. */
#ifndef SNAKE_BASE_PAIRING_H
#define SNAKE_BASE_PAIRING_H

#include "snake/base/common.h"

enum { MAX_WIRELESS_PADS = 16, WIRELESS_NAME_SIZE = 64 };

struct pad_address {
    char text[sizeof "00:11:22:33:44:55"];
};

/* Any input device: a keyboard counts too. */
struct wireless_pad {
    struct pad_address address;
    char name[WIRELESS_NAME_SIZE];
    bool paired, connected;
};

enum radio_state {
    RADIO_STARTING,
    RADIO_SEARCHING,
    RADIO_NO_ADAPTER,
    RADIO_NO_SERVICE, /* bluetoothd is missing, stopped or hung */
    RADIO_DENIED,     /* by the bus's policy */
    RADIO_BLOCKED,    /* by rfkill */
    RADIO_FAILED,     /* to power up or to search */
    RADIO_STATE_COUNT
};

/* What has become of the last request. */
enum pairing_progress {
    PAIRING_IDLE,
    PAIRING_BUSY,
    PAIRING_DONE,
    PAIRING_FAILED,
    PAIRING_NO_ANSWER,
    PAIRING_INTERRUPTED, /* bluetoothd or the adapter went away */
    PAIRING_FORGOTTEN,
    PAIRING_NOT_FORGOTTEN,
    PAIRING_PROGRESS_COUNT
};

struct pairing_status {
    enum radio_state radio;
    enum pairing_progress progress;
    char code[sizeof "123456"]; /* to be typed on the keyboard that is being paired; often empty */
    int count;
    struct wireless_pad pads[MAX_WIRELESS_PADS]; /* the paired ones first */
};

struct pairing_request {
    enum { PAD_UNCHANGED, PAD_PAIR, PAD_FORGET } kind;
    struct pad_address address;
};

#endif

/* Where the leaderboard page is to be found. The front end learns it, and the arcade shows it. */
#ifndef SNAKE_BASE_WEB_ADDRESS_H
#define SNAKE_BASE_WEB_ADDRESS_H

#include "snake/base/common.h"

/* Version 2 of the code holds 32 bytes, and so any IPv4 address with its port. */
enum { QR_VERSION = 2, QR_SIDE = 25, WEB_ADDRESS_SIZE = 32 };

struct web_address {
    enum { WEB_NO_SERVER, WEB_NO_NETWORK, WEB_SERVED } state;
    /* These are empty unless it is served. */
    char text[WEB_ADDRESS_SIZE]; /* "http://192.168.1.20:8080" */
    uint32_t qr[QR_SIDE];        /* bit x of a row is set where the module is dark */
};

#endif

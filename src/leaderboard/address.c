#include "snake/leaderboard/address.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <qrencode.h>
#include <stdio.h>

enum { LINK_LOCAL = 0xa9fe /* 169.254 */ };

static struct in_addr address_of(const struct ifaddrs *interface)
{
    return ((const struct sockaddr_in *)(const void *)interface->ifa_addr)->sin_addr;
}

/* 0 if no phone could reach it. A VPN's address is the last resort, and next to last is the one
 * that a machine gives itself when no router does. */
static int merit_of(const struct ifaddrs *interface)
{
    unsigned flags = interface->ifa_flags;
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        (flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) != (IFF_UP | IFF_RUNNING))
        return 0;
    if (!(flags & IFF_BROADCAST))
        return 1;
    return ntohl(address_of(interface).s_addr) >> 16 == LINK_LOCAL ? 2 : 3;
}

static bool encode(struct web_address *address)
{
    QRcode *code = QRcode_encodeString8bit(address->text, QR_VERSION, QR_ECLEVEL_L);
    bool fits = code && code->width == QR_SIDE;
    for (int i = 0; fits && i < QR_SIDE * QR_SIDE; i++)
        address->qr[i / QR_SIDE] |= (code->data[i] & 1U) << i % QR_SIDE;
    QRcode_free(code);
    return fits;
}

struct web_address web_address_among(const struct ifaddrs *interfaces, int port)
{
    const struct ifaddrs *best = NULL;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next)
        if (merit_of(each) > (best ? merit_of(best) : 0))
            best = each;
    struct web_address none = {.state = WEB_NO_NETWORK}, address = {.state = WEB_SERVED};
    if (!best)
        return none;
    char host[INET_ADDRSTRLEN];
    struct in_addr number = address_of(best);
    inet_ntop(AF_INET, &number, host, sizeof host);
    snprintf(address.text, sizeof address.text, "http://%s:%d", host, port);
    return encode(&address) ? address : none;
}

struct web_address web_address_find(int port)
{
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) < 0)
        return (struct web_address){.state = WEB_NO_NETWORK};
    struct web_address address = web_address_among(interfaces, port);
    freeifaddrs(interfaces);
    return address;
}

#include "snake/frontend/leaderboard.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "snake/leaderboard/address.h"
#include "snake/leaderboard/folder.h"
#include "snake/os/log.h"

enum { LOOK_EVERY = SECONDS(1) };

/* What has not changed is left alone, so that no phone fetches it again. */
static int publish(struct leaderboard *leaderboard, const struct session *session, int port)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return -ENOMEM;
    leaderboard_write(session, &leaderboard->address, out);
    int result = ferror(out) ? -ENOMEM : 0;
    if (fclose(out) != 0 || !text)
        result = -ENOMEM;
    uint32_t checksum = result < 0 ? 0 : (uint32_t)crc32(port, (Bytef *)text, (uInt)length);
    if (result == 0 && checksum != leaderboard->checksum)
        result = leaderboard_publish(leaderboard->folder, port, (struct span){text, length});
    leaderboard->checksum = result < 0 ? 0 : checksum;
    free(text);
    return result;
}

/* Returns whether the address has changed. */
static bool look_at_network(struct leaderboard *leaderboard, struct arcade *arcade, int port)
{
    struct web_address before = leaderboard->address;
    leaderboard->address = leaderboard_is_served(leaderboard->folder)
                               ? web_address_find(port)
                               : (struct web_address){.state = WEB_NO_SERVER};
    arcade_set_web_address(arcade, &leaderboard->address);
    return strcmp(before.text, leaderboard->address.text) != 0;
}

static void turn_off(struct leaderboard *leaderboard, struct arcade *arcade)
{
    int result = leaderboard_withdraw(leaderboard->folder);
    if (result < 0)
        log_error("cannot turn the leaderboard page off: %s: %s. Restart the cabinet.",
                  leaderboard->folder, strerror(-result));
    *leaderboard = (struct leaderboard){.folder = leaderboard->folder};
    arcade_set_web_address(arcade, &leaderboard->address);
}

void leaderboard_follow(struct leaderboard *leaderboard, struct session *session)
{
    const struct settings *settings = &session->records->settings;
    if (!settings_number(settings, SETTING_WEB_PAGE)) {
        if (leaderboard->on)
            turn_off(leaderboard, session->arcade);
        return;
    }
    if (arcade_is_running(session->arcade))
        return;
    int port = settings_number(settings, SETTING_WEB_PORT);
    bool stale = !leaderboard->on || leaderboard->changes != session->changes;
    leaderboard->on = true;
    leaderboard->changes = session->changes;
    if (--leaderboard->ticks <= 0) {
        leaderboard->ticks = LOOK_EVERY;
        stale |= look_at_network(leaderboard, session->arcade, port) || leaderboard->failing;
    }
    if (!stale)
        return;
    int result = publish(leaderboard, session, port);
    if (result < 0 && !leaderboard->failing)
        log_error("cannot update the leaderboard page: %s: %s", leaderboard->folder,
                  strerror(-result));
    leaderboard->failing = result < 0;
}

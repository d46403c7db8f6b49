#include "snake/records/coin_switches.h"

bool coin_switch_is(const struct coin_switch *coin_switch, const struct identity *identity,
                    uint16_t control)
{
    return control != CONTROL_NONE && coin_switch->control == control &&
           identity_equal(&coin_switch->identity, identity);
}

bool coin_switch_is_plugged(const struct coin_switch *coin_switch, const struct seats *seats)
{
    for (int id = 0; id < MAX_CONTROLLERS; id++)
        if (seats->plugged[id].present &&
            coin_switch_is(coin_switch, &seats->plugged[id].identity, coin_switch->control))
            return true;
    return false;
}

bool coin_switches_are_chosen(const struct coin_switches *switches)
{
    for (int slot = 0; slot < COIN_SLOTS; slot++)
        if (switches->slots[slot].control != CONTROL_NONE)
            return true;
    return false;
}

const struct coin_switch *coin_switches_find(const struct coin_switches *switches,
                                             const struct seats *seats, const struct press *press)
{
    const struct identity *identity = &seats->plugged[press->controller].identity;
    for (int slot = 0; slot < COIN_SLOTS; slot++)
        if (coin_switch_is(&switches->slots[slot], identity, press->control))
            return &switches->slots[slot];
    return NULL;
}

void coin_switches_choose(struct coin_switches *switches, int slot, struct coin_switch chosen)
{
    for (int other = 0; other < COIN_SLOTS; other++)
        if (coin_switch_is(&switches->slots[other], &chosen.identity, chosen.control))
            switches->slots[other] = (struct coin_switch){0};
    switches->slots[slot] = chosen;
}

/* The coin switches that the owner has chosen, each one control of one controller. */
#ifndef SNAKE_RECORDS_COIN_SWITCHES_H
#define SNAKE_RECORDS_COIN_SWITCHES_H

#include "snake/records/seats.h"

enum { COIN_SLOTS = 2, MOST_COINS_A_PULSE = 20 };

struct coin_switch {
    struct identity identity;
    uint16_t control; /* CONTROL_NONE until it is chosen */
    int coins;        /* that one pulse counts as */
};

struct coin_switches {
    struct coin_switch slots[COIN_SLOTS];
};

bool coin_switch_is(const struct coin_switch *coin_switch, const struct identity *identity,
                    uint16_t control);
bool coin_switch_is_plugged(const struct coin_switch *coin_switch, const struct seats *seats);

bool coin_switches_are_chosen(const struct coin_switches *switches);
/* The one that this press comes from, or NULL. */
const struct coin_switch *coin_switches_find(const struct coin_switches *switches,
                                             const struct seats *seats, const struct press *press);
/* A control can be in one slot only, so it leaves any other. */
void coin_switches_choose(struct coin_switches *switches, int slot, struct coin_switch chosen);

#endif
